// Package cards names the 52 playing cards and reads them as people type them.
package cards

import (
	"fmt"
	"strings"
)

// Suit is one of the four suits.
type Suit uint8

// The suits, in bridge order.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Rank is a card's value, from [Ace] (1) to [King] (13).
type Rank uint8

// The ranks that have no number on their face.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Card is a playing card: 0 to 12 are the clubs from ace to king, then come
// the diamonds, hearts and spades.
type Card uint8

const (
	deckSize = 52
	unknown  = "?"
)

var (
	suitSymbols = [...]string{"♣", "♦", "♥", "♠"}
	suitNames   = [...]string{"clubs", "diamonds", "hearts", "spades"}
	rankSymbols = [...]string{unknown, "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}
	rankNames   = [...]string{
		unknown, "ace", "two", "three", "four", "five", "six", "seven",
		"eight", "nine", "ten", "jack", "queen", "king",
	}
)

func label(labels []string, index uint8) string {
	if int(index) >= len(labels) {
		return unknown
	}
	return labels[index]
}

// String returns the suit's symbol, such as "♥".
func (s Suit) String() string { return label(suitSymbols[:], uint8(s)) }

// Name returns the suit in words, such as "hearts".
func (s Suit) Name() string { return label(suitNames[:], uint8(s)) }

// Red reports whether the suit is diamonds or hearts.
func (s Suit) Red() bool { return s == Diamonds || s == Hearts }

// String returns the rank as printed in a card's corner, such as "10" or "Q".
func (r Rank) String() string { return label(rankSymbols[:], uint8(r)) }

// Name returns the rank in words, such as "queen".
func (r Rank) Name() string { return label(rankNames[:], uint8(r)) }

// New returns the card of a rank and suit. If either is out of range, the
// card is not [Card.Valid].
func New(r Rank, s Suit) Card {
	if r < Ace || r > King || s > Spades {
		return deckSize
	}
	return Card(s)*Card(King) + Card(r-Ace)
}

// Valid reports whether c is one of the 52 cards.
func (c Card) Valid() bool { return c < deckSize }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c)%King + Ace }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c / Card(King)) }

// String returns the rank and the suit's symbol, such as "10♥".
func (c Card) String() string { return c.Rank().String() + c.Suit().String() }

// Name returns the card in words, such as "ten of hearts".
func (c Card) Name() string { return c.Rank().Name() + " of " + c.Suit().Name() }

// MarshalText writes the card as [Card.String] does.
func (c Card) MarshalText() ([]byte, error) {
	if !c.Valid() {
		return nil, fmt.Errorf("cards: no card has the number %d", uint8(c))
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads what [Card.MarshalText] writes.
func (c *Card) UnmarshalText(text []byte) error {
	for card := range Card(deckSize) {
		if card.String() == string(text) {
			*c = card
			return nil
		}
	}
	return fmt.Errorf("cards: %q is not a card such as 10♥", text)
}

// Deck returns the 52 cards in order, in a new slice.
func Deck() []Card {
	deck := make([]Card, deckSize)
	for i := range deck {
		deck[i] = Card(i)
	}
	return deck
}

// Join writes cards with a space between them.
func Join(cards []Card) string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}
