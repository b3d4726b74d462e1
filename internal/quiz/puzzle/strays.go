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
	"github.com/fitchbot/fitch/internal/quiz/explain"
	"github.com/fitchbot/fitch/tricks/cards"
	"github.com/fitchbot/fitch/tricks/kruskal"
)

// Strays asks which starts of Kruskal's count end apart from the rest.
var Strays = register(Family{
	Kind: "strays", Name: "Kruskal's strays",
	takeaway: "Two counts that once land on the same card never part again, so the longer the row, the fewer the strays.",
	easy:     []form{drawnForm("short", straying(16, 7))},
	standard: []form{drawnForm("half", straying(30, kruskal.Starts))},
	hard:     []form{drawnForm("whole", straying(50, kruskal.Starts))},
})

const placesPerLine = 10

// A count is a row of cards, and the path from each start. Its places are from 1.
type count struct {
	row    []cards.Card
	paths  [][]int
	end    int // where most paths end
	strays []int
}

func straying(size, starts int) drawer {
	return func(random *rand.Rand) (string, draft) {
		c := count{row: some(random, size, cards.Deck())}
		values, ending := kruskal.Values(c.row), map[int]int{}
		for start := range starts {
			path := each.Map(kruskal.Path(values, start), func(place int) int { return place + 1 })
			c.paths = append(c.paths, path)
			if ending[last(path)]++; 2*ending[last(path)] > starts {
				c.end = last(path)
			}
		}
		for _, path := range c.paths {
			if last(path) != c.end {
				c.strays = append(c.strays, path[0])
			}
		}
		// A lone stray is the commonest case and the easiest to guess, so it is left out.
		if c.end == 0 || len(c.strays) < 2 {
			return "", nil
		}
		return quiz.JoinRanks(each.Map(c.row, cards.Card.Rank)), c.ask
	}
}

// steps follows each start just until it meets an earlier path.
func (c count) steps() (steps []string) {
	firstBy := map[int]int{}
	for _, path := range c.paths {
		met := slices.IndexFunc(path, func(place int) bool { return firstBy[place] != 0 })
		step := fmt.Sprintf("%s, where it ends", explain.Path(path))
		if met >= 0 {
			step = fmt.Sprintf("%s is on the path from %d", explain.Path(path[:met+1]), firstBy[path[met]])
		}
		if last(path) != c.end {
			step = fmt.Sprintf("%s: **a stray**", step)
		}
		steps = append(steps, step)
		for _, place := range path {
			if firstBy[place] == 0 {
				firstBy[place] = path[0]
			}
		}
	}
	return steps
}

func (c count) figures() (asked, solved quiz.Figure) {
	packet := art.Packet{PerLine: placesPerLine}
	for i, card := range c.row {
		packet.Cards = append(packet.Cards, art.Laid{Card: card, Note: strconv.Itoa(i + 1)})
	}
	asked = packetFigure(packet)
	packet.Title = fmt.Sprintf("The strays are %s", explain.List(c.strays))
	packet.Trails = [][]int{c.paths[slices.IndexFunc(c.paths, func(path []int) bool { return last(path) == c.end })]}
	for _, stray := range c.strays {
		packet.Trails = append(packet.Trails, c.paths[stray-1])
		packet.Cards[stray-1].Lit = true
	}
	packet.Cards[c.end-1].Note = "most"
	packet.Trails = each.Map(packet.Trails, func(path []int) []int { return each.Map(path, func(place int) int { return place - 1 }) })
	return asked, packetFigure(packet)
}

func (c count) ask() quiz.Question {
	starts := between(1, len(c.paths), 1)
	lines := []string{fmt.Sprintf("Start on a card, count on by its value (ace 1, pictures 5), and repeat until a count would run off the end. "+
		"Most of the **first %d places** lead to the same last card. Which do not?", len(starts))}
	for i := 0; i < len(c.row); i += placesPerLine {
		line := c.row[i:min(i+placesPerLine, len(c.row))]
		lines = append(lines, fmt.Sprintf("%d–%d: `%s`", i+1, i+len(line), quiz.JoinRanks(each.Map(line, cards.Card.Rank))))
	}
	asked, solved := c.figures()
	return quiz.Question{
		Title:   "Kruskal's strays",
		Text:    strings.Join(lines, "\n"),
		Brief:   fmt.Sprintf("Hop on by each card's value (ace 1, pictures 5) while you can. Which of the **first %d places** end apart from the rest?", len(starts)),
		Example: "In `2 3 A K 4 6`, place 1 is a two, so it leads to place 3. That ace leads to place 4. The king needs five more cards, so the count ends there.",
		Format:  "The strays' places, from 1, with commas between.",
		Figure:  asked,
		Hints: [2]string{
			"Add a card's value to its place to get the next place. Mark every place that you land on: a later count can stop as soon as it meets a mark.",
			fmt.Sprintf("Most counts end at place %d, and there are %d strays.", c.end, len(c.strays)),
		},
		Solution: quiz.Solution{
			Answer: "places " + explain.List(c.strays),
			Idea:   fmt.Sprintf("Follow each start only until it meets a path that you know. Most end at place %d.", c.end),
			Steps:  c.steps(),
			Figure: solved,
		},
		Marking: quiz.Marking{
			Reading: quiz.ReadPositions, Right: []string{explain.List(c.strays)}, Numbers: starts,
			Responses: []quiz.Response{toAnyItem(response("Place {answer} is no stray: it goes {fact}, and ends with the rest.", starts, func(start int) (string, bool) {
				path := c.paths[start-1]
				return explain.Path(path[:min(3, len(path))]), last(path) == c.end
			}))},
			Otherwise: "That leaves out at least one stray.",
		},
	}
}
