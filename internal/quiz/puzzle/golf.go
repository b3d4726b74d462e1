package puzzle

import (
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/golf"
)

const golfPar = 3

// The two forms of eight cards take alternate holes, so they share no route.
var golfForms = []form{
	newForm("scramble", func() []draft { return holes(8, func(i int, h golf.Hole) (golf.Hole, bool) { return h, i%2 == 0 }) }),
	newForm("sort", func() []draft {
		return holes(8, func(i int, h golf.Hole) (golf.Hole, bool) { return h.Backwards(), i%2 == 1 })
	}),
	newForm("odd", func() []draft { return holes(7, func(_ int, h golf.Hole) (golf.Hole, bool) { return h, true }) }),
}

func holes(cards int, choose func(int, golf.Hole) (golf.Hole, bool)) []draft {
	var drafts []draft
	for i, hole := range golf.Holes(cards, golfPar) {
		if hole, ok := choose(i, hole); ok {
			drafts = append(drafts, func() quiz.Question { return quiz.GolfQuestion(hole) })
		}
	}
	return drafts
}
