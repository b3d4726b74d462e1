package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/tricks/cards"
)

// Speller stacks a packet that turns up each card as its name is spelled, or finds what a stacked one spells.
var Speller = register(Family{
	Kind: "speller", Name: "Stack the speller", Short: true,
	takeaway: "The deal depends on the words and never on the cards, so run it on empty places and put each card where the count stops.",
	easy:     []form{drawnForm("stack", spellers(5, speller.askStack))},
	standard: []form{drawnForm("stack", spellers(7, speller.askStack)), drawnForm("calls", spellers(7, tempting(2)))},
	hard:     []form{drawnForm("stack", spellers(10, speller.askStack)), drawnForm("calls", spellers(10, tempting(6)))},
})

const spellingRule = "To spell a card, I move one card from top to bottom for each letter of its name, then deal the next face up."

// A speller is a packet, top first, and the order in which it spells itself.
type speller struct {
	packet, calls []cards.Rank
	suit          cards.Suit
}

func newSpeller(calls []cards.Rank, suit cards.Suit) speller {
	s := speller{make([]cards.Rank, len(calls)), calls, suit}
	places := between(0, len(calls)-1, 1)
	for _, call := range calls {
		var place int
		place, places = quiz.Spell(places, call)
		s.packet[place] = call
	}
	return s
}

func spelled(rank cards.Rank) string { return strings.ToUpper(rank.Name()) }

// spellers asks about packets of a size, but for those that ask passes over.
func spellers(size int, ask func(speller) quiz.Question) drawer {
	return func(random *rand.Rand) (string, draft) {
		calls := some(random, size, cards.Ranks())
		return quiz.JoinRanks(calls), func() quiz.Question { return ask(newSpeller(calls, cards.Suit(random.IntN(4)))) }
	}
}

// tempting asks of packets that spell themselves in just one order, and offer some false steps.
func tempting(falseSteps int) func(speller) quiz.Question {
	return func(s speller) quiz.Question {
		if orders, steps := explore(s.packet); orders > 1 || steps-len(s.packet) < falseSteps || steps-len(s.packet) > 2*falseSteps {
			return quiz.Question{}
		}
		return s.askCalls()
	}
}

// spellable returns the cards that would turn up on their own names.
func spellable(packet []cards.Rank) []cards.Rank {
	return slices.DeleteFunc(slices.Clone(packet), func(call cards.Rank) bool {
		return packet[len(call.Name())%len(packet)] != call
	})
}

// explore counts the orders in which a packet spells itself, and the steps that it takes to try them all.
func explore(packet []cards.Rank) (orders, steps int) {
	if len(packet) == 0 {
		return 1, 0
	}
	for _, call := range spellable(packet) {
		_, rest := quiz.Spell(packet, call)
		more, further := explore(rest)
		orders, steps = orders+more, steps+1+further
	}
	return orders, steps
}

func (s speller) figure(title string, ranks []cards.Rank, note func(cards.Rank) string) quiz.Figure {
	perLine := len(ranks)
	if perLine > 7 { // the names need the room
		perLine /= 2
	}
	return packetFigure(art.Packet{Title: title, PerLine: perLine, Cards: each.Map(ranks, func(rank cards.Rank) art.Laid {
		return art.Laid{Card: cards.New(rank, s.suit), Note: note(rank)}
	})})
}

func (s speller) ask(answer []cards.Rank, given quiz.Spelling) quiz.Question {
	return quiz.Question{
		Example: "The packet `2 5 10`, top first, spells TWO, TEN, FIVE. T-W-O puts all three cards under, and the 2 is dealt. " +
			"T-E-N turns `5 10` into `10 5`, and the 10 is dealt. That leaves the 5.",
		Solution: quiz.Solution{Answer: quiz.JoinRanks(answer)},
		Marking: quiz.Marking{
			Reading: quiz.ReadRanks, Right: []string{quiz.JoinRanks(answer)},
			Ranks: slices.Sorted(slices.Values(answer)), Count: len(answer), Spelling: &given,
		},
	}
}

