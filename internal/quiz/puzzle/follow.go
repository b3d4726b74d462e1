package puzzle

import (
	"fmt"
	"slices"

	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/explain"
	"github.com/fitchbot/fitch/internal/quiz/golf"
	"github.com/fitchbot/fitch/internal/quiz/typed"
	"github.com/fitchbot/fitch/tricks/shuffles"
)

// Follow tracks one card through some shuffles.
var Follow = register(Family{
	Kind: "follow", Name: "Follow the card",
	easy: []form{
		newForm("out", func(add adder) { journeys(add, follow, between(16, 30, 2), repeats(out, 3, 3)) }),
		newForm("in", func(add adder) { journeys(add, follow, between(16, 30, 2), repeats(in, 3, 3)) }),
		newForm("monge", func(add adder) { journeys(add, follow, between(14, 22, 2), repeats(monge, 3, 3)) }),
	},
	standard: []form{
		newForm("out", func(add adder) { journeys(add, follow, between(24, 60, 4), repeats(out, 5, 7)) }),
		newForm("odd", func(add adder) { journeys(add, follow, between(21, 55, 2), repeats(out, 5, 6)) }),
		newForm("monge", func(add adder) { journeys(add, follow, between(14, 32, 2), repeats(monge, 4, 5)) }),
		newForm("wrong-step", wrongSteps),
	},
	hard: []form{
		newForm("medley", func(add adder) { journeys(add, follow, []int{45, 52}, medleys(6)) }),
		newForm("marathon", marathons),
	},
})

const takeawayFollow = "A shuffle moves each card by a rule of its position alone, so you can follow one card and forget the rest."

// A journey is one card's way through some shuffles.
type journey struct {
	cards, from int
	moves       []shuffles.Move
}

func (j journey) path() []int { return shuffles.Follow(j.cards, j.from, j.moves...) }

func (j journey) key() string { return key(j.cards, j.from) + "-" + typed.Letters(j.moves) }

func (j journey) figure() quiz.Figure {
	return quiz.Figure{Path: &quiz.Path{Cards: j.cards, From: j.from, Moves: j.moves}}
}

// ends pictures the start and the target, and nothing between.
func (j journey) ends() quiz.Figure {
	return quiz.SpotsFigure(j.cards, "Find the way", quiz.Spot{Position: j.from, Name: "start"}, quiz.Spot{Position: last(j.path()), Name: "target"})
}

func repeats(m shuffles.Move, fewest, most int) [][]shuffles.Move {
	var routes [][]shuffles.Move
	for times := fewest; times <= most; times++ {
		routes = append(routes, repeat(m, times))
	}
	return routes
}

// journeys asks about every card of the decks that one of the routes keeps moving.
func journeys(add adder, ask func(journey) quiz.Question, decks []int, routes [][]shuffles.Move) {
	for _, cards := range decks {
		for _, moves := range routes {
			for from := 2; from < cards-1; from++ {
				if j := (journey{cards, from, moves}); !revisits(j.path()) {
					add(func() quiz.Question { return ask(j) })
				}
			}
		}
	}
}

func follow(j journey) quiz.Question {
	path := j.path()
	given := fmt.Sprintf("I give the deck **%s**.", explain.Times(len(j.moves), j.moves[0]))
	if len(explain.Distinct(j.moves)) > 1 {
		given = fmt.Sprintf("I give the deck these shuffles in turn: **%s**.", explain.Sequence(j.moves))
	}
	return quiz.Question{
		Key:     j.key(),
		Title:   "Follow the card",
		Text:    fmt.Sprintf("In a deck of **%d cards**, yours is at **position %d**. %s Where is your card now? %s", j.cards, j.from, given, explain.Counting),
		Example: example(j.cards, j.moves...),
		Format:  formatPosition,
		Figure:  spot("Before the shuffles", j.cards, j.from, "your card"),
		Hints: [2]string{
			explain.Rule(j.cards, j.moves...),
			fmt.Sprintf("The first %d shuffles take it %s.", len(path)/2, explain.Path(path[:len(path)/2+1])),
		},
		Solution: quiz.Solution{
			Answer:   fmt.Sprintf("position %d", last(path)),
			Idea:     idea(j.cards, j.moves...),
			Steps:    explain.Steps(j.cards, j.from, j.moves...),
			Figure:   j.figure(),
			Takeaway: takeawayFollow,
		},
		Marking: j.marking(),
	}
}

// marking takes the end of the path, and knows whose position any other is.
func (j journey) marking() quiz.Marking {
	path := j.path()
	m := quiz.PositionAnswer(j.cards, last(path))
	m.Responses = []quiz.Response{
		plainResponse("That is where your card began.", j.from),
		onTheWay("That is where your card is after shuffle {fact}.", path),
		j.origins("The card that ends at position {answer} began at position {fact}."),
	}
	return m
}

// onTheWay responds to the positions between the ends of a path, with the shuffle that leads to each.
func onTheWay(says string, path []int) quiz.Response {
	return numberResponse(says, path[1:len(path)-1], func(p int) (int, bool) { return slices.Index(path, p), true })
}

