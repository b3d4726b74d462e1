package fivecard

import (
	"errors"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/cheney"
	"github.com/fitchbot/fitch/internal/games/hand"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
)

func dealCommand(r *face.Request) (face.Reply, error) {
	partner, err := chosenPartner(r)
	if err != nil {
		return face.Reply{}, err
	}
	// A private message is easily dismissed, so asking again brings the same hand back.
	s, err := r.Reader().Seated(r.Channel, r.User.ID)
	if err != nil && !errors.Is(err, play.ErrGone) {
		return face.Reply{}, err
	}
	if h, ok := s.Game.(*hand.Hand); ok && h.Rule.Deck == chosenDeck(r) && (partner == 0 || h.Paired() && h.Partner.User == partner) {
		return face.Private(drawHand(s.ID, h)), nil
	}
	return deal(r, partner)
}

func chosenPartner(r *face.Request) (ids.User, error) {
	switch partner := face.IDOption[ids.User](r, "partner"); {
	case partner == 0:
		return 0, nil
	case partner == r.User.ID:
		return 0, play.Refusal("Reading your own mind is too easy. Name someone else as `partner`, or use plain `/deal` and I'll be the magician.")
	case r.Users[partner].Bot:
		return 0, play.Refusal("A bot can't be your `partner`. Name a person, or use plain `/deal` and I'll be the magician.")
	case r.InDM():
		return 0, play.Refusal("A `partner` can't see into our DM. Try it in a server, or use plain `/deal` and I'll be the magician.")
	default:
		return partner, nil
	}
}

func dealAfresh(r *face.Request) (face.Reply, error) { return deal(r, 0) }

func deal(r *face.Request, partner ids.User) (face.Reply, error) {
	rule, own, err := memberRule(r, chosenDeck(r))
	if err != nil {
		return face.Reply{}, err
	}
	return startHand(r, hand.Terms{Rule: rule, OwnRule: own, Partner: partner})
}

func retry(r *face.Request) (face.Reply, error) {
	h, err := loadOwnHand(r)
	if err != nil {
		return face.Reply{}, err
	}
	return startHand(r, hand.Terms{Rule: h.Rule, OwnRule: h.OwnRule, Cards: h.Cards})
}

func startHand(r *face.Request, terms hand.Terms) (face.Reply, error) {
	if err := r.RequireStage(); err != nil {
		return face.Reply{}, err
	}
	s, err := r.Start(play.Opening{Place: r.Place(), Seat: play.PersonalSeat, Owner: r.User.ID}, func(t *play.Turn) (play.Game, error) {
		return hand.Begin(t, r.User.ID, terms), nil
	})
	if err != nil {
		return face.Reply{}, err
	}
	// A new message, not an update: the one tapped may be far up the channel by now.
	return face.Private(drawHand(s.ID, s.Game.(*hand.Hand))), nil
}

func loadOwnHand(r *face.Request) (*hand.Hand, error) {
	h, err := face.Load[*hand.Hand](r)
	if err == nil {
		err = h.CheckOwner(r.User.ID)
	}
	return h, err
}

func showHand(r *face.Request) (face.Reply, error) {
	h, err := loadOwnHand(r)
	if err != nil {
		return face.Reply{}, err
	}
	return face.Private(drawHand(r.Control.Game, h)), nil
}

func arrange(r *face.Request, change func(*hand.Hand)) (face.Reply, error) {
	h, err := face.Move(r, func(h *hand.Hand, t *play.Turn) error { return h.Arrange(t, r.User.ID, func() { change(h) }) })
	if err != nil {
		return face.Reply{}, err
	}
	return face.Update(drawHand(r.Control.Game, h)), nil
}

func lay(r *face.Request) (face.Reply, error) {
	place, err := r.Control.Number(0, cheney.Standard.HandSize()-1)
	if err != nil {
		return face.Reply{}, err
	}
	return arrange(r, func(h *hand.Hand) { h.Lay(place) })
}

func undo(r *face.Request) (face.Reply, error) {
	return arrange(r, func(h *hand.Hand) { h.Undo(r.Control.Step) })
}

func hint(r *face.Request) (face.Reply, error) {
	return arrange(r, func(h *hand.Hand) { h.Hint(r.Control.Step) })
}

func handHow(r *face.Request) (face.Reply, error) {
	h, err := face.Load[*hand.Hand](r)
	if err != nil {
		return face.Reply{}, err
	}
	if !h.Shown() || h.Phase == hand.Guessing {
		return face.Reply{}, play.Refusal("Not yet: a magician explains only after the reveal.")
	}
	return working(h.Rule, h.Laid, dealWith(h.Rule.Deck).Button("Deal me a hand")), nil
}
