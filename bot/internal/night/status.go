package night

import (
	"fmt"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/night"
	"github.com/fitchbot/fitch/internal/play"
)

// mostAwaited is the most stragglers that are named. A longer list would only change with every tap.
const mostAwaited = 3

// status is the foot of a scene: its clock and who is awaited, or why the night ended there.
func (v view) status(scene night.Scene) string {
	switch {
	case v.Scene != scene:
		return ""
	case v.Over():
		return v.farewell()
	case v.Hosting.Absent() && (v.Host() == 0 || v.Player(v.Host()) != nil): // a host who never joined may just be watching
		return face.Join(v.pace(), "Our host seems to be away. Any player can take over, under **Host**.")
	}
	return v.pace()
}

func (v view) pace() string {
	tally, event := v.tally(), "Closes"
	switch {
	case v.Scene.Phase == night.Deal || v.Scene.Phase == night.Question:
	case len(v.Asked) == v.Rounds:
		tally, event = "", "The podium"
	default:
		tally, event = "", "Next question"
	}
	switch {
	case v.Clock.Paused:
		return face.Join(tally, "**Paused** until the host resumes.")
	case v.Clock.Untimed:
		return face.Join(tally, "No clock: I'll wait for everyone.")
	case tally == "":
		done, here := v.Progress()
		return fmt.Sprintf("%s %s, or when all are ready (%d of %d).", event, face.Countdown(v.Clock.Ends), done, here)
	}
	return tally + " " + event + " " + face.Countdown(v.Clock.Ends) + "."
}

func (v view) tally() string {
	done, here := v.Progress()
	switch awaited := v.Awaited(); {
	case done == 0:
		return "Anyone may answer."
	case len(awaited) > 0 && len(awaited) <= mostAwaited:
		return fmt.Sprintf("%d of %d in, waiting for %s.", done, here, face.Mentions(awaited, mostAwaited))
	}
	return fmt.Sprintf("%d of %d in.", done, here)
}

// countdown is the clock for a private message, which is never redrawn without a tap.
func (v view) countdown() string {
	if v.Clock.Untimed || v.Clock.Paused {
		return ""
	}
	return "Closes " + face.Countdown(v.Clock.Ends) + "."
}

func (v view) farewell() string {
	switch v.Ending {
	case night.Finished:
		return ""
	case night.Abandoned:
		return "The room went quiet, so I have packed up."
	case play.Unseen:
		return "The night ended here: my latest message could not be shown. Ask an admin to check my permissions in this channel."
	}
	return "The night was ended here."
}

// tools are the buttons that follow a scene's own while it is being played.
func (v view) tools(scene night.Scene, own ...discord.Button) []discord.Button {
	if !v.At(scene) {
		return own
	}
	if scene.Phase == night.Minds || scene.Phase == night.Result {
		own = append([]discord.Button{v.control(actReady, v.Beat).Primary("Ready")}, own...)
	}
	return append(own, v.control(actLeave, 0).Button("Leave"), v.control(actHost, 0).Button("Host"))
}

func points(n int) string { return face.Count(n, "point", "points") }

// ordinal is "1st", "12th" or "23rd".
func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}
