package playground

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

const (
	largestRequest = 1 << 17
	longestStep    = 31 * 24 * time.Hour
)

// A request is something that a player does. Each action reads the fields that it needs.
type request struct {
	Player   standin.UserID     `json:"player"`
	Channel  standin.ChannelID  `json:"channel"`
	Message  standin.MessageID  `json:"message"`
	Text     string             `json:"text"`
	Name     string             `json:"name"`
	Options  standin.Args       `json:"options"`
	Focused  string             `json:"focused"`
	CustomID string             `json:"customId"`
	Values   []string           `json:"values"`
	Modal    wire.InteractionID `json:"modal"`
	Emoji    string             `json:"emoji"`
	Remove   bool               `json:"remove"`
	Seconds  int32              `json:"seconds"`
}

// An outcome is what the player is told, beyond the changes to the view.
type outcome struct {
	Unanswered bool               `json:"unanswered,omitempty"`
	Modal      standin.Modal      `json:"modal,omitzero"`
	ModalID    wire.InteractionID `json:"modalId,omitempty"`
	Choices    []standin.Choice   `json:"choices,omitempty"`
}

type action func(context.Context, standin.Actor, request) (outcome, error)

// An openModal is the form that a player was last shown.
type openModal struct {
	opener *standin.Interaction
	tried  bool
}

func (p *playground) serveAction(do action) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var req request
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, largestRequest)).Decode(&req); err != nil {
			http.Error(w, "The request cannot be read: "+err.Error(), http.StatusBadRequest)
			return
		}
		player, channel := p.seat(req.Player, req.Channel)
		if player.ID != req.Player || channel != req.Channel {
			http.Error(w, "That player is not in that channel. Reload the page.", http.StatusBadRequest)
			return
		}
		result, err := do(r.Context(), p.Discord.As(player.ID, channel), req)
		switch {
		case errors.Is(err, standin.ErrNoResponse):
			writeJSON(w, outcome{Unanswered: true})
		case err != nil:
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		default:
			writeJSON(w, result)
		}
	}
}

func say(_ context.Context, actor standin.Actor, r request) (outcome, error) {
	_, err := actor.Say(r.Text)
	return outcome{}, err
}

func react(_ context.Context, actor standin.Actor, r request) (outcome, error) {
	if r.Remove {
		return outcome{}, actor.Unreact(r.Message, r.Emoji)
	}
	return outcome{}, actor.React(r.Message, r.Emoji)
}

func dismiss(_ context.Context, actor standin.Actor, r request) (outcome, error) {
	return outcome{}, actor.Dismiss(r.Message)
}

func (p *playground) moveClock(ctx context.Context, _ standin.Actor, r request) (outcome, error) {
	step := time.Duration(r.Seconds) * time.Second
	if step <= 0 || step > longestStep {
		return outcome{}, errors.New("The clock moves forward only, by 31 days at most.")
	}
	return outcome{}, p.Advance(ctx, step)
}

func (p *playground) command(ctx context.Context, actor standin.Actor, r request) (outcome, error) {
	if r.Message != 0 {
		return p.await(ctx, actor)(actor.MessageCommand(r.Name, r.Message))
	}
	return p.await(ctx, actor)(actor.Slash(r.Name, r.Options))
}

func (p *playground) autocomplete(ctx context.Context, actor standin.Actor, r request) (outcome, error) {
	return p.await(ctx, actor)(actor.Autocomplete(r.Name, r.Focused, r.Options))
}

func (p *playground) component(ctx context.Context, actor standin.Actor, r request) (outcome, error) {
	if r.Values != nil {
		return p.await(ctx, actor)(actor.Select(r.Message, r.CustomID, r.Values...))
	}
	return p.await(ctx, actor)(actor.Tap(r.Message, r.CustomID))
}

func (p *playground) submitModal(ctx context.Context, actor standin.Actor, r request) (outcome, error) {
	p.mu.Lock()
	modal := p.modals[actor.User]
	p.mu.Unlock()
	if modal.opener == nil || modal.opener.ID != r.Modal {
		return outcome{}, errors.New("This form has closed. Open it again.")
	}
	if modal.tried {
		// Discord lets a form that went unanswered be sent again.
		actor = actor.Forced()
	}
	result, err := p.await(ctx, actor)(actor.Submit(modal.opener, r.Options))
	if errors.Is(err, standin.ErrNoResponse) {
		p.setModal(actor.User, openModal{opener: modal.opener, tried: true})
	} else if err == nil {
		p.setModal(actor.User, openModal{})
	}
	return result, err
}

func (p *playground) setModal(player standin.UserID, modal openModal) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.modals[player] = modal
}

// await returns a function that takes an interaction just sent, and waits for the bot's first response.
func (p *playground) await(ctx context.Context, actor standin.Actor) func(*standin.Interaction, error) (outcome, error) {
	return func(sent *standin.Interaction, err error) (outcome, error) {
		if err != nil {
			return outcome{}, err
		}
		response, err := sent.Wait(ctx)
		if response.Kind != standin.OpenedModal {
			return outcome{Choices: response.Choices}, err
		}
		p.setModal(actor.User, openModal{opener: sent})
		return outcome{Modal: response.Modal, ModalID: sent.ID}, nil
	}
}
