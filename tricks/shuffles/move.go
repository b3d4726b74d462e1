// Package shuffles works out where perfect shuffles take cards.
//
// Positions count from 0, the top card. A deck holds from [MinCards] to
// [MaxCards] cards, even or odd. Functions panic on any other deck, or on a
// position outside it, as a slice does.
package shuffles

import (
	"fmt"
	"slices"
)

// The smallest and the largest deck.
const (
	MinCards = 2
	MaxCards = 1_000_000
)

// A Move is a fixed way to rearrange a deck. The zero Move is not valid.
type Move int

const (
	// Out cuts the deck in half and interleaves the halves so that the top card
	// stays on top. In an odd deck the top half is the larger.
	Out Move = iota + 1
	// In interleaves the halves so that the top card goes second. In an odd deck
	// the top half is the smaller.
	In
	// Monge passes the cards to the other hand one by one: the second over the
	// first, the third under, the fourth over, and so on.
	Monge
	// Cut takes the top card to the bottom.
	Cut
	// DownUnder deals the top card onto a pile, puts the next under the deck, and
	// repeats until the pile holds every card.
	DownUnder
)

var names = [...]string{Out: "out", In: "in", Monge: "monge", Cut: "cut", DownUnder: "down-under"}

func (m Move) valid() bool { return m >= Out && m <= DownUnder }

// String returns "out", "in", "monge", "cut" or "down-under".
func (m Move) String() string {
	if !m.valid() {
		return fmt.Sprintf("Move(%d)", int(m))
	}
	return names[m]
}

// MarshalText encodes the move as its [Move.String].
func (m Move) MarshalText() ([]byte, error) {
	if !m.valid() {
		return nil, m.unknown()
	}
	return []byte(names[m]), nil
}

// UnmarshalText reads what [Move.MarshalText] writes.
func (m *Move) UnmarshalText(text []byte) error {
	i := slices.Index(names[:], string(text))
	if i < int(Out) {
		return fmt.Errorf("shuffles: no move is called %q", text)
	}
	*m = Move(i)
	return nil
}

func (m Move) unknown() error { return fmt.Errorf("shuffles: unknown move %d", int(m)) }

func mustCheck(cards int, positions ...int) {
	if cards < MinCards || cards > MaxCards {
		panic(fmt.Sprintf("shuffles: a deck holds %d to %d cards, not %d", MinCards, MaxCards, cards))
	}
	for _, p := range positions {
		if p < 0 || p >= cards {
			panic(fmt.Sprintf("shuffles: a deck of %d cards has positions 0 to %d, not %d", cards, cards-1, p))
		}
	}
}

// Next returns where the move takes the card at position.
func (m Move) Next(cards, position int) int {
	mustCheck(cards, position)
	return m.next(cards, position)
}

func (m Move) next(cards, p int) int {
	switch m {
	case Out:
		if top := (cards + 1) / 2; p >= top {
			return 2*(p-top) + 1
		}
		return 2 * p
	case In:
		if top := cards / 2; p >= top {
			return 2 * (p - top)
		}
		return 2*p + 1
	case Monge:
		if p%2 == 1 {
			return cards/2 - (p+1)/2
		}
		return cards/2 + p/2
	case Cut:
		return (p + cards - 1) % cards
	case DownUnder:
		return cards - 1 - turnDealt(cards, p)
	}
	panic(m.unknown())
}

// Previous returns where the card now at position was before the move.
func (m Move) Previous(cards, position int) int {
	mustCheck(cards, position)
	switch m {
	case Out:
		return position/2 + position%2*((cards+1)/2)
	case In:
		return position/2 + (1-position%2)*(cards/2)
	case Monge:
		if position < cards/2 {
			return 2*(cards/2-position) - 1
		}
		return 2 * (position - cards/2)
	case Cut:
		return (position + 1) % cards
	case DownUnder:
		return dealtAtTurn(cards, cards-1-position, 0)
	}
	panic(m.unknown())
}

// turnDealt returns how many cards DownUnder deals before the one at p. Each
// pass through the deck deals every other card, starting at position first.
func turnDealt(cards, p int) int {
	turn, first := 0, 0
	for p&1 != first {
		dealt := (cards + 1 - first) >> 1
		turn, p = turn+dealt, p>>1
		cards, first = cards-dealt, (first+cards)&1
	}
	return turn + p>>1
}

// dealtAtTurn is the inverse of turnDealt.
func dealtAtTurn(cards, turn, first int) int {
	dealt := (cards + 1 - first) / 2
	if turn < dealt {
		return 2*turn + first
	}
	return 2*dealtAtTurn(cards-dealt, turn-dealt, (first+cards)%2) + 1 - first
}

// Apply returns a copy of deck, top card first, after the moves.
func Apply[Card any](deck []Card, moves ...Move) []Card {
	mustCheck(len(deck))
	deck = slices.Clone(deck)
	spare := make([]Card, len(deck))
	for _, m := range moves {
		for p, card := range deck {
			spare[m.next(len(deck), p)] = card
		}
		deck, spare = spare, deck
	}
	return deck
}

// Follow returns the path of the card at position: its start, then where it is
// after each move.
func Follow(cards, position int, moves ...Move) []int {
	mustCheck(cards, position)
	path := append(make([]int, 0, len(moves)+1), position)
	for _, m := range moves {
		position = m.next(cards, position)
		path = append(path, position)
	}
	return path
}
