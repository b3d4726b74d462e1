package puzzle

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/explain"
	"github.com/fitchbot/fitch/internal/quiz/figure"
)

// Standing asks about the order of a down-under deal.
var Standing = register(Family{
	Kind: "standing", Name: "Last card standing", Short: true,
	takeaway: "Each pass keeps every other card, so the survivors stay evenly spaced and you need only track the first of them and a gap that doubles.",
	easy: []form{
		newForm("last", func(add adder) { lastCards(add, 9, 20) }),
		newForm("when", func(add adder) { lateCards(add, downUnder.askWhen, 11, 20, 2, 3) }),
		newForm("which", func(add adder) { lateCards(add, downUnder.askWhich, 11, 20, 2, 3) }),
	},
	standard: []form{
		newForm("last", func(add adder) { lastCards(add, 34, 104) }),
		newForm("when", func(add adder) { lateCards(add, downUnder.askWhen, 25, 52, 3, 4) }),
		newForm("which", func(add adder) { lateCards(add, downUnder.askWhich, 25, 52, 3, 4) }),
	},
	hard: []form{
		newForm("when", func(add adder) { lateCards(add, downUnder.askWhen, 70, 156, 4, 6) }),
		newForm("which", func(add adder) { lateCards(add, downUnder.askWhich, 70, 156, 4, 6) }),
	},
})

// downUnder is a deal in which cards go in turn to the table and under the deck.
type downUnder struct {
	Cards      int  `json:"cards"`
	UnderFirst bool `json:"underFirst,omitempty"`
}

type followedDeal struct {
	downUnder
	Position int `json:"position"`
}

var (
	downUnderFigure = figure.Register("down-under", func(d downUnder) art.Picture {
		return art.DownUnder(d.Cards, d.UnderFirst, fmt.Sprintf("%d cards, until none is left", d.Cards))
	})
	passesFigure = figure.Register("passes", func(f followedDeal) art.Picture {
		passes := f.passes()
		left := each.Map(passes[:passOf(passes, f.Position)+1], func(p pass) []int { return p.left })
		return art.Passes(f.Cards, left, f.Position, fmt.Sprintf("Position %d is dealt as card %d", f.Position, slices.Index(f.order(), f.Position)+1))
	})
)

// A pass is once through the cards that are left, by their first positions.
type pass struct{ left, dealt []int }

func (d downUnder) passes() (passes []pass) {
	down := !d.UnderFirst
	for left := between(0, d.Cards-1, 1); len(left) > 0; {
		p := pass{left: left}
		left = nil
		for _, position := range p.left {
			if down || len(p.left) == 1 {
				p.dealt = append(p.dealt, position)
			} else {
				left = append(left, position)
			}
			down = !down
		}
		passes = append(passes, p)
	}
	return passes
}

// order returns the positions in the order of their dealing.
func (d downUnder) order() []int {
	return slices.Concat(each.Map(d.passes(), func(p pass) []int { return p.dealt })...)
}

func passOf(passes []pass, position int) int {
	return slices.IndexFunc(passes, func(p pass) bool { return slices.Contains(p.dealt, position) })
}

func downUnders(fewest, most int) (deals []downUnder) {
	for cards := fewest; cards <= most; cards++ {
		deals = append(deals, downUnder{cards, false}, downUnder{cards, true})
	}
	return deals
}

func lastCards(add adder, fewest, most int) {
	for _, d := range downUnders(fewest, most) {
		if bits.OnesCount(uint(d.Cards)) > 1 {
			add(d.askLast)
		}
	}
}

// lateCards asks about the cards that are dealt from one pass to another, counting from 1.
func lateCards(add adder, ask func(d downUnder, position int) quiz.Question, fewest, most, firstPass, lastPass int) {
	for _, d := range downUnders(fewest, most) {
		for _, p := range d.passes()[firstPass-1 : lastPass] {
			for _, position := range p.dealt {
				add(func() quiz.Question { return ask(d, position) })
			}
		}
	}
}

// spaced is "1, 5, 9 … 33".
func spaced(positions []int) string {
	if len(positions) <= 5 {
		return explain.List(positions)
	}
	return fmt.Sprintf("%s … %d", explain.List(positions[:3]), last(positions))
}

