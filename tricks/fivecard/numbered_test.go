package fivecard_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fitchbot/fitch/tricks/fivecard"
)

func checkNumbered(t *testing.T, trick fivecard.Numbered, hand []int) {
	row, hidden, err := trick.Encode(nil, hand)
	named, decodeErr := trick.Decode(row)
	used := slices.Sorted(slices.Values(append(row, named)))
	if err != nil || decodeErr != nil || named != hidden || !slices.Equal(used, slices.Sorted(slices.Values(hand))) {
		t.Fatalf("%v: %v shows %v and hides %d (%v), read as %d (%v)", trick, hand, row, hidden, err, named, decodeErr)
	}
}

func TestLargestDeck(t *testing.T) {
	t.Parallel()
	// OEIS A030495, with 0 for the hand sizes out of range.
	for n, want := range []int{0, 1, 3, 8, 27, 124, 725, 5046, 40327, 0} {
		if got := fivecard.LargestDeck(n); got != want {
			t.Errorf("LargestDeck(%d) = %d, want %d", n, got, want)
		}
	}
}

func TestEveryHandOfTheSmallDecks(t *testing.T) {
	t.Parallel()
	for trick, want := range map[fivecard.Numbered]int{{2, 3}: 3, {3, 8}: 56, {4, 27}: 17550, {4, 10}: 210} {
		hands := 0
		eachHand(trick.DeckSize, trick.HandSize, func(hand []int) {
			checkNumbered(t, trick, hand)
			hands++
		})
		if hands != want {
			t.Errorf("%v has %d hands, want %d", trick, hands, want)
		}
	}
}

func TestSampledHandsOfTheLargeDecks(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(20, 2))
	for n := 5; n <= fivecard.MaxHandSize; n++ {
		trick := fivecard.Numbered{HandSize: n, DeckSize: fivecard.LargestDeck(n)}
		for range 5000 {
			var hand []int
			for len(hand) < n {
				if card := rng.IntN(trick.DeckSize); !slices.Contains(hand, card) {
					hand = append(hand, card)
				}
			}
			checkNumbered(t, trick, hand)
		}
	}
}

func TestNumberedRefusals(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		trick fivecard.Numbered
		row   []int
		want  error
	}{
		{fivecard.Numbered{}, nil, fivecard.ErrSize},
		{fivecard.Numbered{HandSize: 3, DeckSize: 9}, []int{0, 1}, fivecard.ErrSize},
		{fivecard.Numbered{HandSize: 3, DeckSize: 8}, []int{0}, fivecard.ErrSize},
		{fivecard.Numbered{HandSize: 3, DeckSize: 8}, []int{0, 8}, fivecard.ErrNotInDeck},
		{fivecard.Numbered{HandSize: 3, DeckSize: 8}, []int{1, 1}, fivecard.ErrDuplicate},
		{fivecard.Numbered{HandSize: 3, DeckSize: 6}, []int{4, 1}, fivecard.ErrNoCard},
	} {
		if _, err := c.trick.Decode(c.row); !errors.Is(err, c.want) {
			t.Errorf("%v: Decode(%v) gives %v, want %v", c.trick, c.row, err, c.want)
		}
	}
}
