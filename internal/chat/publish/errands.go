package publish

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/play"
)

var errUnfit = errors.New("the role may not be given away")

// Run implements play.Runner.
func (pub *Publisher) Run(ctx context.Context, s play.Session, e play.Owed, now time.Time) (play.Outcome, error) {
	out, err := pub.run(ctx, s, e, now)
	refusal, undeliverable := errors.AsType[*play.Undeliverable](classify(err))
	switch {
	case err == nil:
		out.Result = play.Done
		return out, nil
	case errors.Is(err, errUnfit):
		return play.Outcome{Result: play.Unfit}, nil
	case errors.Is(err, play.ErrCannotTell): // better a message lost than one sent twice
		return play.Outcome{Result: play.Forbidden, Reason: "Fitch cannot read the channel's history", Unclear: true}, nil
	case !undeliverable:
		return out, err
	}
	out.Result, out.Reason, out.Unclear = play.Forbidden, refusal.Reason, out.Unclear || refusal.Unclear
	switch {
	case refusal.Obstacle == play.PlaceGone:
		out.Result = play.Vanished
	case rest.DMsClosed(err):
		out.Result = play.DMsClosed
	case rest.Full(err):
		out.Result = play.Full
	}
	return out, nil
}

func (pub *Publisher) run(ctx context.Context, s play.Session, e play.Owed, now time.Time) (out play.Outcome, err error) {
	switch e.Job {
	case play.OpenThread:
		var words chat.View
		if words, err = pub.words(s, e.Name); err == nil {
			out.Thread, err = pub.rest.OpenThread(ctx, e.Channel, e.Message, words.Title)
		}
	case play.SendDM:
		if e.Channel, err = pub.rest.OpenDM(ctx, e.Member); err == nil {
			return pub.sendNote(ctx, s, e)
		}
	case play.SendNote:
		return pub.sendNote(ctx, s, e)
	case play.GiveRole:
		err = pub.giveRole(ctx, e)
	case play.TakeRole:
		err = pub.rest.SetRole(ctx, e.Guild, e.Member, e.Role, false)
	case play.SetEvent, play.DropEvent:
		return pub.keepEvent(ctx, s, e, now)
	default:
		err = &play.Undeliverable{Obstacle: play.Undrawable, Reason: "this version of Fitch does not know the errand"}
	}
	return out, err
}

// words draws a view that is wanted for its plain text.
func (pub *Publisher) words(s play.Session, name play.PostName) (view chat.View, err error) {
	err = queue.Safely(func() error {
		view = pub.games[s.Game.Kind()].Draw(s, name)
		return nil
	})
	if err != nil {
		pub.log.Error("cannot word an errand", "session", s.ID, "name", name, "error", err)
		return view, &play.Undeliverable{Obstacle: play.Undrawable, Reason: "Fitch could not draw it"}
	}
	return view, nil
}

// sendNote searches for a message that an earlier try may have left, and has the nonce stop one that is still on its way.
func (pub *Publisher) sendNote(ctx context.Context, s play.Session, e play.Owed) (out play.Outcome, err error) {
	s.Place.Channel = e.Channel
	post := play.Post{Session: s.ID, Name: e.Name, Manner: play.Announcement, Tried: e.Tried, Teased: true}
	if !e.Tried.IsZero() {
		if out.Message, err = pub.Find(ctx, s, post); err != nil || out.Message != 0 {
			out.Unclear = err != nil
			return out, err
		}
	}
	m, _, err := pub.Draw(ctx, s, post)
	if err != nil {
		return out, err
	}
	out.Message, err = pub.rest.Post(ctx, rest.Errand, e.Channel, pub.fingerprint(e.ID, e.Name), m)
	switch {
	case rest.UnknownMessage(err): // the nonce named a message that landed and was deleted
		return out, nil
	case err != nil && !rest.Refused(err) && !rest.MayHaveLanded(err):
		return out, errors.Join(err, play.ErrNotSent)
	}
	return out, err
}

// giveRole looks at the role first, since it may have gained powers since it was chosen.
func (pub *Publisher) giveRole(ctx context.Context, e play.Owed) error {
	switch fault, err := pub.rest.RoleFault(ctx, rest.Errand, e.Guild, e.Role, pub.self, discord.Wearer{}); {
	case err != nil:
		return err
	case fault != 0:
		return errUnfit
	}
	return pub.rest.SetRole(ctx, e.Guild, e.Member, e.Role, true)
}

// keepEvent leaves the server with one coming event of Fitch's, or none. It goes by Discord's list, so it can be repeated.
func (pub *Publisher) keepEvent(ctx context.Context, s play.Session, e play.Owed, now time.Time) (out play.Outcome, err error) {
	coming, err := pub.rest.ComingEvents(ctx, e.Guild, pub.self, now)
	if err != nil {
		return out, err
	}
	if e.Job == play.SetEvent {
		words, err := pub.words(s, e.Name)
		if err != nil {
			return out, err
		}
		event := rest.Event{
			Name: words.Title, Description: chat.Join(words.Lines...), Starts: e.Until, Ends: e.Ends,
			Location: fmt.Sprintf("https://discord.com/channels/%s/%s", e.Guild, e.Channel),
		}
		if len(coming) > 0 {
			event.ID = slices.Min(coming) // the oldest has the members who are interested
		}
		if out.Event, err = pub.rest.SaveEvent(ctx, e.Guild, event); err != nil {
			return out, err
		}
	}
	for _, id := range coming {
		if id != out.Event && err == nil {
			err = pub.rest.DeleteEvent(ctx, e.Guild, id)
		}
	}
	return out, err
}