// ask is the question whose answer is a position, with the working pass by pass.
func (d downUnder) ask(question string, position int) quiz.Question {
	story, tinyDeal, opening := "I hold **%d cards**. I **deal the top card** to the table, **put the next under** the deck, and repeat until all are dealt. %s %s", downUnder{5, d.UnderFirst}, "down"
	if d.UnderFirst {
		story, opening = "I hold **%d cards**. I **put the top card under** the deck, **deal the next** to the table, and repeat until all are dealt. %s %s", "under"
	}
	passes, order := d.passes(), d.order()
	var steps []string
	count := 0
	for i, p := range passes[:passOf(passes, position)+1] {
		if at := slices.Index(p.dealt, position); at >= 0 {
			steps = append(steps, fmt.Sprintf("Pass %d deals %s, so position %d is card %d + %d = %d", i+1, spaced(p.dealt[:at+1]), position, count, at+1, count+at+1))
			break
		}
		count += len(p.dealt)
		steps = append(steps, fmt.Sprintf("Pass %d deals %s, which makes %d on the table", i+1, spaced(p.dealt), count))
	}
	marking := quiz.PositionAnswer(d.Cards, position)
	marking.Otherwise = "That card is dealt in the very first pass through the deck."
	marking.Responses = []quiz.Response{numberResponse("Position {answer} is dealt as card number {fact}.", passes[1].left, func(p int) (int, bool) {
		return slices.Index(order, p) + 1, p != position
	})}
	q := quiz.Question{
		Key:     opening + "-" + key(d.Cards, position),
		Title:   "Down and under",
		Text:    fmt.Sprintf(story, d.Cards, question, explain.Counting),
		Example: fmt.Sprintf("Five cards `0 1 2 3 4`, top first, reach the table in the order `%s`.", explain.Deck(tinyDeal.order())),
		Format:  "The position at which that card began, as a number.",
		Figure:  downUnderFigure(d),
		Hints: [2]string{
			"Go once through the deck at a time, and note who is left. After a pass through an odd number of cards, the next pass opens with the other move.",
			fmt.Sprintf("The first pass leaves %s. The second opens by putting its first card under.", spaced(passes[1].left)),
		},
		Solution: quiz.Solution{
			Answer: fmt.Sprintf("position %d", position),
			Idea:   "Take it a pass at a time. Cards that go under keep their order, so each pass deals every other one of those that are left.",
			Steps:  steps,
			Figure: passesFigure(followedDeal{d, position}),
		},
		Marking: marking,
	}
	if passes[1].dealt[0] == passes[1].left[0] {
		q.Hints[1] = fmt.Sprintf("The first pass leaves %s. The second opens by dealing its first card.", spaced(passes[1].left))
	}
	if d.Cards < quiz.MaxChoices {
		q.Menus = []quiz.Menu{quiz.NumberMenu("Which position?", between(0, d.Cards-1, 1)...)}
	}
	return q
}

func (d downUnder) askWhich(position int) quiz.Question {
	return d.ask(fmt.Sprintf("Counting the cards as they reach the table, where did **number %d** begin?", slices.Index(d.order(), position)+1), position)
}

func (d downUnder) askWhen(position int) quiz.Question {
	q := d.ask(fmt.Sprintf("Yours begins at **position %d**. How many cards are on the table once it is dealt, itself included?", position), position)
	order := d.order()
	turn := slices.Index(order, position) + 1
	q.Format, q.Solution.Answer, q.Marking = formatCount, fmt.Sprintf("%d cards", turn), quiz.NumberAnswer(turn)
	q.Marking.Most, q.Marking.Otherwise = d.Cards, "That many are dealt in the first pass through the deck, and your card survives it."
	q.Marking.Responses = []quiz.Response{numberResponse("Card number {answer} on the table began at position {fact}.",
		between(len(d.passes()[0].dealt)+1, d.Cards, 1), func(n int) (int, bool) { return order[n-1], n != turn })}
	if q.Menus != nil {
		q.Menus = []quiz.Menu{quiz.NumberMenu("How many?", between(1, d.Cards, 1)...)}
	}
	return q
}

func (d downUnder) askLast() quiz.Question {
	position, power := last(d.order()), 1<<(bits.Len(uint(d.Cards))-1)
	spare := d.Cards - power
	q := d.ask("Where did the **last card to be dealt** begin?", position)
	q.Title = "Last card standing"
	q.Hints = [2]string{
		"Try it with 2, 4 and 8 cards. Which card is last each time?",
		fmt.Sprintf("Deal just until %d cards are left. Which are on the top and the bottom then?", power),
	}
	q.Solution.Idea = "With 2, 4, 8 or any power of two, every pass opens with a deal and ends with an under, so the bottom card is last."
	finish := "The bottom card is the one that has just gone under: position %d"
	if d.UnderFirst {
		q.Solution.Idea = "With 2, 4, 8 or any power of two, every pass opens by putting the same card under, so the top card is last."
		finish = "The top card is the next in line: position %d"
	}
	q.Solution.Steps = []string{
		fmt.Sprintf("The largest power of two that fits is %d, and %d − %[1]d = %[3]d", power, d.Cards, spare),
		fmt.Sprintf("Dealing %d and putting %[1]d under uses positions 0 to %d, and leaves %d cards", spare, 2*spare-1, power),
		fmt.Sprintf(finish, position),
	}
	q.Solution.Takeaway = "Deal until a power of two is left, and from there you know the last card without dealing another."
	return q
}