func (s speller) askStack() quiz.Question {
	size, place := len(s.calls), func(rank cards.Rank) int { return slices.Index(s.packet, rank) + 1 }
	if unmoved := slices.DeleteFunc(between(0, size-1, 1), func(i int) bool { return s.packet[i] != s.calls[i] }); len(unmoved) > size/3 {
		return quiz.Question{} // too like the order of the calls
	}
	q := s.ask(s.packet, quiz.Spelling{Calls: s.calls})
	q.Title = "Stack the speller"
	q.Text = fmt.Sprintf("%s Stack these %d cards so that each turns up on its own name, in this order: **%s**.", spellingRule, size, strings.Join(each.Map(s.calls, spelled), ", "))
	if size > mostTaps {
		q.Brief = spellingRule + " **Stack these cards** so that each turns up on its own name, in this order."
	}
	q.Format = fmt.Sprintf("All %d ranks from the top of the packet down, with spaces between.", size)
	q.Figure = s.figure("They must turn up in this order", s.calls, spelled)
	q.Hints = [2]string{
		fmt.Sprintf("Draw %d empty boxes in a ring. Skip an empty box for each letter, write the card in the next, and go on from there.", size),
		fmt.Sprintf("The %s goes in as card %d from the top.", s.calls[size/2-1].Name(), place(s.calls[size/2-1])),
	}
	q.Solution.Idea = fmt.Sprintf("Draw %d empty boxes in a ring, with box 1 for the top card. A box that is filled has been dealt, so it is not counted again.", size)
	for _, call := range s.calls[:size-1] {
		q.Solution.Steps = append(q.Solution.Steps, fmt.Sprintf("%s: skip %d empty boxes, and fill box %d", spelled(call), len(call.Name()), place(call)))
	}
	q.Solution.Steps = append(q.Solution.Steps, fmt.Sprintf("%s: only box %d is left", spelled(s.calls[size-1]), place(s.calls[size-1])))
	q.Solution.Figure = s.figure("The packet, top card first", s.packet, func(rank cards.Rank) string { return strconv.Itoa(place(rank)) })
	if size <= mostTaps {
		for i := range size {
			menu := menuOf(fmt.Sprintf("Card %d from the top?", i+1), q.Marking.Ranks)
			menu.Fresh = i > 0
			q.Menus = append(q.Menus, menu)
		}
	}
	return q
}

// mostTaps is the longest packet that is worth tapping in.
const mostTaps = 5

func (s speller) askCalls() quiz.Question {
	size := len(s.calls)
	q := s.ask(s.calls, quiz.Spelling{Packet: s.packet})
	q.Title = "The forgetful speller"
	q.Text = fmt.Sprintf("%s I stacked this packet, top first, so that every card turns up on its own name: `%s`. But I have forgotten **the order in which to spell them**. What is it?",
		spellingRule, quiz.JoinRanks(s.packet))
	q.Brief = spellingRule + " In this packet every card turns up on its own name. **In what order must I spell them?**"
	q.Format = fmt.Sprintf("All %d ranks in the order of spelling, with spaces between.", size)
	q.Figure = s.figure("The packet, top card first", s.packet, spelled)
	q.Hints = [2]string{
		"Every name has 3, 4 or 5 letters, so only the 4th, 5th and 6th cards, counting round, can come next. If none of them fits its name, go back to your last choice.",
		fmt.Sprintf("The third card to be spelled is the %s.", s.calls[2].Name()),
	}
	q.Solution.Idea = "A card can come next only if the cards above it are as many as its letters, going round again if the packet is short."
	packet := s.packet
	for _, call := range s.calls[:size-1] {
		step := fmt.Sprintf("`%s`: only %s fits", quiz.JoinRanks(packet), spelled(call))
		if others := slices.DeleteFunc(spellable(packet), func(rank cards.Rank) bool { return rank == call }); len(others) > 0 {
			step = fmt.Sprintf("`%s`: %s, since you get stuck after %s", quiz.JoinRanks(packet), spelled(call), strings.Join(each.Map(others, spelled), " / "))
		}
		q.Solution.Steps = append(q.Solution.Steps, step)
		_, packet = quiz.Spell(packet, call)
	}
	q.Solution.Figure = s.figure("The order of spelling", s.calls, spelled)
	q.Solution.Takeaway = "With three choices at most at each step, trying one and backing out of dead ends beats guessing among thousands of orders."
	return q
}
