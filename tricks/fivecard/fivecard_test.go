package fivecard_test

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fitchbot/fitch/tricks/cards"
	"github.com/fitchbot/fitch/tricks/fivecard"
)

var usual fivecard.Convention

func parse(t testing.TB, text string, n int) []cards.Card {
	t.Helper()
	parsed, err := cards.Parse(text, n)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// eachHand visits every set of n cards out of size, reusing one slice.
func eachHand(size, n int, visit func([]int)) {
	hand := make([]int, n)
	var fill func(place, from int)
	fill = func(place, from int) {
		if place == n {
			visit(hand)
			return
		}
		for hand[place] = from; hand[place] < size; hand[place]++ {
			fill(place+1, hand[place]+1)
		}
	}
	fill(0, 0)
}

func handOf(numbers []int) (hand fivecard.Hand) {
	for i := range hand {
		hand[i] = cards.Card(numbers[i])
	}
	return hand
}

func checkTrick(t *testing.T, rule fivecard.Convention, hand fivecard.Hand) {
	row, hidden, err := rule.Encode(hand)
	named, decodeErr := rule.Decode(row)
	used := fivecard.Hand{row[0], row[1], row[2], row[3], named}
	slices.Sort(used[:])
	slices.Sort(hand[:])
	if err != nil || decodeErr != nil || named != hidden || used != hand {
		t.Fatalf("%v: %v shows %v and hides %v (%v), read as %v (%v)", rule, hand, row, hidden, err, named, decodeErr)
	}
}

func TestEveryHand(t *testing.T) {
	if testing.Short() {
		t.Skip("exhaustive")
	}
	t.Parallel()
	hands, withChoice := 0, 0
	eachHand(52, 5, func(numbers []int) {
		checkTrick(t, usual, handOf(numbers))
		hands++
		if rows, _ := usual.Rows(handOf(numbers)); len(rows) > 1 {
			withChoice++
		}
	})
	if perMille := math.Round(1000 * float64(withChoice) / float64(hands)); hands != 2_598_960 || perMille != 736 {
		t.Errorf("%d hands, %v‰ with a choice of row; want 2598960 and 736‰", hands, perMille)
	}
}

func TestSampledConventions(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(19, 50))
	for range 2000 {
		rule := fivecard.Convention{
			SuitFirst: rng.IntN(2) == 0, AceHigh: rng.IntN(2) == 0, KeyIndex: rng.IntN(4),
			Suits: fivecard.SuitOrder(rng.IntN(24)), Orders: fivecard.Orders(rng.IntN(720)),
		}
		hand := handOf(rng.Perm(52))
		checkTrick(t, rule, hand)
		rows, _ := rule.Rows(hand)
		for _, row := range rows {
			if hidden, err := rule.Decode(row); err != nil || !slices.Contains(hand[:], hidden) {
				t.Fatalf("%v: row %v of %v gives %v, %v", rule, row, hand, hidden, err)
			}
		}
		var back fivecard.Convention
		data, _ := json.Marshal(rule)
		if err := json.Unmarshal(data, &back); err != nil || back != rule {
			t.Fatalf("%s reads back as %v, %v", data, back, err)
		}
	}
}

func TestPublishedRows(t *testing.T) {
	t.Parallel()
	for shown, want := range map[string]string{
		"7S QH 8C 3D":  "K♠", // Kleber, The Best Card Trick
		"10H QS JD 9D": "3♥", // MIT 6.042, Mathematics for Computer Science
		"3D 6S 3H 9H":  "6♦", // the rest: Code Golf Stack Exchange, question 165390
		"3C 6H 6C 2S":  "9♣",
		"QS 4S 3S 10S": "2♠",
		"AH AC AD AS":  "2♥",
	} {
		if got, err := usual.Decode(fivecard.Row(parse(t, shown, 4))); err != nil || got.String() != want {
			t.Errorf("Decode(%s) = %v, %v; want %s", shown, got, err, want)
		}
	}
}

func TestEachSettingChangesTheReading(t *testing.T) {
	t.Parallel()
	row := fivecard.Row(parse(t, "7S AH 8C 8D", 4))
	for text, want := range map[string]string{
		"compare=rank suits=CDHS ace=low orders=LMH,LHM,MLH,MHL,HLM,HML key=1":  "8♠",
		"compare=suit suits=CDHS ace=low orders=LMH,LHM,MLH,MHL,HLM,HML key=1":  "Q♠",
		"compare=rank suits=DHSC ace=low orders=LMH,LHM,MLH,MHL,HLM,HML key=1":  "9♠",
		"compare=rank suits=CDHS ace=high orders=LMH,LHM,MLH,MHL,HLM,HML key=1": "Q♠",
		"compare=rank suits=CDHS ace=low orders=HLM,HML,MLH,MHL,LMH,LHM key=1":  "Q♠",
		"compare=rank suits=CDHS ace=low orders=LMH,LHM,MLH,MHL,HLM,HML key=4":  "J♦",
	} {
		var rule fivecard.Convention
		if err := rule.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		if got, err := rule.Decode(row); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	decode := func(rule fivecard.Convention, row fivecard.Row) error {
		_, err := rule.Decode(row)
		return err
	}
	_, _, handErr := usual.Encode(fivecard.Hand{})
	var rule fivecard.Convention
	for _, c := range []struct{ got, want error }{
		{decode(usual, fivecard.Row{0, 1, 2, 3}), fivecard.ErrNoCard},
		{decode(usual, fivecard.Row{0, 1, 2, 2}), fivecard.ErrDuplicate},
		{decode(usual, fivecard.Row{0, 1, 2, 52}), fivecard.ErrNotInDeck},
		{decode(fivecard.Convention{KeyIndex: 4}, fivecard.Row{0, 1, 2, 3}), fivecard.ErrConvention},
		{handErr, fivecard.ErrDuplicate},
		{fivecard.Convention{Suits: 24}.Validate(), fivecard.ErrConvention},
		{fivecard.Convention{Orders: 720}.Validate(), fivecard.ErrConvention},
		{rule.UnmarshalText([]byte("compare=size suits=CDHS ace=low orders=LMH,LHM,MLH,MHL,HLM,HML key=1")), fivecard.ErrConvention},
		{rule.UnmarshalText(nil), fivecard.ErrConvention},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

func TestNoAllocation(t *testing.T) {
	hand, numbers := fivecard.Hand{3, 17, 25, 40, 51}, []int{3, 17, 25, 40, 123}
	trick, buffer := fivecard.Numbered{HandSize: 5, DeckSize: 124}, make([]int, 0, 4)
	allocations := testing.AllocsPerRun(100, func() {
		row, _, _ := usual.Encode(hand)
		_, err := usual.Decode(row)
		shown, _, _ := trick.Encode(buffer, numbers)
		if _, numberedErr := trick.Decode(shown); err != nil || numberedErr != nil {
			t.Fatal(err, numberedErr)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations, want none", allocations)
	}
}

func BenchmarkEncode(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		_, _, _ = usual.Encode(fivecard.Hand{3, 17, 25, 40, 51})
	}
}

func BenchmarkDecode(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		_, _ = usual.Decode(fivecard.Row{3, 17, 25, 40})
	}
}
