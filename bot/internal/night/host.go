package night

import (
	"fmt"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/night"
	"github.com/fitchbot/fitch/internal/play"
)

// hostPanel gives the controls to whoever may use them, and tells anyone else who has them.
func hostPanel(r *face.Request) (face.Reply, error) {
	v, err := load(r)
	switch {
	case err != nil:
		return face.Reply{}, err
	case v.Over() || v.MayControl(guest(r)):
		return hostControl(func(*night.Night, *play.Turn) {})(r)
	case v.HostAway(r.Now):
		return face.Private(face.Say("Our host seems to be away. Will you run the night?", v.control(actTakeOver, 0).Primary("Take over"))), nil
	}
	return face.Private(face.Say(face.Mention(v.Host()) + " is the host, and can pause, skip, add time and end; so can anyone with **Manage Messages**. " +
		"Once the host has missed two rounds, or five minutes when no clock is running, any player can take over here.")), nil
}

func hostControl(rule func(*night.Night, *play.Turn)) face.Handler {
	return func(r *face.Request) (face.Reply, error) {
		v, err := move(r, func(n *night.Night, t *play.Turn) error {
			err := n.Attend(t, guest(r))
			if err == nil {
				rule(n, t)
			}
			return err
		})
		if err != nil {
			return face.Reply{}, err
		}
		return face.Update(v.controls()), nil
	}
}

func skip(r *face.Request) (face.Reply, error) {
	skipped := false
	reply, err := hostControl(func(n *night.Night, t *play.Turn) { skipped = n.Skip(t, r.Control.Step) })(r)
	if !skipped {
		reply.Message.Content = face.Join("The night had moved on by itself, so I skipped nothing.", reply.Message.Content)
	}
	return reply, err
}

// moveOn is the public Skip of an untimed result, which spares a teacher a tap each time.
func moveOn(r *face.Request) (face.Reply, error) {
	_, err := hostControl(func(n *night.Night, t *play.Turn) { n.Skip(t, r.Control.Step) })(r)
	return face.Ack(), err
}

func end(r *face.Request) (face.Reply, error) {
	return hostControl(func(n *night.Night, t *play.Turn) { n.Stop(t, play.Stopped) })(r)
}

func takeOver(r *face.Request) (face.Reply, error) {
	v, err := move(r, func(n *night.Night, t *play.Turn) error { return n.TakeOver(t, guest(r)) })
	if err != nil {
		return face.Reply{}, err
	}
	m := v.controls()
	m.Content = face.Join("You are the host now.", m.Content)
	return face.Update(m), nil
}

func (v view) controls() discord.Message {
	if v.Over() {
		return face.Say("That's the end of the night. Thank you for hosting!", v.control(actOpen, 0).Button("Play again"))
	}
	pause := v.control(actPause, 0).Button("Pause")
	if v.Clock.Paused {
		pause = v.control(actUnpause, 0).Primary("Resume")
	}
	buttons := []discord.Button{pause, v.control(actSkip, v.Beat).Button("Skip")}
	if !v.Clock.Untimed {
		buttons = append(buttons, v.control(actAddTime, 0).Button(fmt.Sprintf("Add %.0f seconds", night.ExtraTime.Seconds())))
	}
	return discord.Message{
		Content: face.Join("**"+v.whereabouts()+"**", v.pace(), "**Skip** moves on at once, and answers already in still count."),
		Rows:    append(face.Rows(buttons...), face.Rows(v.control(actEnd, 0).Danger("End the night"))...),
	}
}

func (v view) whereabouts() string {
	switch v.Scene.Phase {
	case night.Question:
		return v.title(v.Scene.Number)
	case night.Result:
		return "After " + v.title(v.Scene.Number)
	}
	return "The warm-up"
}
