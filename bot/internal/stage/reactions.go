package stage

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/queue"
)

var keycaps = [play.Choices]discord.Emoji{"1\uFE0F\u20E3", "2\uFE0F\u20E3", "3\uFE0F\u20E3"}

// Choice is which of 1️⃣ 2️⃣ 3️⃣ an emoji is, from 0.
func Choice(e discord.Emoji) (int, bool) {
	at := slices.IndexFunc(keycaps[:], func(keycap discord.Emoji) bool { return keycap.Plain() == e.Plain() })
	return at, at >= 0
}

type seeding struct {
	seeds, reviews *queue.Pool[play.ID]
	// underway holds a sowing for each session whose reactions are being added.
	underway sync.Map
	// doubted holds the sessions whose open post may have been on view before Fitch knew its id,
	// so that reactions to it went unheard.
	doubted sync.Map
}

type sowing struct {
	post   play.PostName
	cancel context.CancelFunc
}

// stopStaleSeeding drops the reactions still to come on a post that the game has left.
func (s *seeding) stopStaleSeeding(session play.Session) {
	if current, ok := s.underway.Load(session.ID); ok && !listensAt(session, current.(sowing).post) {
		current.(sowing).cancel()
	}
}

func (s *seeding) doubt(session play.Session, name play.PostName) {
	if listensAt(session, name) {
		s.doubted.Store(session.ID, true)
	}
}

func listensAt(session play.Session, name play.PostName) bool {
	game, ok := session.Game.(play.Listener)
	if !ok || session.Over {
		return false
	}
	open, listening := game.Listening()
	return listening && open == name
}

// Shown implements play.Stage: a post that is open for reactions gets Fitch's own three.
func (s *Stage) Shown(session play.Session, p play.Post) {
	if !listensAt(session, p.Name) {
		return
	}
	if _, doubted := s.doubted.LoadAndDelete(session.ID); doubted {
		s.reviews.Add(session.ID)
	} else {
		s.seeds.Add(session.ID)
	}
}

// Tell commits something that a game has heard at a post, if it is still listening there.
// It returns at once; wait gives the result.
func (s *Stage) Tell(p play.Post, tell func(play.Listener, *play.Turn) error) (wait func() error) {
	committed := s.Engine.Submit(0, func(table play.Table) error {
		_, err := table.Move(p.Session, func(game play.Game, t *play.Turn) error {
			if !listensAt(play.Session{Game: game, Over: t.Over}, p.Name) {
				return play.ErrIgnored
			}
			return tell(game.(play.Listener), t)
		})
		return err
	})
	return func() error {
		if err := committed(); !errors.Is(err, play.ErrIgnored) && !errors.Is(err, play.ErrGone) {
			return err
		}
		return nil
	}
}

// openPost is the message at which a session is listening; its Message is zero if there is none.
func (s *Stage) openPost(id play.ID) (play.Post, ids.Channel, error) {
	session, err := s.Engine.Reader().Session(id)
	if errors.Is(err, play.ErrGone) {
		return play.Post{}, 0, nil
	}
	if err != nil {
		return play.Post{}, 0, err
	}
	posts, err := s.Engine.Reader().PostsOf(id)
	if at := slices.IndexFunc(posts, func(p play.Post) bool { return listensAt(session, p.Name) }); at >= 0 {
		return posts[at], session.Place.Channel, nil
	}
	return play.Post{}, 0, err
}

// seed adds Fitch's own reactions, and drops those still to come once the game has moved on.
func (s *Stage) seed(ctx context.Context, id play.ID) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer s.underway.Delete(id)

	session, _ := s.Engine.Reader().Session(id) // openPost meets any error again
	if game, ok := session.Game.(play.Listener); ok && !game.MayReact() {
		return nil
	}
	var first ids.Message
	for _, keycap := range keycaps {
		post, channel, err := s.openPost(id)
		if first == 0 {
			first = post.Message
		}
		if err != nil || first == 0 || post.Message != first {
			return err
		}
		s.underway.Store(id, sowing{post.Name, cancel})
		switch err := s.rest.React(ctx, channel, first, keycap); {
		case ctx.Err() != nil:
			return nil // the next post is on its way, and will have its own
		case forbidden(err):
			return s.Tell(post, func(game play.Listener, t *play.Turn) error {
				game.CannotReact(t)
				return nil
			})()
		case rest.Refused(err):
			return nil // the message is gone or full, which no permission would mend
		case err != nil:
			return err
		}
	}
	return nil
}

func forbidden(err error) bool {
	refusal, ok := errors.AsType[*rest.Error](err)
	return ok && refusal.Status == http.StatusForbidden
}

// CatchUp reads the reactions of a shard's games, which a new gateway session does not replay.
func (s *Stage) CatchUp(shard ids.Shard) error {
	listeners, err := s.Engine.Listeners(shard)
	for _, id := range listeners {
		s.reviews.Add(id)
	}
	return err
}

func (s *Stage) catchUp(ctx context.Context, id play.ID) error {
	// A post that is still owed cannot be read yet, so it is doubted until it is known to have landed.
	s.doubted.Store(id, true)
	post, channel, err := s.openPost(id)
	if err != nil || post.Name != "" && post.Owed() {
		return err
	}
	s.doubted.Delete(id)
	// Every game is read after a restart, which must not hold up the few that are waiting to move on.
	seeded, err := s.review(ctx, rest.Board, channel, post)
	if err == nil && !seeded {
		s.seeds.Add(id)
	}
	return err
}

// Review implements play.Stage.
func (s *Stage) Review(ctx context.Context, session play.Session) error {
	// A room is waiting: better to close on what was heard than to stall.
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	post, channel, err := s.openPost(session.ID)
	if err == nil && post.Name != "" && post.Owed() {
		// People can answer a post, and close it, before Fitch has learned that it landed.
		post.Message, err = s.Find(ctx, session, post)
	}
	if err == nil {
		_, err = s.review(ctx, rest.Game, channel, post)
	}
	return err
}

// review tells a game the reactions on its open post, and reports whether Fitch's own need no mending.
func (s *Stage) review(ctx context.Context, urgency rest.Priority, channel ids.Channel, post play.Post) (seeded bool, err error) {
	if post.Message == 0 {
		return true, nil
	}
	standing, own, err := s.readReactions(ctx, urgency, channel, post.Message)
	if rest.Refused(err) {
		return false, nil // without Read Message History, events and buttons are all there is
	}
	if err != nil {
		return true, err
	}
	return own == play.Choices, s.Tell(post, func(game play.Listener, t *play.Turn) error { return game.Review(t, standing) })()
}

func (s *Stage) readReactions(ctx context.Context, urgency rest.Priority, channel ids.Channel, message ids.Message) (standing []play.Reaction, own int, err error) {
	m, err := s.rest.Message(ctx, urgency, channel, message)
	if err != nil {
		return nil, 0, err
	}
	for _, tally := range m.Reactions {
		choice, ok := Choice(tally.Emoji)
		if !ok {
			continue
		}
		if tally.Mine {
			own++
			tally.Normal--
		}
		// Super reactions are counted and listed apart from plain ones.
		for i, count := range []int{tally.Normal, tally.Burst} {
			if count <= 0 {
				continue
			}
			burst := i == 1
			users, err := s.rest.Reactors(ctx, urgency, channel, message, keycaps[choice], burst)
			if err != nil {
				return nil, 0, err
			}
			for _, user := range users {
				if !user.Bot {
					standing = append(standing, play.Reaction{User: user.ID, Choice: choice, Burst: burst})
				}
			}
		}
	}
	return standing, own, nil
}
