// Package publish shows the engine's sessions on Discord: it draws a post, sends or edits it,
// finds it again after a crash, and reads and adds its reactions.
package publish

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/chat/render"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/play"
)

// Publisher is a play.Publisher on Discord.
type Publisher struct {
	rest     *rest.Client
	self     ids.User
	secret   [32]byte
	log      *slog.Logger
	games    map[play.Kind]chat.Game
	renderer func(context.Context, ids.Guild) render.Renderer
	// room bounds the posts that are drawn and wait for their turn with Discord. A request holds a second copy of its files.
	room  *queue.Room
	loans loans
}

// Options are what a Publisher works with.
type Options struct {
	REST   *rest.Client
	Self   ids.User
	Secret [32]byte
	Games  []chat.Game
	// Renderer gives the renderer for a server.
	Renderer func(context.Context, ids.Guild) render.Renderer
	Log      *slog.Logger
}

// A post takes roomToDraw until its size is known.
const postsRoom, roomToDraw = 4 << 20, 256 << 10

// New makes a Publisher.
func New(o Options) *Publisher {
	pub := &Publisher{rest: o.REST, self: o.Self, secret: o.Secret, log: o.Log, renderer: o.Renderer, games: map[play.Kind]chat.Game{}, room: queue.NewRoom(postsRoom)}
	for _, game := range o.Games {
		pub.games[game.Empty().Kind()] = game
	}
	return pub
}

// fingerprint names a post in 25 characters, the most that a nonce holds. The install's secret
// keeps two databases behind one bot account, whose ids may agree, from sharing one.
func (pub *Publisher) fingerprint(id play.ID, name play.PostName) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s%s\x00%s", pub.secret[:], id, name))
	return base64.RawURLEncoding.EncodeToString(sum[:])[:25]
}

// View is what a post shows as its game stands.
func (pub *Publisher) View(session play.Session, name play.PostName) (view chat.View, err error) {
	if session.Game == nil {
		return view, errors.New("its state is unreadable")
	}
	return pub.games[session.Game.Kind()].Draw(session, name), nil
}

// Draw makes a post's message, with the mark that Find looks for. A beat says that it is a teaser.
func (pub *Publisher) Draw(ctx context.Context, session play.Session, p play.Post) (m discord.Message, beat time.Duration, err error) {
	err = queue.Safely(func() error {
		view, err := pub.View(session, p.Name)
		if err != nil {
			return err
		}
		if !p.Teased {
			view, beat = view.Tease()
		}
		view.Rows = marked(view.Rows, pub.mark(session.ID, p.Name), p.Owed())
		if renderer := pub.renderer(ctx, session.Place.Guild); p.Owed() {
			m, err = renderer.New(view)
		} else {
			m, err = renderer.Edit(view)
		}
		return err
	})
	if errors.Is(err, play.ErrUnread) {
		return m, 0, errors.Join(err, play.ErrNotSent)
	}
	if err != nil {
		pub.log.Error("cannot draw a post", "session", session.ID, "post", p.Name, "error", err)
		return m, 0, &play.Undeliverable{Obstacle: play.Undrawable, Reason: "Fitch could not draw it"}
	}
	return m, beat, nil
}

func priority(p play.Post, usual rest.Priority) rest.Priority {
	if p.Manner == play.Announcement {
		return rest.Daily
	}
	return usual
}

// Send implements play.Publisher.
func (pub *Publisher) Send(ctx context.Context, session play.Session, p play.Post) (play.Shown, error) {
	room := pub.room.Take(ctx, roomToDraw)
	defer room.Free()
	m, beat, err := pub.Draw(ctx, session, p)
	room.Shrink(2 * m.FileBytes())
	if err != nil {
		return play.Shown{}, err
	}
	message, err := pub.rest.Post(ctx, priority(p, rest.Game), session.Place.Channel, pub.fingerprint(session.ID, p.Name), m)
	// A follow-up has no nonce, so a refusal that came after an unclear attempt waits for the engine's search.
	if rest.KindOf(err) == rest.NotAllowed && !rest.MayHaveLanded(err) && p.Manner != play.Announcement {
		if beat > 0 { // Fitch could not edit a teaser into its reveal
			p.Teased = true
			m, beat, _ = pub.Draw(ctx, session, p) // it has just been drawn
		}
		var unclear bool
		if message, unclear = pub.sendByTap(ctx, session.ID, m, err); unclear {
			return play.Shown{}, &play.Undeliverable{Obstacle: play.NotAllowed, Reason: rest.Reason(err), Unclear: true}
		}
	}
	switch {
	case message != 0:
		return play.Shown{Message: message, Beat: beat}, nil
	case rest.UnknownMessage(err) && p.Manner == play.Announcement: // the nonce named a deleted message
		return play.Shown{}, play.ErrCannotTell
	case !rest.Refused(err) && !rest.MayHaveLanded(err):
		return play.Shown{}, errors.Join(err, play.ErrNotSent)
	}
	return play.Shown{}, classify(err)
}

// Edit implements play.Publisher.
func (pub *Publisher) Edit(ctx context.Context, session play.Session, p play.Post) (play.Shown, error) {
	room := pub.room.Take(ctx, roomToDraw)
	defer room.Free()
	m, beat, err := pub.Draw(ctx, session, p)
	room.Shrink(2 * m.FileBytes())
	if err != nil {
		return play.Shown{}, err
	}
	err = pub.rest.Edit(ctx, priority(p, rest.Board), session.Place.Channel, p.Message, m)
	if err == nil || rest.KindOf(err) == rest.NotAllowed && p.Manner != play.Announcement && pub.editByTap(ctx, p, m, err) {
		return play.Shown{Message: p.Message, Beat: beat}, nil
	}
	return play.Shown{}, classify(err)
}

// Deleted implements play.Publisher.
func (pub *Publisher) Deleted(ctx context.Context, session play.Session, p play.Post) bool {
	_, err := pub.rest.Message(ctx, rest.Game, session.Place.Channel, p.Message)
	if rest.KindOf(err) == rest.NotAllowed { // an edit needs no Read Message History
		p.Teased = true
		if m, _, undrawable := pub.Draw(ctx, session, p); undrawable == nil {
			err = pub.rest.Edit(ctx, rest.Game, session.Place.Channel, p.Message, m)
		}
	}
	return rest.KindOf(err) == rest.Gone
}

// classify tells the engine of a refusal. A revoked token is not the post's fault, so that stays owed.
func classify(err error) error {
	if !rest.Refused(err) || rest.Unauthorized(err) {
		return err
	}
	refusal := &play.Undeliverable{Obstacle: play.NotAllowed, Reason: rest.Reason(err), Unclear: rest.MayHaveLanded(err)}
	if rest.KindOf(err) == rest.Gone {
		refusal.Obstacle = play.PlaceGone
	}
	return refusal
}
