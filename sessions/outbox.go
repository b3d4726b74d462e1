package sessions

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/store"
)

const (
	// nonceLife is how long a nonce is trusted to stop a second copy. Discord says "a few minutes".
	nonceLife = time.Minute
	// inTheAir is how long a request can still take effect after its sender has died or given up.
	inTheAir = 3 * time.Second
)

// dispatch hands a post that is owed or stale to the queue that sends its kind.
func (e *Engine) dispatch(p play.Post) {
	switch {
	case p.Abandoned:
	case p.Message != 0:
		e.edits.Add(p.Session)
	case p.Manner == play.Announcement:
		e.announcements.Add(p.Session)
	case !e.flights.holdBack(p.Session, p.Name):
		e.posts.Add(p.Session)
	}
}

func (e *Engine) sendPosts(ctx context.Context, id play.ID) error {
	if e.flights.holdBack(id, "") {
		return nil
	}
	return e.sendOwed(ctx, id, func(p play.Post) bool { return p.Manner != play.Announcement })
}

func (e *Engine) sendAnnouncements(ctx context.Context, id play.ID) error {
	return e.sendOwed(ctx, id, func(p play.Post) bool { return p.Manner == play.Announcement })
}

// sendOwed stops at a failure, so as to keep a session's posts in order.
func (e *Engine) sendOwed(ctx context.Context, id play.ID, wanted func(play.Post) bool) error {
	posts, err := e.store.PostsOf(id)
	for _, p := range posts {
		if err == nil && p.Owed() && wanted(p) {
			err = e.attempt(ctx, attempt{post: p, needed: true}, e.send)
		}
	}
	return err
}

func (e *Engine) editStale(ctx context.Context, id play.ID) error {
	posts, err := e.store.PostsOf(id)
	for i, p := range posts {
		if p.Stale() && !e.inBeat(p) {
			err = errors.Join(err, e.attempt(ctx, attempt{post: p, needed: i == len(posts)-1}, e.edit))
		}
	}
	return err
}

// attempt is one try at sending or editing a post.
type attempt struct {
	post play.Post
	// needed says that a live game cannot be played without it.
	needed  bool
	session play.Session
	movedAt time.Time
	began   time.Time
}

func (e *Engine) attempt(ctx context.Context, a attempt, do func(context.Context, attempt) error) error {
	// The state is read after the post, so it is never older than the version recorded as shown.
	row, err := e.store.Session(a.post.Session)
	if err == nil && !e.shards.owns(row.Place.Guild) {
		return nil // a member's erasure reaches every server; the owner's next sweep redraws it
	}
	if err == nil {
		a.session, _ = e.reader(e.store.Reader).decode(row) // the publisher refuses a session without a game
		a.movedAt, a.began = row.MovedAt, e.clock.Now()
		err = do(ctx, a)
	}
	if errors.Is(err, play.ErrNotFound) {
		return nil
	}
	return err
}

func (e *Engine) send(ctx context.Context, a attempt) error {
	s, p := a.session, a.post
	defer e.flights.begin(s.Place.Channel)()
	shown, fate, err := e.deliver(ctx, s, p)
	if err != nil && (ctx.Err() != nil || e.worthRetrying(a, err)) {
		return err
	}
	delivery := play.Delivery{Name: p.Name, Fate: fate, Message: shown.Message}
	if refusal, ok := errors.AsType[*play.Undeliverable](err); ok {
		delivery.Fate, delivery.Reason, delivery.Gone = play.Rejected, refusal.Reason, refusal.Obstacle == play.PlaceGone
		delivery.Unclear = refusal.Unclear || !p.Tried.IsZero()
	} else if err != nil {
		delivery.Fate = play.Unknown
	}
	return e.record(s, p, delivery, shown.Beat)
}

// deliver sends a post unless an earlier try has landed unseen. A post counts as tried only while that is possible.
func (e *Engine) deliver(ctx context.Context, s play.Session, p play.Post) (play.Shown, play.Fate, error) {
	now, announced := e.clock.Now(), p.Manner == play.Announcement
	late := announced && now.After(p.Until)
	// A game's post may have gone out as a reply, which has no nonce. A try in the future says nothing of the nonce's age.
	nonceHolds := announced && !late && !e.clock.Doubted() && !now.Before(p.Tried) && now.Sub(p.Tried) <= nonceLife
	if !p.Tried.IsZero() && !nonceHolds {
		e.letLand(ctx, p)
		message, err := e.find(ctx, s, p)
		switch blind := errors.Is(err, play.ErrCannotTell); {
		case blind && announced:
			return play.Shown{}, play.Unknown, nil
		case blind: // a game shown twice is better than one not shown
		case err != nil || message != 0:
			return play.Shown{Message: message}, play.Landed, cmp.Or(err, e.redrawFound(p, message))
		default:
			p.Tried = time.Time{}
		}
	}
	if late {
		return play.Shown{}, play.Missed, nil
	}
	if p.Tried.IsZero() {
		if err := e.markTried(p, e.clock.Now()); err != nil {
			return play.Shown{}, play.Missed, err
		}
	}
	e.stopStaleSeeding(s)
	shown, err := e.publisher.Send(ctx, s, p)
	switch refusal, refused := errors.AsType[*play.Undeliverable](err); {
	case err == nil:
	case refused && refusal.Unclear || !refused && !errors.Is(err, play.ErrNotSent):
		e.doubt(s, p.Name)
	case p.Tried.IsZero(): // so the next try need not search a history that it may be unable to read
		err = errors.Join(err, e.markTried(p, time.Time{}))
	}
	return shown, play.Landed, err
}

