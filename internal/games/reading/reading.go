// Package reading is the rules of the 27-card trick: for one mind, for a liar and for a whole room.
// No game here is ever told a card. It hears only piles, which count from 0, as deals do.
package reading

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/tricks/cards"
	"github.com/fitchbot/fitch/tricks/piles"
)

const (
	// Cards is the size of the deck.
	Cards = 27
	// Deals is how many answers name a card, when none is a lie.
	Deals = 3
)

var trick = piles.Trick{Piles: play.Choices, Rounds: Deals}

// Piles are the cards of one deal.
type Piles = [play.Choices][]cards.Card

func shuffled(random *rand.Rand) []cards.Card {
	deck := cards.Deck()
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return slices.Clip(deck[:Cards])
}

func dealOut(deck []cards.Card) Piles { return Piles(piles.Deal(deck, play.Choices)) }

// pileNames writes piles as a player knows them: "2, 1, 3".
func pileNames(answers []int) string {
	names := make([]string, len(answers))
	for i, pile := range answers {
		names[i] = "none"
		if pile != NoPile {
			names[i] = strconv.Itoa(pile + 1)
		}
	}
	return strings.Join(names, ", ")
}
