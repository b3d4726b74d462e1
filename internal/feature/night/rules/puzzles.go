package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/puzzle"
)

const puzzlePrefix = "puzzle-"

// tooTall takes two screens of a phone, which is no fun against a clock.
const tooTall puzzle.Kind = "witness"

// ShortPuzzles are the families of daily puzzle that are acts too, by their skills. Golf has an act of its own.
func ShortPuzzles() map[quiz.Skill]puzzle.Family {
	short := map[quiz.Skill]puzzle.Family{}
	for _, family := range puzzle.Families() {
		if family.Short && family.Kind != puzzle.Golf {
			short[puzzlePrefix+quiz.Skill(family.Kind)] = family
		}
	}
	return short
}

func init() {
	short := ShortPuzzles()
	for _, skill := range slices.Sorted(maps.Keys(short)) {
		register[shortPuzzle](skill)
		if short[skill].Kind != tooTall {
			bill(Billing{Skills: []quiz.Skill{skill}, Slot: Quick})
		}
	}
}

type shortPuzzle struct{ plainAct }

func (shortPuzzle) Terms() Terms { return Terms{Long: true, LeastRight: RightPoints} }

func (shortPuzzle) Open(n *Night, t *play.Turn, round *Round) {
	kind := puzzle.Kind(strings.TrimPrefix(string(round.Skill), puzzlePrefix))
	round.Question = n.fresh(func() quiz.Question { return puzzle.Any(t.Rand, kind, puzzle.Easy) })
}
