package rules

import (
	"errors"
	"slices"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/quiz/asked"
	"github.com/fitchbot/fitch/internal/quiz/cheney"
)

// mostDeals is ample: only the deck of 8, with its 28 pairs, is often dealt twice.
const mostDeals = 50

// deal draws a hand whose working would answer nothing that is open to a member.
func deal(t *play.Turn, who ids.User, rule cheney.Rule) ([]cheney.Card, error) {
	for range mostDeals {
		hand := rule.Deal(t.Rand)
		if open, err := t.Tx.Asked(asked.Hand(rule.Deck, hand), who, t.Place); err != nil || !open {
			return hand, err
		}
	}
	return nil, ErrNoSafeHand
}

// TakeHand deals a hand, or gives back the member's open one if that meets the terms and is not the one to replace:
// a private message is easily dismissed, and a button easily tapped twice.
func TakeHand(tx play.Tx, place play.Place, who ids.User, replace play.ID, terms Terms) (play.Session, error) {
	s, err := tx.Seated(place.Channel, who)
	if err != nil && !errors.Is(err, play.ErrNotFound) {
		return s, err
	}
	if open, ok := s.Game.(*Hand); ok && s.ID != replace && open.meets(terms) {
		return tx.Move(s.ID, func(g play.Game, t *play.Turn) error { return g.(*Hand).Touch(t, who) })
	}
	opening := play.Opening{Place: place, Seat: play.PersonalSeat, Owner: who}
	return tx.Start(opening, func(t *play.Turn) (play.Game, error) { return BeginHand(t, who, terms) })
}

func (h *Hand) meets(terms Terms) bool {
	return h.Rule.Deck == terms.Ruling.Deck &&
		(terms.Partner == 0 || h.HasMagician(terms.Partner)) &&
		(terms.Cards == nil || slices.Equal(h.Cards, terms.Cards))
}
