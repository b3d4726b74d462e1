// Package piles performs Gergonne's trick, best known with 27 cards: a spectator
// says only which pile holds their card, and it ends up at the number they chose.
//
// The same answers identify the card, so one set of deals reads a whole room, and
// six deals of 27 cards find it even if one answer is a lie.
//
// Piles, slots and positions count from 0, with 0 on top. Piles keep the order in
// which they were dealt, as they do when dealt face up and turned over.
package piles

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// ErrRange is wrapped by every error about an impossible size, pile or number.
var ErrRange = errors.New("piles: out of range")

// Deal deals a deck round-robin into n piles. It panics if n is less than 1.
func Deal[T any](deck []T, n int) [][]T {
	if n < 1 {
		panic("piles: Deal needs at least one pile")
	}
	piles := make([][]T, n)
	for i, card := range deck {
		piles[i%n] = append(piles[i%n], card)
	}
	return piles
}

// Gather stacks piles into a new deck, with the chosen pile in the given slot and
// the others in order around it. It panics if chosen or slot is out of range.
func Gather[T any](piles [][]T, chosen, slot int) []T {
	others := slices.Delete(slices.Clone(piles), chosen, chosen+1)
	return slices.Concat(slices.Insert(others, slot, piles[chosen])...)
}

// Trick is the shape of a performance, which takes Piles^Rounds cards.
// The 27-card trick is Trick{Piles: 3, Rounds: 3}.
type Trick struct {
	Piles  int // at least 2
	Rounds int // at least 1
}

// Size returns the number of cards, or 0 if the shape is impossible or too large.
func (t Trick) Size() int {
	if t.Piles < 2 || t.Rounds < 1 {
		return 0
	}
	size := 1
	for range t.Rounds {
		if size > math.MaxInt/t.Piles {
			return 0
		}
		size *= t.Piles
	}
	return size
}

// Slots returns where to gather the spectator's pile in each round so that their
// card ends at number, counted from 1 as a spectator would. The slots are the
// digits of number − 1 in base Piles, units first.
func (t Trick) Slots(number int) ([]int, error) {
	if number < 1 || number > t.Size() {
		return nil, fmt.Errorf("%w: no card number %d in %d rounds of %d piles", ErrRange, number, t.Rounds, t.Piles)
	}
	slots := make([]int, t.Rounds)
	rest := number - 1
	for i := range slots {
		slots[i], rest = rest%t.Piles, rest/t.Piles
	}
	return slots, nil
}

// Identify returns the position in the starting deck of the card that lay in the
// given pile in each round. The answers are that position's digits, units first,
// however the piles were gathered: a gather changes only the leading digit.
func (t Trick) Identify(answers []int) (int, error) {
	if t.Size() == 0 || len(answers) != t.Rounds {
		return 0, fmt.Errorf("%w: %d answers to %d rounds of %d piles", ErrRange, len(answers), t.Rounds, t.Piles)
	}
	if err := checkAnswers(answers, t.Piles); err != nil {
		return 0, err
	}
	position := 0
	for _, pile := range slices.Backward(answers) {
		position = position*t.Piles + pile
	}
	return position, nil
}

func checkAnswers(answers []int, piles int) error {
	for _, pile := range answers {
		if pile < 0 || pile >= piles {
			return fmt.Errorf("%w: no pile %d among %d", ErrRange, pile, piles)
		}
	}
	return nil
}
