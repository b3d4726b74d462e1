// Package hand is the rules of /deal: a player is the assistant, and Fitch or a partner is the magician.
package hand

import (
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/cheney"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// The public messages.
const (
	Invitation play.PostName = "invitation"
	Row        play.PostName = "row"
)

// How long a game may stand still. A partner is kept waiting less.
const (
	soloPatience    = 15 * time.Minute
	partnerPatience = 5 * time.Minute
)

// Phase is how far a game has come.
type Phase string

// The phases.
const (
	Ordering Phase = "ordering" // also with the row complete, until the partner answers
	Guessing Phase = "guessing" // the partner has the row
	Finished Phase = "finished"
	Lapsed   Phase = "lapsed"
	Dropped  Phase = "dropped" // stopped, or replaced by another game
)

// Hand is one hand, from the deal to the magician's answer.
type Hand struct {
	Rule      cheney.Rule   `json:"rule"`
	Assistant ids.User      `json:"assistant"`
	Cards     []cheney.Card `json:"cards"`
	Laid      []cheney.Card `json:"laid,omitempty"`
	Hints     int           `json:"hints,omitempty"`
	Phase     Phase         `json:"phase"`
	Lapses    time.Time     `json:"lapses"`
	// Partner is nil in a game with Fitch alone.
	Partner *Partner `json:"partner,omitempty"`
	// OwnRule says that the rule is the assistant's own, not the server's.
	OwnRule bool `json:"own_rule,omitempty"`
}

// Terms are what a game begins with.
type Terms struct {
	Rule    cheney.Rule
	OwnRule bool
	// Partner is zero for a game with Fitch.
	Partner ids.User
	// Cards are dealt if they are nil.
	Cards []cheney.Card
}

// Begin hands the assistant their cards, and invites any partner.
func Begin(t *play.Turn, assistant ids.User, terms Terms) *Hand {
	h := &Hand{Rule: terms.Rule, OwnRule: terms.OwnRule, Assistant: assistant, Cards: terms.Cards, Phase: Ordering}
	if h.Cards == nil {
		h.Cards = h.Rule.Deal(t.Rand)
	}
	if terms.Partner != 0 {
		h.Partner = &Partner{User: terms.Partner, Answer: Asked}
		t.Involve(terms.Partner)
		t.Show(Invitation)
	}
	h.renew(t)
	return h
}

func (h *Hand) renew(t *play.Turn) {
	patience := soloPatience
	if h.Paired() {
		patience = partnerPatience
	}
	h.Lapses = t.Now.Add(patience)
	t.Deadline = h.Lapses
}

// Complete reports whether all but the hidden card are laid.
func (h *Hand) Complete() bool { return len(h.Laid) == len(h.Cards)-1 }

// Kept is the card that a complete row leaves in the hand.
func (h *Hand) Kept() cheney.Card {
	return h.Cards[slices.IndexFunc(h.Cards, func(c cheney.Card) bool { return !slices.Contains(h.Laid, c) })]
}

// Shown reports whether the row has gone out.
func (h *Hand) Shown() bool { return h.Complete() && (!h.Paired() || h.Partner.Answer == Accepted) }

// CheckOwner refuses all but the assistant.
func (h *Hand) CheckOwner(who ids.User) error {
	if who != h.Assistant {
		return play.Refusal("That hand is someone else's. `/deal` gives you one of your own.")
	}
	return nil
}

// Arrange lets the assistant change the row. Once it has gone out, a late tap changes nothing.
func (h *Hand) Arrange(t *play.Turn, who ids.User, change func()) error {
	if err := h.CheckOwner(who); err != nil {
		return err
	}
	if h.Phase == Ordering {
		change()
		if !h.Paired() {
			h.renew(t)
		}
		h.perform(t)
	}
	return nil
}

// Lay adds the card at a place in the hand to the row, unless it is there already.
func (h *Hand) Lay(place int) {
	if place < len(h.Cards) && !h.Complete() && !slices.Contains(h.Laid, h.Cards[place]) {
		h.Laid = append(h.Laid, h.Cards[place])
	}
}

// Undo takes back the last card of a row of the given length, so that a double tap takes back one.
func (h *Hand) Undo(length int) {
	if length > 0 && length == len(h.Laid) {
		h.Laid = h.Laid[:length-1]
	}
}

// Hint opens the next hint after those seen.
func (h *Hand) Hint(seen int) { h.Hints = max(h.Hints, min(seen+1, cheney.HintLevels)) }

// perform shows the row as soon as it is complete and has a magician.
func (h *Hand) perform(t *play.Turn) {
	switch {
	case !h.Shown():
		return
	case h.Paired():
		h.Phase = Guessing
		h.renew(t)
		t.Show(Invitation)
	default:
		h.Phase = Finished
		t.End()
	}
	t.Show(Row)
}

func (h *Hand) close(t *play.Turn, phase Phase) {
	if h.Phase == Guessing {
		t.Show(Row)
	} else if h.Paired() {
		t.Show(Invitation)
	}
	h.Phase = phase
	t.End()
}

func (*Hand) Kind() play.Kind { return "hand" }

func (h *Hand) Host() ids.User { return h.Assistant }

func (h *Hand) Wake(t *play.Turn) error {
	h.close(t, Lapsed)
	return nil
}

func (h *Hand) Stop(t *play.Turn, _ play.Ending) { h.close(t, Dropped) }

// OpenRows holds the row that /decode must not give away.
func (h *Hand) OpenRows() (cheney.Deck, [][]cheney.Card) {
	if h.Phase != Guessing {
		return h.Rule.Deck, nil
	}
	return h.Rule.Deck, [][]cheney.Card{h.Laid}
}

func (h *Hand) Facts(who ids.User) play.Facts {
	if who == h.Assistant {
		return play.Facts{"role": "assistant", "your hand": h.Rule.Names(h.Cards), "your row": h.Rule.Names(h.Laid)}
	}
	facts := play.Facts{"role": "partner", "invitation": string(h.Partner.Answer)}
	if h.Partner.Guess != nil {
		facts["your guess"] = h.Rule.Name(*h.Partner.Guess)
	}
	return facts
}

// Forget drops the partner; the assistant owns the game, which goes with them.
func (h *Hand) Forget(t *play.Turn, who ids.User) {
	if h.Partner == nil || h.Partner.User != who {
		return
	}
	if h.Paired() && !t.Over {
		h.close(t, Dropped)
	}
	h.Partner.User = 0
}
