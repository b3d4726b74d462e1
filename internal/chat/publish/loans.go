package publish

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/play"
)

// Answered is how a tap got its first response, which decides what its token can do next.
type Answered int

// The ways of answering.
const (
	Unusable    Answered = iota // not at all, or with a form
	WithMessage                 // follow-ups can come
	Silently                    // and the tapped message can be edited too
)

// loanLife is how long after a tap a message still reads as its reply.
const loanLife = 30 * time.Second

// loan is a tap's token. Discord takes replies where it refuses posts and edits, as from a bot that is timed out.
type loan struct {
	in *discord.Interaction
	// how is set when ready closes.
	how   Answered
	ready chan struct{}
	// spoke says that the player has had their game's next message, or the reason why not.
	spoke atomic.Bool
}

// Lend lets a game's posts go out as replies to a tap, should its channel refuse them. The caller says when it has answered.
func (pub *Publisher) Lend(id play.ID, in *discord.Interaction) (answered func(Answered)) {
	l := &loan{in: in, ready: make(chan struct{})}
	pub.loans.Store(id, l)
	return func(how Answered) {
		l.how = how
		close(l.ready)
		time.AfterFunc(loanLife, func() { pub.loans.CompareAndDelete(id, l) })
	}
}

func (pub *Publisher) borrow(ctx context.Context, id play.ID) (*loan, bool) {
	lent, ok := pub.loans.Load(id)
	if !ok {
		return nil, false
	}
	l := lent.(*loan)
	select {
	case <-l.ready:
		return l, l.how != Unusable
	case <-ctx.Done():
		return nil, false
	}
}

// sendByTap gives zero unless the post went out as a follow-up. With unclear, it may have all the same.
func (pub *Publisher) sendByTap(ctx context.Context, id play.ID, m discord.Message, refusal error) (_ ids.Message, unclear bool) {
	l, ok := pub.borrow(ctx, id)
	if !ok {
		return 0, false
	}
	spoke := l.spoke.Swap(true)
	message, err := pub.rest.FollowUpInPublic(ctx, l.in, m)
	if err != nil {
		pub.loans.CompareAndDelete(id, l) // a follow-up has no nonce, so it is not repeated
		if !spoke {
			pub.explain(ctx, l, refusal)
		}
	}
	return message, rest.MayHaveLanded(err)
}

// editByTap reports whether the post was the tapped message, and has been edited.
func (pub *Publisher) editByTap(ctx context.Context, p play.Post, m discord.Message, refusal error) bool {
	l, ok := pub.borrow(ctx, p.Session)
	if !ok {
		return false
	}
	tapped := l.in.Source
	if l.how == Silently && tapped.ID == p.Message {
		if _, err := pub.rest.EditResponse(ctx, l.in, m); err == nil {
			return true
		}
	}
	if (tapped.Ephemeral || p.Message >= tapped.ID) && !l.spoke.Swap(true) {
		pub.explain(ctx, l, refusal)
	}
	return false
}

func (pub *Publisher) explain(ctx context.Context, l *loan, refusal error) {
	words := fmt.Sprintf("I can't show the channel where this game stands, because %s. Nothing is lost, and I will keep trying for half an hour.", rest.Reason(refusal))
	m, err := pub.renderer(ctx, l.in.Guild).New(chat.Say(words))
	if err == nil {
		err = pub.rest.FollowUp(ctx, l.in, m, true)
	}
	if err != nil {
		pub.log.Warn("cannot say why a game is waiting", "error", err)
	}
}
