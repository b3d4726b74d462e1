package sessions

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// Hear tells a game of a reaction on one of its posts; the reaction's Choice is filled in here.
// Like Submit it returns at once, and wait must be called.
func (e *Engine) Hear(p play.Post, emoji play.Emoji, reaction play.Reaction) (wait func() error) {
	return e.tell(p, func(game play.Listener, t *play.Turn) error {
		if reaction.Choice = slices.IndexFunc(game.Reactions(), emoji.Is); reaction.Choice < 0 {
			return play.ErrIgnored
		}
		t.Tx.Introduce(reaction.User, reaction.Name)
		return game.React(t, reaction)
	})
}

// tell is the one door for reactions, live or read back. The game hears nothing once it has left the post.
func (e *Engine) tell(p play.Post, news func(play.Listener, *play.Turn) error) (wait func() error) {
	committed := e.Submit(0, func(tx play.Tx) error {
		_, err := tx.Move(p.Session, func(game play.Game, t *play.Turn) error {
			if !listensAt(play.Session{Game: game, Over: t.Over}, p.Name) {
				return play.ErrIgnored
			}
			return news(game.(play.Listener), t)
		})
		return err
	})
	return func() error {
		// A reaction cannot be answered, so one that finds the game full goes unheard.
		if err := committed(); !errors.Is(err, play.ErrIgnored) && !errors.Is(err, play.ErrNotFound) && !errors.Is(err, play.ErrFull) {
			return err
		}
		return nil
	}
}

func listensAt(s play.Session, name play.PostName) bool {
	game, ok := s.Game.(play.Listener)
	if !ok || s.Over {
		return false
	}
	open, listening := game.Listening()
	return listening && open == name
}

// openPost is the post at which a game is listening; its Name is empty if there is none.
func (e *Engine) openPost(id play.ID) (play.Session, play.Post, error) {
	s, err := e.Reader().Session(id)
	if _, listens := s.Game.(play.Listener); errors.Is(err, play.ErrNotFound) || err == nil && (!listens || s.Medium != play.InChannel) {
		return s, play.Post{}, nil
	}
	if err != nil {
		return s, play.Post{}, err
	}
	posts, err := e.store.PostsOf(id)
	if at := slices.IndexFunc(posts, func(p play.Post) bool { return listensAt(s, p.Name) }); at >= 0 {
		return s, posts[at], nil
	}
	return s, play.Post{}, err
}

// doubt notes that an open post may be on view although Fitch does not know its id, so reactions to it go unheard.
func (e *Engine) doubt(s play.Session, name play.PostName) {
	if listensAt(s, name) {
		e.doubted.Store(s.ID, true)
	}
}

// Listeners lists a shard's live games that are played by reactions.
func (e *Engine) Listeners(shard ids.Shard) ([]play.ID, error) {
	live, err := e.store.Live()
	var listeners []play.ID
	for _, ref := range live {
		if ids.ShardOf(ref.Guild, shard.Count) == shard && is[play.Listener](e.kinds, ref.Kind) {
			listeners = append(listeners, ref.ID)
		}
	}
	return listeners, err
}

// CatchUp reads the reactions of a shard's games, which a new gateway session does not replay.
func (e *Engine) CatchUp(shard ids.Shard) error {
	listeners, err := e.Listeners(shard)
	for _, id := range listeners {
		e.reviews.Add(id)
	}
	return err
}

func (e *Engine) catchUp(ctx context.Context, id play.ID) error {
	// A post that is still owed cannot be read yet, so it is doubted until it is known to have landed.
	e.doubted.Store(id, true)
	s, post, err := e.openPost(id)
	if err != nil || post.Name != "" && post.Owed() {
		return err
	}
	e.doubted.Delete(id)
	// Every game is read after a restart, which must not hold up the few that are waiting to move on.
	complete, err := e.readBack(ctx, s, post, false)
	if err == nil && !complete {
		e.seeds.Add(id)
	}
	return err
}

// reviewBeforeDeadline lets a game hear the reactions that never arrived as events.
func (e *Engine) reviewBeforeDeadline(ctx context.Context, id play.ID) {
	// A room is waiting: better to close on what was heard than to stall.
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	s, post, err := e.openPost(id)
	if err == nil && post.Owed() && !post.Tried.IsZero() {
		// People can answer a post, and close it, before Fitch has learned that it landed.
		post.Message, err = e.find(ctx, s, post)
	}
	if err == nil {
		_, err = e.readBack(ctx, s, post, true)
	}
	if err != nil {
		e.log.Warn("cannot read reactions", "session", id, "error", err)
	}
}

// readBack tells a game the reactions on its open post, and reports whether Fitch's own are all there.
func (e *Engine) readBack(ctx context.Context, s play.Session, post play.Post, urgent bool) (complete bool, err error) {
	if post.Message == 0 {
		return true, nil
	}
	choices := s.Game.(play.Listener).Reactions()
	standing, own, err := e.publisher.Reactions(ctx, play.ReactionQuery{Channel: s.Place.Channel, Message: post.Message, Among: choices, Urgent: urgent})
	if _, refused := errors.AsType[*play.Undeliverable](err); refused {
		return false, nil // without Read Message History, events and buttons are all there is
	}
	if err != nil {
		return true, err
	}
	return own == len(choices), e.tell(post, func(game play.Listener, t *play.Turn) error {
		for _, reaction := range standing {
			t.Tx.Introduce(reaction.User, reaction.Name)
		}
		return game.Review(t, standing)
	})()
}
