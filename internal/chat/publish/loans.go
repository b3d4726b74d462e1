package publish

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/base/fading"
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
// Thousands are kept, so it holds no more of the tap than a reply needs.
type loan struct {
	app     ids.App
	token   discord.Token
	guild   ids.Guild
	channel ids.Channel
	tapped  ids.Message
	// how and until are set when ready closes.
	how   Answered
	until time.Time
	ready chan struct{}
	// spoke says that the player has had their game's next message, or the reason why not.
	spoke atomic.Bool
	// spent says that a follow-up has failed. It has no nonce, so it is not repeated.
	spent atomic.Bool
	// private says that only its player sees the tapped message.
	private bool
}

func (l *loan) tap() *discord.Interaction {
	return &discord.Interaction{App: l.app, Token: l.token, Guild: l.guild, Channel: l.channel}
}

// loans holds each session's latest tap.
type loans struct {
	mu     sync.Mutex
	latest fading.Map[play.ID, *loan]
}

// Lend lets a game's posts go out as replies to a tap, should its channel refuse them. The caller says when it has answered.
func (pub *Publisher) Lend(id play.ID, in *discord.Interaction) (answered func(Answered)) {
	l := &loan{app: in.App, token: in.Token, guild: in.Guild, channel: in.Channel, tapped: in.Source.ID, private: in.Source.Ephemeral, ready: make(chan struct{})}
	pub.loans.mu.Lock()
	defer pub.loans.mu.Unlock()
	pub.loans.latest.Age(time.Now(), loanLife)
	pub.loans.latest.Put(id, l)
	return func(how Answered) {
		l.how, l.until = how, time.Now().Add(loanLife)
		close(l.ready)
	}
}

func (pub *Publisher) borrow(ctx context.Context, id play.ID) (*loan, bool) {
	pub.loans.mu.Lock()
	l := pub.loans.latest.Get(id)
	pub.loans.mu.Unlock()
	if l == nil {
		return nil, false
	}
	select {
	case <-l.ready:
		return l, l.how != Unusable && !l.spent.Load() && time.Now().Before(l.until)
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
	message, err := pub.rest.FollowUpInPublic(ctx, l.tap(), m)
	if err != nil {
		l.spent.Store(true)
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
	if l.how == Silently && l.tapped == p.Message {
		if _, err := pub.rest.EditResponse(ctx, l.tap(), m); err == nil {
			return true
		}
	}
	if (l.private || p.Message >= l.tapped) && !l.spoke.Swap(true) {
		pub.explain(ctx, l, refusal)
	}
	return false
}

func (pub *Publisher) explain(ctx context.Context, l *loan, refusal error) {
	words := fmt.Sprintf("I can't show the channel where this game stands, because %s. Nothing is lost, and I will keep trying for half an hour.", rest.Reason(refusal))
	m, err := pub.renderer(ctx, l.guild).New(chat.Say(words))
	if err == nil {
		err = pub.rest.FollowUp(ctx, l.tap(), m, true)
	}
	if err != nil {
		pub.log.Warn("cannot say why a game is waiting", "error", err)
	}
}
