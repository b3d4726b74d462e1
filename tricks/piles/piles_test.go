package piles_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fitchbot/fitch/tricks/piles"
)

var classic = piles.Trick{Piles: 3, Rounds: 3}

func positions(n int) []int {
	deck := make([]int, n)
	for i := range deck {
		deck[i] = i
	}
	return deck
}

func pileOf(dealt [][]int, card int) int {
	return slices.IndexFunc(dealt, func(pile []int) bool { return slices.Contains(pile, card) })
}

// perform returns the number, from 1, at which the card ends.
func perform(size, pileCount, card int, slots []int) int {
	deck := positions(size)
	for _, slot := range slots {
		dealt := piles.Deal(deck, pileCount)
		deck = piles.Gather(dealt, pileOf(dealt, card), slot)
	}
	return slices.Index(deck, card) + 1
}

func TestEveryCardReachesEveryNumber(t *testing.T) {
	t.Parallel()
	for _, trick := range []piles.Trick{classic, {2, 1}, {2, 5}, {4, 3}, {5, 2}, {3, 4}} {
		for number := 1; number <= trick.Size(); number++ {
			slots, err := trick.Slots(number)
			if err != nil {
				t.Fatal(err)
			}
			for card := range trick.Size() {
				if got := perform(trick.Size(), trick.Piles, card, slots); got != number {
					t.Fatalf("%v: card %d ends at %d, want %d", trick, card, got, number)
				}
			}
		}
	}
}

func TestPublishedPositions(t *testing.T) {
	t.Parallel()
	// OEIS A264386: the final number for each sequence of slots, in dictionary order.
	table := []int{1, 10, 19, 4, 13, 22, 7, 16, 25, 2, 11, 20, 5, 14, 23, 8, 17, 26, 3, 12, 21, 6, 15, 24, 9, 18, 27}
	for i, number := range table {
		want := []int{i / 9, i / 3 % 3, i % 3}
		if got, err := classic.Slots(number); err != nil || !slices.Equal(got, want) {
			t.Errorf("Slots(%d) = %v, %v; want %v", number, got, err, want)
		}
	}
	for card := range 21 {
		if got := perform(21, 3, card, []int{1, 1, 1}); got != 11 {
			t.Errorf("21-card trick: card %d ends at %d, want 11", card, got)
		}
	}
}

func TestIdentifyReadsARoomUnderAnyGathers(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(27, 3))
	for _, trick := range []piles.Trick{classic, {2, 4}, {4, 3}} {
		for range 100 {
			deck, answers := positions(trick.Size()), make([][]int, trick.Size())
			for range trick.Rounds {
				dealt := piles.Deal(deck, trick.Piles)
				for card := range answers {
					answers[card] = append(answers[card], pileOf(dealt, card))
				}
				rng.Shuffle(len(dealt), func(i, j int) { dealt[i], dealt[j] = dealt[j], dealt[i] })
				deck = slices.Concat(dealt...)
			}
			for card := range answers {
				if got, err := trick.Identify(answers[card]); err != nil || got != card {
					t.Fatalf("%v: Identify(%v) = %d, %v; want %d", trick, answers[card], got, err, card)
				}
			}
		}
	}
}

func TestImpossibleRequestsAreRefused(t *testing.T) {
	t.Parallel()
	errOf := func(_ any, err error) error { return err }
	_, _, liarErr := piles.CatchLiar([6]int{0, 0, 0, 0, 0, 3})
	for name, err := range map[string]error{
		"number 0":       errOf(classic.Slots(0)),
		"number 28":      errOf(classic.Slots(28)),
		"one pile":       errOf(piles.Trick{Piles: 1, Rounds: 3}.Slots(1)),
		"overflow":       errOf(piles.Trick{Piles: 10, Rounds: 30}.Slots(1)),
		"zero trick":     errOf(piles.Trick{}.Identify(nil)),
		"missing answer": errOf(classic.Identify([]int{0, 1})),
		"no such pile":   errOf(classic.Identify([]int{0, 1, -1})),
		"liar's pile":    liarErr,
	} {
		if !errors.Is(err, piles.ErrRange) {
			t.Errorf("%s: got %v, want ErrRange", name, err)
		}
	}
}

func TestEverySingleLieIsCaught(t *testing.T) {
	t.Parallel()
	for card := range piles.LiarCards {
		var truth [piles.LiarQuestions]int
		for question := range truth {
			dealt := piles.LiarDeal(positions(piles.LiarCards), question)
			if truth[question] = pileOf(dealt, card); len(dealt[truth[question]]) != 9 {
				t.Fatalf("question %d deals %v, want nine to a pile", question, dealt)
			}
		}
		for question := range truth {
			for answer := range 3 {
				answers, wantLie := truth, question
				if answers[question] = answer; answers == truth {
					wantLie = piles.NoLie
				}
				if got, lie, err := piles.CatchLiar(answers); got != card || lie != wantLie || err != nil {
					t.Fatalf("CatchLiar(%v) = %d, %d, %v; want %d, %d", answers, got, lie, err, card, wantLie)
				}
			}
		}
	}
}

func TestOnly351AnswerPatternsDecode(t *testing.T) {
	t.Parallel()
	decoded := 0
	for n := range 729 {
		_, _, err := piles.CatchLiar([6]int{n % 3, n / 3 % 3, n / 9 % 3, n / 27 % 3, n / 81 % 3, n / 243})
		if err == nil {
			decoded++
		} else if !errors.Is(err, piles.ErrTooManyLies) {
			t.Fatal(err)
		}
	}
	if decoded != 351 {
		t.Errorf("%d patterns decode, want 351", decoded)
	}
}
