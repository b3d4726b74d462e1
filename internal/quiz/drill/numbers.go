package drill

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fitchbot/fitch/internal/cheney"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/tricks/piles"
)

const largeDeck = 124

func (table) largeRowRule() (string, string) {
	return "Take the row's order number (0 to 23) times 5, and add what tops its sum up to a multiple of 5.",
		"Then count that far from 0, skipping the cards that are shown."
}

func (t table) largeRow() quiz.Question {
	rule := cheney.Rule{Deck: largeDeck}
	hand := rule.Deal(t.random)
	row, card := rule.Encode(hand, t.random)
	shown, hidden := convert[int](row), int(card)
	working := strings.Split(rule.Working(row), "\n")

	// 124 choices do not fit on one menu, so the answer is tapped as tens, then units.
	tens := numberMenu("Which range is it in?", 0, largeDeck/10)
	for i := range tens.Choices {
		tens.Choices[i].Label = fmt.Sprintf("%d–%d", 10*i, min(10*i+9, largeDeck-1))
	}
	return quiz.Question{
		Key:     rule.Names(row),
		Title:   "Name the fifth of 124",
		Text:    "Shown: " + rule.Names(row) + "\nWhich card is hidden?",
		Example: rule.Crib(hand),
		Format:  "A number from 0 to 123.",
		Menus:   []quiz.Menu{tens, numberMenu("What is its last digit?", 0, 9)},
		Figure:  quiz.Figure{Numbers: &quiz.Numbers{Shown: shown}},
		Hints:   [2]string(working),
		Solution: quiz.Solution{
			Answer: strconv.Itoa(hidden),
			Idea:   "Of the 120 cards you can't see, the sum leaves one in five. That is 24 cards, and four cards have just 24 orders.",
			Steps:  working,
			Figure: quiz.Figure{Numbers: &quiz.Numbers{Shown: shown, Hidden: &hidden}},
		},
		Marking: quiz.PositionAnswer(largeDeck, hidden),
	}
}

var slotNames = []string{"top", "middle", "bottom"}

func (table) gathersRule() (string, string) {
	return "Take 1 from the number, and split the rest into ones, threes and nines: 0, 1 or 2 of each.",
		"Gather in that order, ones first: 0 is top, 1 is middle, 2 is bottom."
}

// gathersFor returns the slots for a number from 1 to 27, their names, and the sum behind them.
func gathersFor(number int) (slots []int, names []string, sum string) {
	slots, err := piles.Trick{Piles: 3, Rounds: 3}.Slots(number)
	if err != nil {
		panic(err)
	}
	for _, slot := range slots {
		names = append(names, slotNames[slot])
	}
	return slots, names, fmt.Sprintf("%d = %d×1 + %d×3 + %d×9", number-1, slots[0], slots[1], slots[2])
}

func (t table) gathers() quiz.Question {
	number := 1 + t.random.IntN(27)
	slots, names, sum := gathersFor(number)
	other := (number+t.random.IntN(26))%27 + 1
	_, otherNames, otherSum := gathersFor(other)

	answer := strings.Join(names, ", ")
	marking := quiz.Marking{Reading: quiz.ReadGathers, Right: []string{answer}}
	if slices.Reverse(names); names[0] != names[2] {
		marking.Near = []string{strings.Join(names, ", ")}
	}
	var choices []quiz.Choice
	for _, name := range slotNames {
		choices = append(choices, quiz.Choice{Label: strings.ToUpper(name[:1]) + name[1:], Types: name + " "})
	}
	var menus []quiz.Menu
	for _, deal := range []string{"first", "second", "third"} {
		menus = append(menus, quiz.Menu{Prompt: fmt.Sprintf("Where does their pile go after the %s deal?", deal), Choices: choices})
	}
	return quiz.Question{
		Key:     strconv.Itoa(number),
		Title:   "Three gathers",
		Text:    fmt.Sprintf("With 27 cards, your spectator's card must end up as **number %d** from the top. Where do you put their pile after each of the three deals?", number),
		Example: fmt.Sprintf("For number %d: %s, so %s.", other, otherSum, strings.Join(otherNames, ", ")),
		Format:  "Three of top, middle and bottom, in order.",
		Menus:   menus,
		Figure:  quiz.Figure{Gathers: &quiz.Gathers{Number: number}},
		Hints:   [2]string{fmt.Sprintf("The number of cards above theirs is %d. Split that into ones, threes and nines.", number-1), sum + ". The ones come first."},
		Solution: quiz.Solution{
			Answer: answer,
			Idea:   "The last gather puts 0, 9 or 18 cards above theirs. Each later deal shrinks an earlier gather to a third, so the second is worth threes and the first ones.",
			Steps:  []string{fmt.Sprintf("Cards above theirs: %d − 1 = %d", number, number-1), sum, fmt.Sprintf("%d, %d, %d is %s", slots[0], slots[1], slots[2], answer)},
			Figure: quiz.Figure{Gathers: &quiz.Gathers{Number: number, Slots: slots}},
		},
		Marking: marking,
	}
}
