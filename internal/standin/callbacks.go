package standin

import (
	"net/http"
	"strconv"
	"time"

	"github.com/fitchbot/fitch/internal/standin/wire"
)

const tokenLife = 15 * time.Minute

var errWrongCallback = wire.Invalid("type", "INTERACTION_CALLBACK_TYPE_INVALID", "This type of response does not suit this interaction.")

type callback struct {
	Kind ResponseKind `json:"type"`
	Data struct {
		wire.Draft
		Choices  []Choice `json:"choices"`
		CustomID string   `json:"custom_id"`
		Title    string   `json:"title"`
	} `json:"data"`
}

func (in *Interaction) accepts(kind ResponseKind) bool {
	switch asked := in.metadata.Kind; kind {
	case Replied, Deferred:
		return asked != wire.Autocomplete
	case DeferredUpdate, Updated:
		return in.source != nil
	case Suggested:
		return asked == wire.Autocomplete
	case OpenedModal:
		return asked == wire.CommandUse || asked == wire.ComponentUse
	}
	return false
}

// mayRetry allows for a bot on a busy machine, which gave up waiting for the reply to its first attempt.
func (in *Interaction) mayRetry(kind ResponseKind) bool {
	return kind == in.response.Kind && time.Since(in.sent) > in.actor.server.options.ResponseWindow/2
}

func (s *Server) postCallback(c *call) (any, *wire.Error) {
	var cb callback
	if err := wire.Decode(c.JSON, &cb); err != nil {
		return nil, err
	}
	if err := cb.Data.Check(); err != nil {
		return nil, err
	}
	withResponse, _ := strconv.ParseBool(c.URL.Query().Get("with_response"))
	defer s.change()()
	in := s.interactions[c.token]
	switch {
	case in == nil || in.ID.String() != c.PathValue("interaction"):
		return nil, wire.ErrUnknownInteraction
	case in.response.Kind != 0 && (in.excused || s.gateway.Repeats() || in.mayRetry(cb.Kind)):
		return nil, wire.ErrAcknowledged
	case in.response.Kind != 0:
		return nil, wire.ErrAnsweredTwice
	case in.failed || time.Since(in.sent) > s.options.ResponseWindow:
		return nil, wire.ErrUnknownInteraction
	case !in.accepts(cb.Kind):
		return nil, errWrongCallback
	}
	response, err := s.respond(in, &cb, c)
	if err != nil {
		return nil, err
	}
	if in.original != nil {
		response.Message = in.original.Message
	}
	response.Latency = time.Since(in.sent)
	in.response = response
	close(in.answered)
	if !withResponse {
		return nil, nil
	}
	var out callbackReply
	out.Interaction.ID, out.Interaction.Kind, out.Resource.Kind = in.ID, in.metadata.Kind, cb.Kind
	if m := in.original; m != nil {
		out.Interaction.Message, out.Interaction.Loading, out.Interaction.Ephemeral = m.ID, new(m.Loading), new(m.Ephemeral)
		if cb.Kind == Replied || cb.Kind == Updated {
			out.Resource.Message = new(s.render(m))
		}
	}
	return &out, nil
}

type callbackReply struct {
	Interaction struct {
		ID        wire.InteractionID   `json:"id"`
		Kind      wire.InteractionKind `json:"type"`
		Message   MessageID            `json:"response_message_id,omitzero"`
		Loading   *bool                `json:"response_message_loading,omitzero"`
		Ephemeral *bool                `json:"response_message_ephemeral,omitzero"`
	} `json:"interaction"`
	Resource struct {
		Kind    ResponseKind  `json:"type"`
		Message *wire.Message `json:"message,omitzero"`
	} `json:"resource"`
}

