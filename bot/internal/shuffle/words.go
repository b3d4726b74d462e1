package shuffle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/explain"
	"github.com/fitchbot/fitch/internal/quiz/figure"
	"github.com/fitchbot/fitch/tricks/shuffles"
)

// shortened marks every place where something was left out.
func shortened(format string, args ...any) string {
	return "*Shortened: " + fmt.Sprintf(format, args...) + ".*"
}

// chain is "10 → 20 → 40", with the middle left out of more than most numbers, and a note if it was.
func chain(numbers []int, most int) (text, note string) {
	const head, tail = 12, 3
	if len(numbers) <= most {
		return explain.Path(numbers), ""
	}
	return explain.Path(numbers[:head]) + " → … → " + explain.Path(numbers[len(numbers)-tail:]),
		shortened("the first %d and the last %d of %d", head, tail, len(numbers))
}

func pathLines(path []int) string {
	text, note := chain(path, 130)
	return face.Join(face.Labelled("Path", text), note)
}

// mostSums is enough for every step of any route.
const mostSums = 20

// sums is the rule for each kind of shuffle in moves, then the arithmetic of a card's path.
func sums(cards, from int, moves []shuffles.Move) string {
	shown, note := moves, ""
	if len(moves) > mostSums {
		shown = moves[:mostSums/2]
		note = shortened("the first %d sums of %d", len(shown), len(moves))
	}
	return face.Join(explain.Rule(cards, slices.Compact(slices.Clone(moves))...), "- "+strings.Join(explain.Steps(cards, from, shown...), "\n- "), note)
}

func pathPicture(cards, from int, moves []shuffles.Move) art.Picture {
	if cards > mostDrawn {
		return art.Picture{}
	}
	return figure.Draw(quiz.Figure{Path: &quiz.Path{Cards: cards, From: from, Moves: moves}})
}
