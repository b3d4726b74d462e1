package router

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/chat/publish"
	"github.com/fitchbot/fitch/internal/chat/render"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/play"
)

// answerWithin is the time that Discord gives a first response.
const answerWithin = 3 * time.Second

// rendered is a reply with its view laid out. It goes by pointer, since copies would double each handler's stack.
type rendered struct {
	chat.Reply
	message discord.Message
	// teaser shows first, for the beat. An OpenReply's is its message, and the engine redraws it.
	teaser discord.Message
	beat   time.Duration
	// replacesPost lets an UpdateReply replace a message that others see.
	replacesPost bool
}

// note is a private line of Fitch's own, or silence for no words.
func (r *Router) note(in *discord.Interaction, words string) *rendered {
	if words == "" {
		return &rendered{Reply: chat.Ack()}
	}
	message, _ := r.Renderer(r.ctx, in.Guild).New(chat.Say(words)) // sending checks it again
	return &rendered{Reply: chat.Reply{Kind: chat.PrivateReply}, message: message}
}

// responder gives an interaction its one first response, in time however slow the handler is.
type responder struct {
	*Router
	in *discord.Interaction

	timer    *time.Timer
	first    sync.Once
	deferred bool
	// expired says that the deferral came too late, so Discord has told the person that it failed.
	expired atomic.Bool
}

func (r *Router) newResponder(in *discord.Interaction) *responder {
	p := &responder{Router: r, in: in}
	p.timer = r.deferrals.schedule(in, r.channels.Unfinished(), func() { p.first.Do(p.buyTime) })
	return p
}

// tooLate reports whether Discord has told the person that it failed. A deferral that is still in line must first find out.
func (p *responder) tooLate() bool {
	if time.Since(p.in.Received) > answerWithin {
		p.first.Do(p.buyTime)
	}
	return p.expired.Load()
}

// buyTime defers privately, since a public deferral could never become a private refusal.
func (p *responder) buyTime() {
	response := discord.Response{Type: discord.DeferredMessage, Private: true}
	if p.tapped() {
		response = discord.Response{Type: discord.DeferredUpdate}
	}
	p.deferred = true
	err := p.REST.Respond(p.ctx, p.in, response)
	p.expired.Store(rest.KindOf(err) == rest.Gone && !rest.AlreadyAnswered(err))
	p.noteUnsent(err)
}

// cancel stops any deferral, or waits for one that has begun.
func (p *responder) cancel() {
	p.timer.Stop()
	p.first.Do(func() {})
}

func (p *responder) tapped() bool { return p.in.Source != nil }

// heavy reports whether a message's upload could outlast the three seconds.
func heavy(m discord.Message) bool { return m.FileBytes() > 256<<10 }

// send delivers a reply. For an OpenReply it returns the message, or zero to leave the post to the engine.
func (p *responder) send(reply *rendered) (play.Shown, error) {
	if reply.Kind == chat.PrivateReply && (heavy(reply.message) || heavy(reply.teaser)) {
		p.first.Do(p.buyTime)
	}
	p.cancel()
	if reply.Kind == chat.UpdateReply && !reply.replacesPost && (!p.tapped() || !p.in.Source.Ephemeral) {
		reply.Kind = chat.PrivateReply
	}
	if reply.Kind == chat.AckReply && !p.tapped() {
		reply = p.note(p.in, "Done.")
	}
	if p.deferred && reply.Kind == chat.OpenReply {
		return p.openLate(reply)
	}
	if p.deferred && (reply.Kind == chat.PublicReply || reply.Kind == chat.PrivateReply && p.tapped()) {
		if err := p.fillPlaceholder(); err != nil {
			return play.Shown{}, err
		}
		return play.Shown{}, p.followUp(reply)
	}
	if reply.Kind == chat.OpenReply || reply.beat == 0 {
		message, err := p.deliver(reply)
		return play.Shown{Message: message, Beat: reply.beat}, err
	}
	reveal := reply.message
	reply.message = reply.teaser
	_, err := p.deliver(reply)
	if err == nil {
		p.afterBeat(reply.beat, reveal, func(reveal discord.Message) error {
			_, err := p.REST.EditResponse(p.ctx, p.in, reveal)
			return err
		})
	}
	return play.Shown{}, err
}

// openLate sends a game's first post as a follow-up, which does not wait among Discord's 50 posts a second.
// If that fails, the engine posts it.
func (p *responder) openLate(reply *rendered) (play.Shown, error) {
	if err := p.fillPlaceholder(); err != nil {
		return play.Shown{Unsent: true}, err
	}
	message, err := p.REST.FollowUpInPublic(p.ctx, p.in, reply.message)
	return play.Shown{Message: message, Beat: reply.beat, Unsent: err != nil && !rest.MayHaveLanded(err)}, err
}

// followUp sends a further message. A private one goes without its teaser.
func (p *responder) followUp(reply *rendered) error {
	if private := reply.Kind != chat.PublicReply; private || reply.beat == 0 {
		return p.REST.FollowUp(p.ctx, p.in, reply.message, private)
	}
	message, err := p.REST.FollowUpInPublic(p.ctx, p.in, reply.teaser)
	if err == nil {
		p.afterBeat(reply.beat, reply.message, func(reveal discord.Message) error { return p.REST.EditFollowUp(p.ctx, p.in, message, reveal) })
	}
	return err
}

func (p *responder) afterBeat(beat time.Duration, reveal discord.Message, show func(discord.Message) error) {
	p.Busy.After(p.paced(beat), func() {
		defer p.roomToSend(reveal).Free()
		p.noteUnsent(show(reveal))
	})
}

func (r *Router) paced(d time.Duration) time.Duration {
	return time.Duration(d.Seconds() * float64(r.Second))
}

func (p *responder) deliver(reply *rendered) (ids.Message, error) {
	if p.deferred {
		return 0, p.sendLate(reply)
	}
	response := discord.Response{Type: discord.NewMessage, Message: reply.message, Modal: render.Modal(reply.Form)}
	switch reply.Kind {
	case chat.OpenReply:
		return p.REST.RespondAndRecord(p.ctx, p.in, response)
	case chat.PrivateReply:
		response.Private = true
	case chat.UpdateReply:
		response.Type = discord.UpdatedMessage
	case chat.AckReply:
		response.Type = discord.DeferredUpdate
	case chat.FormReply:
		response.Type = discord.OpenModal
	}
	return 0, p.REST.Respond(p.ctx, p.in, response)
}

// sendLate turns a deferral into the reply.
func (p *responder) sendLate(reply *rendered) error {
	switch reply.Kind {
	case chat.AckReply:
		return p.fillPlaceholder()
	case chat.FormReply:
		if reply = p.note(p.in, "I was too slow to open the form. Please try once more."); p.tapped() {
			return p.followUp(reply)
		}
	}
	_, err := p.REST.EditResponse(p.ctx, p.in, reply.message)
	return err
}

// fillPlaceholder clears the way for a follow-up. A tap was deferred in silence, but a command left a private placeholder.
func (p *responder) fillPlaceholder() (err error) {
	if !p.tapped() {
		_, err = p.REST.EditResponse(p.ctx, p.in, p.note(p.in, "Sorry for the wait. Here it comes.").message)
	}
	return err
}

// answered is what a tap's token can still do once its reply has gone.
func (p *responder) answered(kind chat.ReplyKind, err error) publish.Answered {
	switch {
	case err != nil || kind == chat.FormReply:
		return publish.Unusable
	case kind == chat.AckReply || p.deferred:
		return publish.Silently
	default:
		return publish.WithMessage
	}
}