func (s *Server) respond(in *Interaction, cb *callback, c *call) (response Response, err *wire.Error) {
	d := &cb.Data.Draft
	response.Kind = cb.Kind
	switch cb.Kind {
	case Replied:
		in.original, err = s.reply(in, d, c)
	case Deferred:
		if d.Flags.Value&^wire.Ephemeral != 0 {
			return response, wire.Invalid("data.flags", "MESSAGE_FLAGS_INVALID", "A deferred response takes only the ephemeral flag.")
		}
		in.original = s.newReply(in, d.Flags.Value|wire.Loading)
		s.publish(in.original)
	case Updated:
		if in.source.deleted {
			return response, wire.ErrUnknownMessage
		}
		if err = s.edit(in.source, d, c); err == nil {
			in.original = in.source
		}
	case DeferredUpdate:
		in.original = in.source
	case Suggested:
		response.Choices = cb.Data.Choices
		if err = wire.CheckChoices(in.focused, response.Choices); response.Choices == nil {
			err = wire.Invalid("data.choices", "BASE_TYPE_REQUIRED", "This field is required")
		}
	case OpenedModal:
		response.Modal = Modal{CustomID: cb.Data.CustomID, Title: cb.Data.Title, Components: d.Components.Value}
		err = response.Modal.Check()
		if s.options.LabelsOnly && response.Modal.Deprecated() {
			c.lapses = append(c.lapses, "a modal's input belongs in a Label, and has no label of its own")
		}
	}
	return response, err
}

func (s *Server) newReply(in *Interaction, flags wire.Flags) *message {
	m := s.newMessage(in.channel, s.bot)
	if s.forcedPrivate(in) {
		flags |= wire.Ephemeral
	}
	m.Flags, m.Ephemeral, m.Loading = flags, flags&wire.Ephemeral != 0, flags&wire.Loading != 0
	m.Invoker, m.answers = in.actor.User, in.metadata
	if in.response.Kind == 0 {
		m.Command = in.typed
	}
	return m
}

// reply posts through an interaction, which needs none of the bot's permissions.
func (s *Server) reply(in *Interaction, d *wire.Draft, c *call) (*message, *wire.Error) {
	if s.channels[in.channel.ID] == nil {
		return nil, wire.ErrUnknownChannel
	}
	m := s.newReply(in, d.Flags.Value&wire.Ephemeral)
	if err := s.compose(m, d, c, false); err != nil {
		return nil, err
	}
	s.publish(m)
	return m, nil
}

// webhook finds the interaction whose token is in use. It has a webhook only once it is answered.
func (s *Server) webhook(c *call) (*Interaction, *wire.Error) {
	switch in := s.interactions[c.token]; {
	case in == nil || s.options.Now().Sub(in.ID.Time()) > tokenLife:
		return nil, wire.ErrWebhookToken
	case c.app != s.bot.ID || in.response.Kind == 0:
		return nil, wire.ErrUnknownWebhook
	default:
		return in, nil
	}
}

func (s *Server) postFollowUp(c *call) (any, *wire.Error) {
	d, err := readDraft(c.JSON)
	if err != nil {
		return nil, err
	}
	defer s.change()()
	in, err := s.webhook(c)
	if err != nil {
		return nil, err
	}
	m := in.original
	switch {
	case in.response.Kind == Deferred && m.Loading && !m.deleted:
		err = s.edit(m, d, c)
	case in.followUps == mostFollowUps && in.metadata.Owners.UserOnly():
		err = wire.ErrTooManyFollowUps
	default:
		if m, err = s.reply(in, d, c); err == nil {
			in.followUps++
		}
	}
	if err != nil {
		return nil, err
	}
	return s.render(m), nil
}

// webhookMessage gets, edits or deletes the original response or a follow-up.
func (s *Server) webhookMessage(c *call) (any, *wire.Error) {
	var d *wire.Draft
	var err *wire.Error
	if c.Method == http.MethodPatch {
		if d, err = readDraft(c.JSON); err != nil {
			return nil, err
		}
	}
	defer s.change()()
	in, err := s.webhook(c)
	if err != nil {
		return nil, err
	}
	m := in.original
	if c.message != 0 {
		m = in.channel.find(c.message)
	}
	if m == nil || m.deleted || s.channels[m.Channel] == nil || m != in.original && m.answers != in.metadata {
		return nil, wire.ErrUnknownMessage
	}
	switch c.Method {
	case http.MethodDelete:
		s.deleteMessage(m)
		return nil, nil
	case http.MethodPatch:
		err = s.edit(m, d, c)
	}
	return s.render(m), err
}
