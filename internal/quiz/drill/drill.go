// Package drill makes the quick questions of game night and the lessons. Each
// can be answered by tapping.
package drill

import (
	"fmt"
	"math/rand/v2"

	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/golf"
	"github.com/fitchbot/fitch/tricks/fivecard"
)

// The skills.
const (
	Suit       quiz.Skill = "suit"        // name the hidden card's suit
	Clock      quiz.Skill = "clock"       // count given steps on the clock
	Marked     quiz.Skill = "marked"      // read the steps from cards marked low, middle, high
	Row        quiz.Skill = "row"         // name the fifth from a bare row
	ReadOrder  quiz.Skill = "read-order"  // read the steps from three unmarked cards
	LayOrder   quiz.Skill = "lay-order"   // lay three cards to signal given steps
	Pair       quiz.Skill = "pair"        // find a suit that a hand has twice
	Hide       quiz.Skill = "hide"        // choose the card to hide
	Hand       quiz.Skill = "hand"        // turn a whole hand into a row
	TopUp      quiz.Skill = "top-up"      // top up the sum of a row of 124 cards
	LargeOrder quiz.Skill = "large-order" // find the order number of such a row
	LargeHide  quiz.Skill = "large-hide"  // choose which of five such cards to hide
	LargeLay   quiz.Skill = "large-lay"   // lay the other four
	LargeRow   quiz.Skill = "large-row"   // name the fifth of 124 cards
	Landing    quiz.Skill = "landing"     // turn three gathers into their number
	Gathers    quiz.Skill = "gathers"     // turn a number into its three gathers
	Next       quiz.Skill = "next"        // find a card's next position
	Send       quiz.Skill = "send-top"    // send the top card to a position
	Queen      quiz.Skill = "queen"       // follow the queen through a few shuffles
	Golf       quiz.Skill = "golf"        // shuffle golf at par 2 or 3
)

// Skills returns every skill that [New] takes.
func Skills() []quiz.Skill {
	return []quiz.Skill{Suit, Clock, Marked, Row, ReadOrder, LayOrder, Pair, Hide, Hand, TopUp, LargeOrder, LargeHide, LargeLay, LargeRow, Landing, Gathers, Next, Send, Queen, Golf}
}

// FifthLevels returns the levels of "name the fifth", easiest first.
func FifthLevels() []quiz.Skill { return []quiz.Skill{Suit, Clock, Marked, Row} }

// A table is what questions are made from: chance, and the five-card rule in force.
type table struct {
	random     *rand.Rand
	convention fivecard.Convention
}

type drill struct {
	ask  func(table) quiz.Question
	rule func(table) (first, second string)
}

var drills = map[quiz.Skill]drill{
	Suit:       {table.suit, table.suitRule},
	Clock:      {table.clock, table.clockRule},
	Marked:     {table.marked, table.markedRule},
	Row:        {table.row, table.rowRule},
	ReadOrder:  {table.readOrder, table.orderRule},
	LayOrder:   {table.layOrder, table.orderRule},
	Pair:       {table.pair, table.pairRule},
	Hide:       {table.hide, table.hideRule},
	Hand:       {table.hand, table.handRule},
	TopUp:      {table.topUp, table.topUpRule},
	LargeOrder: {table.largeOrder, table.largeOrderRule},
	LargeHide:  {table.largeHide, table.largeHideRule},
	LargeLay:   {table.largeLay, table.largeLayRule},
	Landing:    {table.landing, table.landingRule},
	Send:       {table.send, table.sendRule},
	LargeRow:   {table.largeRow, table.largeRowRule},
	Gathers:    {table.gathers, table.gathersRule},
	Next:       {table.next, table.nextRule},
	Queen:      {table.queen, table.queenRule},
	Golf:       {table.golf, table.golfRule},
}

func lookUp(skill quiz.Skill) drill {
	d, ok := drills[skill]
	if !ok {
		panic(fmt.Sprintf("drill: unknown skill %q", skill))
	}
	return d
}

// New returns a random question. Only the five-card skills heed the convention,
// which must be valid. It panics on a skill that is not among [Skills].
func New(skill quiz.Skill, convention fivecard.Convention, random *rand.Rand) quiz.Question {
	return labelled(skill, lookUp(skill).ask(table{random, convention}))
}

// Rule states a skill in two lines, for the head of a round.
func Rule(skill quiz.Skill, convention fivecard.Convention) string {
	first, second := lookUp(skill).rule(table{convention: convention})
	return first + "\n" + second
}

func labelled(skill quiz.Skill, q quiz.Question) quiz.Question {
	q.Skill, q.Form = skill, "drill"
	q.Key = string(skill) + "/" + q.Key
	return q
}

// numberMenu offers every number of a range, so the choices say nothing of the answer.
func numberMenu(prompt string, first, last int) quiz.Menu {
	return quiz.NumberMenu(prompt, golf.Ordered(last + 1)[first:]...)
}

// runMenu offers ten numbers in a row, with the answer anywhere among them, from a range too long for a phone.
func (t table) runMenu(prompt string, answer, first, last int) quiz.Menu {
	const run = 10
	start := min(max(answer-t.random.IntN(run), first), last-run+1)
	return numberMenu(prompt, start, start+run-1)
}
