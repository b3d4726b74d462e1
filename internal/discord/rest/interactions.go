package rest

import (
	"context"
	"errors"
	"time"

	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/wire"
	"github.com/fitchbot/fitch/internal/ids"
)

// answerWindow is the time that Discord gives a first response.
const answerWindow = 3 * time.Second

func interactionCall(route, id string, token discord.Token) *call {
	call := newCall(Game, route, id, string(token))
	call.token = token
	return call
}

func firstResponse(in *discord.Interaction, r discord.Response) *call {
	call := interactionCall("POST /interactions/{interaction}/{token}/callback", in.ID.String(), in.Token)
	call.answerBy = in.Received.Add(answerWindow)
	if in.Received.IsZero() {
		call.answerBy = time.Now().Add(answerWindow)
	}
	var files []discord.File
	if r.Type == discord.NewMessage || r.Type == discord.UpdatedMessage {
		files = r.Message.Files
	}
	payload, err := wire.Response(in, r)
	call.carry(payload, files, errors.Join(r.Check(), err))
	return call
}

// answeredByUs reports that an attempt whose reply was lost did arrive.
func answeredByUs(err error) bool { return AlreadyAnswered(err) && failure(err).Unclear }

// Respond gives the first response, with retries inside the interaction's three seconds.
func (c *Client) Respond(ctx context.Context, in *discord.Interaction, r discord.Response) error {
	if err := c.do(ctx, firstResponse(in, r)); err != nil && !answeredByUs(err) {
		return err
	}
	return nil
}

type callbackReply struct {
	Interaction struct {
		ID      ids.Interaction `json:"id"`
		Message ids.Message     `json:"response_message_id"`
	} `json:"interaction"`
	Resource struct {
		Message created `json:"message"`
	} `json:"resource"`
}

// RespondAndRecord is Respond for a response with a message, whose id it returns.
// After an error that is not Refused, the message may exist all the same.
func (c *Client) RespondAndRecord(ctx context.Context, in *discord.Interaction, r discord.Response) (ids.Message, error) {
	call := firstResponse(in, r)
	call.path += "?with_response=true"
	got, err := fetch(ctx, c, call, func(r callbackReply) bool { return r.Interaction.ID != 0 })
	if id := max(got.Resource.Message.ID, got.Interaction.Message); id != 0 {
		return id, nil
	}
	if err != nil && !failure(err).Unclear {
		return 0, err
	}
	id, lookErr := c.create(ctx, interactionCall("GET /webhooks/{app}/{token}/messages/@original", in.App.String(), in.Token))
	switch {
	case lookErr == nil:
		return id, nil
	case err != nil && !answeredByUs(err) && Refused(lookErr):
		return 0, err
	default:
		return 0, &Error{Route: call.route, Unclear: true, detail: "the response's id is unknown: " + lookErr.Error(), cause: ctx.Err()}
	}
}

// EditResponse replaces the first response, or the placeholder of a deferred one.
func (c *Client) EditResponse(ctx context.Context, in *discord.Interaction, m discord.Message) (ids.Message, error) {
	call := interactionCall("PATCH /webhooks/{app}/{token}/messages/@original", in.App.String(), in.Token)
	call.carry(wire.Edit(m), m.Files, m.Check())
	return c.create(ctx, call)
}

// FollowUp sends a further message. Discord takes no nonce here, so an attempt that may
// have arrived is not repeated: a follow-up can be lost, but never doubled.
func (c *Client) FollowUp(ctx context.Context, in *discord.Interaction, m discord.Message, private bool) error {
	call := interactionCall("POST /webhooks/{app}/{token}", in.App.String(), in.Token)
	call.once = true
	call.carry(wire.New(m, private), m.Files, m.Check())
	return c.do(ctx, call)
}
