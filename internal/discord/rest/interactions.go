package rest

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/wire"
)

// answerWindow is the time that Discord gives a first response.
const answerWindow = 3 * time.Second

func interactionCall(route, id string, token discord.Token) *call {
	call := newCall(Game, route, id, string(token))
	call.token = token
	return call
}

const callbackRoute = "POST /interactions/{interaction}/{token}/callback"

func replyTo(in *discord.Interaction) outlet { return outlet{channel: in.Channel, reply: true} }

// respond gives the first response through send.
func (c *Client) respond(in *discord.Interaction, r discord.Response, send func(*call) error) error {
	if r.Type != discord.NewMessage && r.Type != discord.UpdatedMessage {
		r.Message = discord.Message{}
	}
	return c.deliver(replyTo(in), r.Message, func(m discord.Message) error {
		r.Message = m
		return send(firstResponse(in, r))
	})
}

func firstResponse(in *discord.Interaction, r discord.Response) *call {
	call := interactionCall(callbackRoute, in.ID.String(), in.Token)
	call.answerBy = in.Received.Add(answerWindow)
	if in.Received.IsZero() {
		call.answerBy = time.Now().Add(answerWindow)
	}
	payload, err := wire.Response(in, r)
	call.carry(payload, r.Message.Files, errors.Join(r.Check(), err))
	return call
}

// answeredByUs reports that an attempt whose reply was lost did arrive.
func answeredByUs(err error) bool { return AlreadyAnswered(err) && failure(err).Unclear }

// Respond gives the first response, with retries inside the interaction's three seconds.
func (c *Client) Respond(ctx context.Context, in *discord.Interaction, r discord.Response) error {
	if err := c.respond(in, r, func(call *call) error { return c.do(ctx, call) }); err != nil && !answeredByUs(err) {
		return err
	}
	return nil
}

type callbackReply struct {
	Interaction struct {
		ID      ids.Interaction `json:"id"`
		Message ids.Message     `json:"response_message_id"`
	} `json:"interaction"`
	// Resource repeats the whole message, so it is read only if need be.
	Resource json.RawMessage `json:"resource"`
}

func (r callbackReply) message() ids.Message {
	if r.Interaction.Message != 0 {
		return r.Interaction.Message
	}
	var resource struct {
		Message created `json:"message"`
	}
	_ = wire.Decode(r.Resource, &resource) // without an id, the caller asks for one
	return resource.Message.ID
}

// RespondAndRecord is Respond for a response with a message, whose id it returns.
// After an error that is not Refused, the message may exist all the same.
func (c *Client) RespondAndRecord(ctx context.Context, in *discord.Interaction, r discord.Response) (ids.Message, error) {
	var got callbackReply
	err := c.respond(in, r, func(call *call) (err error) {
		call.path += "?with_response=true"
		got, err = fetch(ctx, c, call, func(r callbackReply) bool { return r.Interaction.ID != 0 })
		return err
	})
	if id := got.message(); id != 0 {
		return id, nil
	}
	if err != nil && !failure(err).Unclear {
		return 0, err
	}
	id, lookErr := c.original(ctx, in, err == nil || answeredByUs(err) || failure(err).slow)
	switch {
	case lookErr == nil:
		return id, nil
	case err != nil && !answeredByUs(err) && Refused(lookErr):
		return 0, err
	default:
		return 0, &Error{Route: callbackRoute, Unclear: true, detail: "the response's id is unknown: " + lookErr.Error(), cause: ctx.Err()}
	}
}

// original reads the first response's id. If Discord may still be making that message, it looks
// five times in 15 s before it believes that there is none, since the caller would post another.
func (c *Client) original(ctx context.Context, in *discord.Interaction, awaited bool) (ids.Message, error) {
	for pause := time.Second; ; pause *= 2 {
		id, err := c.create(ctx, interactionCall("GET /webhooks/{app}/{token}/messages/@original", in.App.String(), in.Token))
		if !awaited || failure(err).Status != http.StatusNotFound || pause > 8*time.Second {
			return id, err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return 0, because(callbackRoute, ctx.Err())
		}
	}
}

// EditResponse replaces the first response, or the placeholder of a deferred one.
func (c *Client) EditResponse(ctx context.Context, in *discord.Interaction, m discord.Message) (ids.Message, error) {
	var id ids.Message
	err := c.deliver(replyTo(in), m, func(m discord.Message) (err error) {
		call := interactionCall("PATCH /webhooks/{app}/{token}/messages/@original", in.App.String(), in.Token)
		call.carry(wire.Edit(m), m.Files, m.Check())
		id, err = c.create(ctx, call)
		return err
	})
	return id, err
}

// FollowUp sends a further message. Discord takes no nonce here, so an attempt that may
// have arrived is not repeated: a follow-up can be lost, but never doubled.
func (c *Client) FollowUp(ctx context.Context, in *discord.Interaction, m discord.Message, private bool) error {
	_, err := c.followUp(ctx, in, m, private)
	return err
}

// FollowUpInPublic is FollowUp for a public message, whose id it returns.
func (c *Client) FollowUpInPublic(ctx context.Context, in *discord.Interaction, m discord.Message) (ids.Message, error) {
	return c.followUp(ctx, in, m, false)
}

func (c *Client) followUp(ctx context.Context, in *discord.Interaction, m discord.Message, private bool) (id ids.Message, err error) {
	err = c.deliver(replyTo(in), m, func(m discord.Message) (err error) {
		call := interactionCall("POST /webhooks/{app}/{token}", in.App.String(), in.Token)
		call.once = true
		call.carry(wire.New(m, private), m.Files, m.Check())
		id, err = c.create(ctx, call)
		return err
	})
	return id, err
}