// origins responds to the last position of every other card, with its first.
func (j journey) origins(says string) quiz.Response {
	deck := shuffles.Apply(golf.Ordered(j.cards), j.moves...)
	return numberResponse(says, golf.Ordered(j.cards), func(p int) (int, bool) { return deck[p], deck[p] != j.from })
}

// medleys returns routes of in- and out-shuffles with a Monge shuffle after the second and another last but one.
func medleys(weaves int) [][]shuffles.Move {
	return each.Map(mixtures(weaves), func(route []shuffles.Move) []shuffles.Move {
		return slices.Concat(route[:2], repeat(monge, 1), route[2:weaves-1], repeat(monge, 1), route[weaves-1:])
	})
}

// marathons ask about far too many shuffles to follow, of decks that come back in order soon.
func marathons(add adder) {
	for cards := 20; cards <= 90; cards++ {
		period, _ := out.Period(cards)
		if period < 6 || period > 10 {
			continue
		}
		for from := 2; from < cards-1; from++ {
			for _, times := range []int{100, 365, 777, 1000} {
				if loop := (journey{cards, from, repeat(out, period)}); times%period > 2 && !revisits(loop.path()[1:]) {
					add(func() quiz.Question { return marathon(loop, times) })
				}
			}
		}
	}
}

func marathon(loop journey, times int) quiz.Question {
	period := len(loop.moves)
	q := follow(journey{loop.cards, loop.from, repeat(out, times%period)})
	q.Key, q.Title = key(loop.cards, loop.from, times), "The long night"
	q.Text = fmt.Sprintf("In a deck of **%d cards**, yours is at **position %d**. I can't sleep, and give the deck **%s**. Where is your card now? %s",
		loop.cards, loop.from, explain.Times(times, out), explain.Counting)
	q.Hints[1] = "Your card is back where it began within ten shuffles, and then it all happens again."
	q.Solution.Steps = []string{
		fmt.Sprintf("It is home after %d shuffles: %s", period, explain.Path(loop.path())),
		fmt.Sprintf("%d = %d × %d + %d, so only the last %[4]d count", times, times/period, period, times%period),
	}
	q.Solution.Takeaway = "Every card goes round a loop, so any number of shuffles comes down to its remainder."
	return q
}

// A slip is a path noted down wrongly: at one step the card was taken to wrap
// round at the size of the deck, and the later steps follow from that error.
type slip struct {
	journey
	step int
}

const slipPathLength = 8

func (s slip) noted() []int {
	right := s.path()
	return slices.Concat(right[:s.step], shuffles.Follow(s.cards, right[s.step]-1, s.moves[s.step:]...))
}

func wrongSteps(add adder) {
	for _, cards := range between(30, 60, 2) {
		for from := 2; from < cards-1; from++ {
			j := journey{cards, from, repeat(out, slipPathLength)}
			path := j.path()
			for step := 4; step < slipPathLength; step++ {
				s := slip{j, step}
				if wrapped := path[step] < path[step-1]; wrapped && !revisits(s.noted()) && !slices.Contains(s.noted(), path[step]) {
					add(s.ask)
				}
			}
		}
	}
}

func (s slip) ask() quiz.Question {
	noted, right := s.noted(), s.path()[s.step]
	upToSlip := s.moves[:s.step]
	steps := explain.Steps(s.cards, s.from, upToSlip...)
	steps[s.step-1] = fmt.Sprintf("%s, but my apprentice wrote %d, taking off %d", steps[s.step-1], noted[s.step], s.cards)
	marking := quiz.PositionAnswer(s.cards, right)
	marking.Responses = []quiz.Response{
		plainResponse("My apprentice wrote that one. I want the position that should have been written.", noted...),
		journey{s.cards, noted[s.step-1], s.moves[:1]}.origins("An out-shuffle brings a card to position {answer} only from position {fact}."),
	}
	return quiz.Question{
		Key:   key(s.cards, s.from, s.step),
		Title: "Find the wrong step",
		Text: fmt.Sprintf("My apprentice followed one card through **out-shuffles** of **%d cards**, and noted its positions:\n**%s**\n"+
			"One step is wrong, and the rest carry on from it. Where should that step have put the card? %s",
			s.cards, explain.Path(noted), explain.Counting),
		Example: example(s.cards, out),
		Format:  "The right position for that step, as a number.",
		Figure:  spot("Before the shuffles", s.cards, s.from, "the card"),
		Hints: [2]string{
			explain.Rule(s.cards, out),
			"A card from the bottom half always lands on an odd position. Look at the steps that wrap round.",
		},
		Solution: quiz.Solution{
			Answer: fmt.Sprintf("position %d", right),
			Idea: fmt.Sprintf("An out-shuffle doubles each position. The bottom card never moves, so positions wrap round at %d and not at %d.",
				s.cards-1, s.cards),
			Steps:    steps,
			Figure:   journey{s.cards, s.from, upToSlip}.figure(),
			Takeaway: "A card from the bottom half always lands on an odd position, so a slip in wrapping round shows at a glance.",
		},
		Marking: marking,
	}
}
