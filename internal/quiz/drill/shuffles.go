package drill

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync"

	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/explain"
	"github.com/fitchbot/fitch/internal/quiz/golf"
	"github.com/fitchbot/fitch/internal/quiz/typed"
	"github.com/fitchbot/fitch/tricks/shuffles"
)

func (table) queenRule() (string, string) {
	return "Each shuffle weaves the two halves together: **out** keeps the top card on top, **in** makes it second.",
		"Tap where the queen ends up, counting the top as 0. One place off earns a little."
}

func (t table) queen() quiz.Question { return t.followQueen(2 + t.random.IntN(3)) }

// FollowQueen returns a [Queen] question with a chosen number of shuffles, from
// 2 to 4, so that a round can climb. Other numbers are moved into that range.
func FollowQueen(times int, random *rand.Rand) quiz.Question {
	return labelled(Queen, table{random: random}.followQueen(min(max(times, 2), 4)))
}

func (t table) followQueen(times int) quiz.Question {
	cards := 8 + 2*t.random.IntN(3)
	from, moves := 1+t.random.IntN(cards-2), t.weaves(times)
	path := shuffles.Follow(cards, from, moves...)
	q := follow(cards, from, moves)
	q.Title = "Follow the queen"
	q.Text = fmt.Sprintf("The queen is at **position %d** of **%d cards**. I shuffle **%s**. Where is she now? %s",
		from, cards, explain.Sequence(moves), explain.Counting)
	q.Figure = quiz.SpotsFigure(cards, "Before the shuffles", quiz.Spot{Position: from, Name: "queen"})
	q.Hints[1] = fmt.Sprintf("Before the last shuffle she is at position %d.", path[times-1])
	q.Marking.Near = []string{strconv.Itoa(path[times] - 1), strconv.Itoa(path[times] + 1)}
	return q
}

func (t table) weaves(times int) []shuffles.Move {
	moves := make([]shuffles.Move, times)
	for i := range moves {
		moves[i] = []shuffles.Move{shuffles.In, shuffles.Out}[t.random.IntN(2)]
	}
	return moves
}

func (table) nextRule() (string, string) {
	return "**Out** doubles a position, wrapping round at one less than the number of cards.",
		"**In** doubles it and adds 1, wrapping round at one more than the number of cards."
}

func (t table) next() quiz.Question {
	cards := 8 + 2*t.random.IntN(9)
	from, moves := 1+t.random.IntN(cards-2), t.weaves(1)
	q := follow(cards, from, moves)
	q.Title = "Where next?"
	q.Text = fmt.Sprintf("A card is at **position %d** of **%d cards**. Where is it after one **%s**? %s",
		from, cards, explain.Noun(moves[0]), explain.Counting)
	q.Hints[1] = fmt.Sprintf("Start from 2 × %d = %d.", from, 2*from)
	return q
}

// follow is what the questions about one card's path have in common.
func follow(cards, from int, moves []shuffles.Move) quiz.Question {
	// Smaller than any deck that is asked about, so the example answers nothing.
	const exampleCards = 6
	end := shuffles.Follow(cards, from, moves...)[len(moves)]
	return quiz.Question{
		Key:     fmt.Sprintf("%d-%d-%s", cards, from, typed.Letters(moves)),
		Example: explain.Example(exampleCards, moves...),
		Format:  "One position, as a number.",
		Menus:   []quiz.Menu{numberMenu("Which position?", 0, cards-1)},
		Figure:  quiz.SpotsFigure(cards, "Before the shuffle", quiz.Spot{Position: from, Name: "the card"}),
		Hints:   [2]string{explain.Rule(cards, moves...)},
		Solution: quiz.Solution{
			Answer: fmt.Sprintf("position %d", end),
			Idea:   explain.Doubling,
			Steps:  explain.Steps(cards, from, moves...),
			Figure: quiz.Figure{Path: &quiz.Path{Cards: cards, From: from, Moves: moves}},
		},
		Marking: quiz.PositionAnswer(cards, end),
	}
}

func (table) golfRule() (string, string) {
	return "Tap moves to turn the deck into the target. Undo is free.", "The fewest moves win, and par is the best there is."
}

func (t table) golf() quiz.Question { return t.golfAt(2 + t.random.IntN(2)) }

// GolfAt returns a [Golf] question at a chosen par, 2 or 3. Other numbers are
// moved into that range.
func GolfAt(par int, random *rand.Rand) quiz.Question {
	return labelled(Golf, table{random: random}.golfAt(min(max(par, 2), 3)))
}

var holesByPar = sync.OnceValue(func() map[int][]golf.Hole {
	return map[int][]golf.Hole{2: golf.Holes(8, 2), 3: golf.Holes(8, 3)}
})

func (t table) golfAt(par int) quiz.Question {
	holes := holesByPar()[par]
	return quiz.GolfQuestion(holes[t.random.IntN(len(holes))])
}
