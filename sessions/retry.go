package sessions

import (
	"context"
	"errors"
	"time"

	"github.com/fitchbot/fitch/internal/play"
)

const (
	// patience is how long a live game waits, with the gateway up, for a post that fails.
	patience = 30 * time.Minute
	// lastWords is how long any other post outwaits an outage. A refusal gets only patience, since Discord counts each.
	lastWords = 24 * time.Hour
)

func mayHeal(failure error) bool {
	refusal, refused := errors.AsType[*play.Undeliverable](failure)
	return !errors.Is(failure, play.ErrCannotTell) && (!refused || refusal.Obstacle == play.NotAllowed)
}

// worthRetrying decides on a failed attempt. Meanwhile it holds a live game that needs the post, or ends one that has waited enough.
func (e *Engine) worthRetrying(a attempt, failure error) bool {
	_, barred := errors.AsType[*play.Undeliverable](failure)
	now, since := e.clock.Now(), a.movedAt
	switch {
	case !mayHeal(failure):
		return false
	case a.post.Manner == play.Announcement && (barred || a.post.Owed()):
		return !barred && now.Before(a.post.Until)
	case a.session.Seat != play.NoSeat && a.needed:
		e.hold(a, barred)
		return true
	case e.holds.waitsFor(a.post) && e.settle(a.post, func(*transaction) error { return nil }) != nil: // the game has moved on from it
		return true
	case a.post.Owed() && !a.session.Over:
		since = a.post.Until.Add(-patience) // when it was asked for
	}
	return now.Sub(since) < patience || !barred && now.Sub(since) < lastWords
}

// hold stops a game's clock. A lost network uses up none of its patience.
func (e *Engine) hold(a attempt, barred bool) {
	limit := e.clock.Now().Add(-patience)
	if e.holds.begin(a.post, a.began).After(limit) || !e.shards.heardSince(a.session.Place.Guild, limit) {
		return
	}
	why := play.CutOff
	if barred {
		why = play.Barred
	}
	if err := e.commit(func(t *transaction) error { return t.Stop(a.session.ID, why) }); err != nil {
		e.log.Warn("cannot end a game that has waited too long", "session", a.session.ID, "error", err)
	}
}

// settle commits the end of a post's trouble, and gives its game back the time that it waited.
func (e *Engine) settle(p play.Post, write func(*transaction) error) error {
	held := e.holds.waitsFor(p)
	err := e.commit(func(t *transaction) error {
		if held {
			if _, err := t.Move(p.Session, func(play.Game, *play.Turn) error { return nil }); err != nil { // any move does it
				return err
			}
		}
		return write(t)
	})
	if held && err == nil {
		e.holds.lift(p)
		e.alarm.ring()
	}
	return err
}

// Retry has a game that is waiting for its posts try them again now.
func (e *Engine) Retry(id play.ID) {
	if e.holds.has(id) {
		e.posts.Add(id)
		e.edits.Add(id)
	}
}

// EndIfDeleted ends a game whose newest message has been deleted, which Discord does not tell Fitch, and reports whether it did.
// It calls asking before it waits for Discord. Of a crowd that finds the same seat taken, only one waits.
func (e *Engine) EndIfDeleted(ctx context.Context, s play.Session, asking func()) bool {
	if _, already := e.probed.LoadOrStore(s.ID, true); already {
		return false
	}
	defer e.probed.Delete(s.ID)
	asking()
	posts, err := e.store.PostsOf(s.ID)
	if err != nil || len(posts) == 0 {
		return false
	}
	newest := posts[len(posts)-1]
	return newest.Message != 0 && e.publisher.Deleted(ctx, s, newest) && e.commit(func(t *transaction) error { return t.abandon(newest) }) == nil
}
