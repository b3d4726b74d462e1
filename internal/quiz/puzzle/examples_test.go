package puzzle

import (
	"reflect"
	"strings"
	"testing"

	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/figure"
	"github.com/fitchbot/fitch/tricks/cards"
)

var (
	unevenPack = hand{9, 2, 8, 8}
	darkCase   = darkDraw{pack: unevenPack, question: worded("How many?"), failures: []failure{shortOf(unevenPack, 0, 8), shortOf(unevenPack, 1, 8)}}.ask()
	movedCase  = riffled{row: []cards.Rank{8, 2, 10, 11, 12, 13, 3, 9, 4, 5, 6, 1, 7}, moved: 9, suit: cards.Hearts}
)

func TestKnownCases(t *testing.T) {
	t.Parallel()
	for want, got := range map[string]string{
		"26 cards":     darkCase.Solution.Answer,
		"position 9":   downUnder{Cards: 13}.askLast().Solution.Answer,
		"position 7":   downUnder{Cards: 20}.askLast().Solution.Answer,
		"position 39":  downUnder{Cards: 52}.askLast().Solution.Answer,
		"Q 2 5 10 9 8": quiz.JoinRanks(newSpeller([]cards.Rank{10, 2, 5, cards.Queen, 8, 9}, cards.Hearts).packet),
		"The hearts hold two runs: `8 10 J Q K A` and `2 3 4 5 6 7`": movedCase.steps()[0],
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestResponsesTellWhatFollowsFromTheAnswer(t *testing.T) {
	t.Parallel()
	// 10 → 20 → 40 → 29 → 7, and 3 → 6 → 12 → 24 → 48.
	trip := journey{52, 10, repeat(out, 4)}
	for _, c := range []struct {
		q          quiz.Question
		text, want string
	}{
		{follow(trip), "40", "That is where your card is after shuffle 2."},
		{follow(trip), "48", "The card that ends at position 48 began at position 3."},
		{rewind(trip), "3", "A card that starts at position 3 ends at position 48."},
		{period(journey{52, 1, repeat(out, 8)}), "6", "After shuffle 6, the card from position 1 is at position 13."},
		{period(journey{52, 1, repeat(out, 8)}), "16", "It is back by then, but not for the first time."},
		{whichDeck(out, 8, []int{10, 18, 52}), "10, 52", "With 10 cards, the one from position 1 ends at position 4."},
		{whichDeck(out, 8, []int{10, 18, 52}), "52", "That leaves out at least one deck that comes back."},
		{homecoming(52, out, 2, []int{0, 17, 34, 51}), "0, 10", "The card from position 10 ends at position 40."},
		{darkCase, "23", "With 23 you could be left holding `♣×7 ♦×2 ♥×7 ♠×7`."},
		{downUnder{Cards: 13}.askLast(), "3", "Position 3 is dealt as card number 8."},
		{downUnder{Cards: 13}.askLast(), "4", "That card is dealt in the very first pass through the deck."},
	} {
		if got := c.q.Respond(c.text); got != c.want {
			t.Errorf("%s: %q gets %q, want %q", c.q.Title, c.text, got, c.want)
		}
	}
}

func TestAQuestionsPictureMarksNoAnswer(t *testing.T) {
	eachLevel(t, func(t *testing.T, kind Kind, level Level) {
		for _, q := range run(kind, level)[:3] {
			asked := figure.Draw(q.Figure)
			if strings.Contains(asked.Alt, "highlighted") || strings.Contains(asked.Alt, "The card is") || reflect.DeepEqual(q.Figure, q.Solution.Figure) {
				t.Errorf("%s is shown as %s: %q", q.Key, asked.Name, asked.Alt)
			}
		}
	})
}
