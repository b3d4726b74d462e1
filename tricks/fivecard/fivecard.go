// Package fivecard performs Fitch Cheney's five-card trick: an assistant shows
// four of any five cards, and from their order the magician names the fifth.
//
// Five cards in four suits always hold a pair of one suit. Counting upwards and
// on from king to ace, one of that pair reaches the other within six ranks. The
// start of the count is shown as the key card and its end is hidden. The three
// cards left have six orders, one for each length of the count.
//
// [Convention] does this with playing cards. [Numbered] does the same for other
// hand sizes, with the largest decks for which that is possible.
package fivecard

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fitchbot/fitch/tricks/cards"
)

// The reasons for which a hand or a row is refused.
var (
	ErrConvention = errors.New("fivecard: invalid convention")
	ErrSize       = errors.New("fivecard: wrong number of cards")
	ErrNotInDeck  = errors.New("fivecard: a card is not in the deck")
	ErrDuplicate  = errors.New("fivecard: a card is there twice")
	ErrNoCard     = errors.New("fivecard: the row signals no card that could be hidden")
)

const (
	clock    = int(cards.King)
	maxSteps = 6
)

// Hand is the five cards that the assistant sees, in any order.
type Hand [5]cards.Card

// Row is the four cards that the magician sees, from left to right.
type Row [4]cards.Card

// Reading is the magician's working for a row.
type Reading struct {
	Key     cards.Card // gives the suit and the start on the clock
	Pattern Pattern    // the order of the other three cards
	Steps   int        // what the pattern signals, 1 to 6
	Hidden  cards.Card // the card that many steps after the key
}

// Steps counts forward on the clock from one rank to another: 0 to 12.
func Steps(from, to cards.Rank) int { return (int(to) - int(from) + clock) % clock }

// Compare orders two cards from low to high, as [slices.SortFunc] expects.
func (c Convention) Compare(a, b cards.Card) int { return cmp.Compare(c.height(a), c.height(b)) }

func (c Convention) height(card cards.Card) int {
	rank := int(card.Rank() - cards.Ace)
	if c.AceHigh {
		rank = (rank + clock - 1) % clock
	}
	suits := c.Suits.LowToHigh()
	suit := slices.Index(suits[:], card.Suit())
	if c.SuitFirst {
		return suit*clock + rank
	}
	return rank*len(suits) + suit
}

func (c Convention) check(given []cards.Card) error {
	for _, card := range given {
		if !card.Valid() {
			return ErrNotInDeck
		}
	}
	if repeats(given) {
		return ErrDuplicate
	}
	return c.Validate()
}

// Encode is the assistant: it returns a row to show and the card to hide.
// It does not allocate.
func (c Convention) Encode(hand Hand) (row Row, hidden cards.Card, err error) {
	if err := c.check(hand[:]); err != nil {
		return Row{}, 0, err
	}
	for _, key := range hand {
		for _, hidden := range hand {
			if signals(key, hidden) {
				return c.lay(hand, key, hidden), hidden, nil
			}
		}
	}
	panic("fivecard: five different cards with no two of a suit")
}

// Rows returns every row that works for a hand: one for each pair of a suit.
func (c Convention) Rows(hand Hand) ([]Row, error) {
	if err := c.check(hand[:]); err != nil {
		return nil, err
	}
	var rows []Row
	for _, key := range hand {
		for _, hidden := range hand {
			if signals(key, hidden) {
				rows = append(rows, c.lay(hand, key, hidden))
			}
		}
	}
	return rows, nil
}

func signals(key, hidden cards.Card) bool {
	return key != hidden && key.Suit() == hidden.Suit() && Steps(key.Rank(), hidden.Rank()) <= maxSteps
}

func (c Convention) lay(hand Hand, key, hidden cards.Card) (row Row) {
	others := row[:0]
	for _, card := range hand {
		if card != key && card != hidden {
			others = append(others, card)
		}
	}
	slices.SortFunc(others, c.Compare)
	permute(others, int(c.Orders.Patterns()[Steps(key.Rank(), hidden.Rank())-1]))
	copy(row[c.KeyIndex+1:], others[c.KeyIndex:])
	row[c.KeyIndex] = key
	return row
}

// Decode is the magician: it names the hidden card from the row alone. A row
// that signals one of its own cards is an assistant's slip, and gives
// [ErrNoCard]. Decode does not allocate.
func (c Convention) Decode(row Row) (cards.Card, error) {
	reading, err := c.Read(row)
	if err != nil {
		return 0, err
	}
	if slices.Contains(row[:], reading.Hidden) {
		return 0, ErrNoCard
	}
	return reading.Hidden, nil
}

// Read shows the working behind [Convention.Decode], also for a row that
// signals one of its own cards.
func (c Convention) Read(row Row) (Reading, error) {
	if err := c.check(row[:]); err != nil {
		return Reading{}, err
	}
	heights := make([]int, 0, len(row))
	for i, card := range row {
		if i != c.KeyIndex {
			heights = append(heights, c.height(card))
		}
	}
	key, pattern, patterns := row[c.KeyIndex], Pattern(orderOf(heights)), c.Orders.Patterns()
	steps := slices.Index(patterns[:], pattern) + 1
	rank := (key.Rank()-cards.Ace+cards.Rank(steps))%cards.King + cards.Ace
	return Reading{Key: key, Pattern: pattern, Steps: steps, Hidden: cards.New(rank, key.Suit())}, nil
}
