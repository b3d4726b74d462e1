package cards_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/fitchbot/fitch/tricks/cards"
)

func TestEveryCardIsReadFromItsOwnNames(t *testing.T) {
	t.Parallel()
	for _, card := range cards.Deck() {
		rank, suit := card.Rank(), card.Suit()
		if cards.New(rank, suit) != card {
			t.Errorf("New(%v, %v) is not %v", rank, suit, card)
		}
		for _, r := range []string{rank.String(), rank.Name()} {
			for _, s := range []string{suit.String(), suit.Name(), suit.Name()[:1], ":" + suit.Name() + ":"} {
				for _, text := range []string{r + s, s + r, r + " " + s, s + " " + r, r + " of " + s, strings.ToUpper(r + "-" + s)} {
					if got, err := cards.Parse(text, 1); err != nil || got[0] != card {
						t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, card)
					}
				}
			}
		}
	}
}

func TestJSONIsReadable(t *testing.T) {
	t.Parallel()
	hand := []cards.Card{cards.New(10, cards.Hearts), cards.New(cards.Ace, cards.Spades)}
	data, err := json.Marshal(hand)
	if err != nil || string(data) != `["10♥","A♠"]` {
		t.Fatalf("Marshal = %s, %v", data, err)
	}
	var back []cards.Card
	if err := json.Unmarshal(data, &back); err != nil || !slices.Equal(back, hand) {
		t.Errorf("Unmarshal = %v, %v", back, err)
	}
	if json.Unmarshal([]byte(`["11♥"]`), &back) == nil {
		t.Error("11♥ was read as a card")
	}
	if _, err := json.Marshal(cards.New(14, cards.Clubs)); err == nil {
		t.Error("rank 14 was written as a card")
	}
}