func (e *Engine) markTried(p play.Post, at time.Time) error {
	return e.commit(func(t *transaction) error { return t.tx.MarkTried(p, at) })
}

// letLand waits until a search would see a try that is still on its way.
func (e *Engine) letLand(ctx context.Context, p play.Post) {
	if age := e.clock.Now().Sub(p.Tried); age >= 0 && age < inTheAir {
		select {
		case <-time.After(e.paced(inTheAir - age)):
		case <-ctx.Done():
		}
	}
}

// redrawFound makes a game's post stale, since what was found may be a teaser.
func (e *Engine) redrawFound(p play.Post, found ids.Message) error {
	if found == 0 || p.Manner == play.Announcement {
		return nil
	}
	return e.commit(func(t *transaction) error {
		_, err := t.tx.Want(p)
		return err
	})
}

func (e *Engine) find(ctx context.Context, s play.Session, p play.Post) (ids.Message, error) {
	e.doubt(s, p.Name)
	return e.publisher.Find(ctx, s, p)
}

// record commits how a post's first sending ended, and tells the game.
func (e *Engine) record(s play.Session, p play.Post, d play.Delivery, beat time.Duration) error {
	defer e.startBeat(p, beat)()
	if d.Fate != play.Landed {
		e.log.Warn("post not shown", "session", s.ID, "post", p.Name, "channel", s.Place.Channel, "reason", d.Reason)
	}
	told := false
	err := e.settle(p, func(t *transaction) error {
		err := t.mark(p, d, beat)
		if _, watches := s.Game.(play.Watcher); err != nil || !watches {
			return err
		}
		told = true
		_, err = t.Move(s.ID, func(game play.Game, turn *play.Turn) error { return game.(play.Watcher).Posted(turn, d) })
		if errors.Is(err, play.ErrIgnored) {
			return nil
		}
		return err
	})
	if told && err != nil && !errors.Is(err, store.ErrCommit) {
		// Left owed, the post would be sent for ever.
		e.log.Error("game failed to hear of its post", "session", s.ID, "post", p.Name, "error", err)
		return e.commit(func(t *transaction) error {
			if err := t.mark(p, d, beat); err != nil || s.Seat == play.NoSeat {
				return err
			}
			return t.Stop(s.ID, play.Stopped)
		})
	}
	if err == nil {
		e.seedIfOpen(s, d)
	}
	return err
}

// mark writes a delivery into its post's row.
func (t *transaction) mark(p play.Post, d play.Delivery, beat time.Duration) error {
	if d.Fate != play.Landed {
		return t.abandon(p)
	}
	// An earlier try may be the one that landed, so only the first version is sure to show.
	return t.markShown(p, play.Shown{Message: d.Message, Beat: beat}, 1)
}

func (t *transaction) markShown(p play.Post, shown play.Shown, version int) error {
	if shown.Beat > 0 {
		if err := t.tx.MarkTeased(p); err != nil {
			return err
		}
	}
	stale, err := t.tx.MarkShown(p, shown.Message, version)
	if p.Message = shown.Message; stale {
		t.pending = append(t.pending, p)
	}
	return err
}

func (e *Engine) edit(ctx context.Context, a attempt) error {
	s, p := a.session, a.post
	shown, err := e.publisher.Edit(ctx, s, p)
	if err != nil && (ctx.Err() != nil || e.worthRetrying(a, err)) {
		return err
	}
	if err != nil {
		e.log.Info("post not redrawn", "session", s.ID, "post", p.Name, "channel", s.Place.Channel, "reason", err)
	}
	defer e.startBeat(p, shown.Beat)()
	return e.settle(p, func(t *transaction) error {
		if err != nil && !mayHeal(err) {
			return t.abandon(p)
		}
		// A version that could not be shown is passed over, and the next one is tried afresh.
		return t.markShown(p, play.Shown{Message: p.Message, Beat: shown.Beat}, p.Wanted)
	})
}

// abandon gives a post up. A live game ends with it, unless it has moved on from that message.
func (t *transaction) abandon(p play.Post) error {
	if err := t.tx.Abandon(p); err != nil {
		return err
	}
	row, err := t.tx.Session(p.Session)
	if err != nil || row.Seat == play.NoSeat {
		return err
	}
	posts, err := t.tx.PostsOf(p.Session)
	at := slices.IndexFunc(posts, func(other play.Post) bool { return other.Name == p.Name })
	if err != nil || p.Message != 0 && at < len(posts)-1 {
		return err
	}
	return t.Stop(p.Session, play.Unseen)
}
