package shuffle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/quiz/explain"
	"github.com/fitchbot/fitch/tricks/shuffles"
)

// cycle is one shuffle, repeated until the deck is back in order.
type cycle struct {
	cards int
	kind  shuffles.Move
	// ringed pictures the cycles in place of who is home. Both at once would fill two screens of a phone.
	ringed bool
}

func askCycle(r *face.Request) (question, error) {
	q := cycle{cards: r.Int("cards", usualCards)}
	err := q.kind.UnmarshalText([]byte(cmp.Or(r.Options["kind"], "out")))
	return q, err
}

func (q cycle) control(action face.Action) face.Control {
	word := cycleWord
	if q.ringed {
		word = ringsWord
	}
	return control(action, word, strconv.Itoa(q.cards), letter(q.kind))
}

func (q cycle) answer() face.Panel {
	cycles := q.kind.Cycles(q.cards)
	byLength := map[int][][]int{}
	for _, c := range cycles {
		byLength[len(c)] = append(byLength[len(c)], c)
	}
	lengths := slices.Sorted(maps.Keys(byLength))
	// Under these three shuffles every cycle's length divides the longest.
	period := lengths[len(lengths)-1]

	return face.Panel{
		Title: fmt.Sprintf("A deck of %d, under %ss", q.cards, explain.Noun(q.kind)),
		Lines: slices.Concat(
			[]string{face.Labelled("Shuffles to restore", strconv.Itoa(period)), face.Gap, explain.Rule(q.cards, q.kind), q.why(period), face.Gap},
			q.homeLines(lengths, byLength)),
		Picture: q.picture(cycles, period),
	}
}

func (q cycle) picture(cycles [][]int, period int) art.Picture {
	switch {
	case q.cards > mostDrawn:
		return art.Picture{}
	case q.ringed || !q.staggered():
		return art.Cycles(q.cards, cycles)
	}
	homeAfter := make([][]int, period)
	for i := range homeAfter {
		homeAfter[i] = q.kind.Home(q.cards, i+1)
	}
	return art.Home(q.cards, homeAfter)
}

// staggered reports whether some card is home before the rest. If none is, a picture of who is home would be blank.
func (q cycle) staggered() bool {
	cycles := q.kind.Cycles(q.cards)
	return slices.ContainsFunc(cycles, func(c []int) bool { return len(c) != len(cycles[0]) })
}

// why shows the doublings that take period steps to come round.
func (q cycle) why(period int) string {
	if period == 1 {
		return "With two cards, that moves nothing at all."
	}
	modulus, goal := explain.Modulus(q.cards, q.kind), "1"
	if q.kind == shuffles.Monge {
		// An odd deck's bottom card stays put, and the rest move as an even deck.
		modulus = 4*(q.cards/2) + 1
		goal = fmt.Sprintf("1 or %d", modulus-1)
	}
	powers := make([]int, period)
	for i, power := 0, 1; i < period; i++ {
		if power *= 2; power >= modulus {
			power -= modulus
		}
		powers[i] = power
	}
	text, note := chain(powers, 26)
	return face.Join(fmt.Sprintf("To count the shuffles, start from 1 and keep doubling, wrapping round at %d. The deck is back when you reach %s:", modulus, goal), text, note)
}

func (q cycle) homeLines(lengths []int, byLength map[int][][]int) []string {
	const mostLines = 6
	lines := []string{"**Who is home when?** " + explain.Counting}
	for i, length := range lengths {
		if skipped := len(lengths) - mostLines; i < mostLines-1 || i == len(lengths)-1 || skipped <= 0 {
			lines = append(lines, q.homeLine(byLength[length], i == len(lengths)-1))
		} else if i == mostLines-1 {
			lines = append(lines, shortened("%s left out here", face.Count(skipped, "longer cycle is", "longer cycles are")))
		}
	}
	return lines
}

// homeLine names the cards of cycles that are all one length.
func (q cycle) homeLine(cycles [][]int, last bool) string {
	const mostNamed = 12
	length := len(cycles[0])
	count := length * len(cycles)
	when := fmt.Sprintf("Every %d shuffles", length)
	if length == 1 {
		when = "Always"
	}
	var who string
	switch {
	case count == q.cards && length == 1:
		who = "every card"
	case count == q.cards:
		who = fmt.Sprintf("all %d cards, and none sooner", count)
	case count <= mostNamed:
		who = explain.List(slices.Sorted(slices.Values(slices.Concat(cycles...))))
	case last:
		who = fmt.Sprintf("the other %d cards", count)
	default:
		positions := slices.Concat(cycles...)
		who = explain.List(lowest(mostNamed/2, positions)) + ", … " + shortened("%d cards in all", count)
	}
	return "- " + face.Labelled(when, who)
}

// lowest is the n lowest numbers in order, without the cost of sorting half a million.
func lowest(n int, numbers []int) []int {
	kept := slices.Sorted(slices.Values(numbers[:n]))
	for _, number := range numbers[n:] {
		if number < kept[n-1] {
			kept[n-1] = number
			slices.Sort(kept)
		}
	}
	return kept
}

func (q cycle) further() []discord.Button {
	buttons := otherKinds(q.kind, func(kind shuffles.Move) question { return cycle{q.cards, kind, q.ringed} })
	if q.cards > mostDrawn || !q.staggered() {
		return buttons
	}
	label := "Draw the cycles"
	if q.ringed {
		label = "Draw who is home"
	}
	return append(buttons, cycle{q.cards, q.kind, !q.ringed}.control(actShow).Button(label))
}
