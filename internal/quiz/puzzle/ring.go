package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/figure"
	"github.com/fitchbot/fitch/tricks/cards"
)

// Ring completes a de Bruijn ring of red and black, or finds a cut from its colours.
var Ring = register(Family{
	Kind: "ring", Name: "The ring of colours", Short: true,
	takeaway: "The ring has just as many runs as there are patterns, so none twice also means each once, and a few colours tell a magician where it was cut.",
	easy:     []form{newForm("eight", smallRings), drawnForm("cut", cutRing)},
	standard: []form{drawnForm("sixteen", gappedRing(7, 0, 0))},
	hard:     []form{drawnForm("sparse", gappedRing(8, 1, 3))},
})

var ringFigure = figure.Register("ring", art.Circle)

// patterns returns every string of so many colours.
func patterns(length int) []string {
	all := make([]string, 1<<length)
	for n := range all {
		all[n] = strings.NewReplacer("0", "R", "1", "B").Replace(fmt.Sprintf("%0*b", length, n))
	}
	return all
}

// wholeRings returns every way to go on from some colours to a ring of that size.
func wholeRings(begun string, size int) []quiz.Ring {
	ring := quiz.Ring(begun + strings.Repeat("?", size-len(begun)))
	if _, _, repeats := ring.Repeat(); repeats {
		return nil
	}
	if len(begun) == size {
		return []quiz.Ring{ring}
	}
	return append(wholeRings(begun+"R", size), wholeRings(begun+"B", size)...)
}

var (
	largeRings = sync.OnceValue(func() []quiz.Ring { return wholeRings("", 16) })
	runsOf     = map[int][]string{3: patterns(3), 4: patterns(4)}
)

func withColour(r quiz.Ring, place int, colour byte) quiz.Ring {
	return r[:place] + quiz.Ring(rune(colour)) + r[place+1:]
}

// A deduction fills a gap that would otherwise repeat a run or, if homeless, puts a run in the one place that is left for it.
type deduction struct {
	place    int
	run      string
	homeless bool
}

// deduce takes one step towards the whole ring, the plainer kind if it can.
func deduce(r, whole quiz.Ring) (next quiz.Ring, d deduction, ok bool) {
	for place := range len(r) {
		if r[place] != '?' {
			continue
		}
		wrong := withColour(r, place, 'R'+'B'-whole[place])
		if first, _, repeats := wrong.Repeat(); repeats {
			return withColour(r, place, whole[place]), deduction{place: place, run: wrong.Run(first)}, true
		}
	}
	for _, run := range runsOf[r.RunLength()] {
		var homes []int
		for place := range len(r) {
			if fits(run, r.Run(place)) {
				homes = append(homes, place)
			}
		}
		if len(homes) == 1 && r.Run(homes[0]) != run {
			for i := range run {
				r = withColour(r, (homes[0]+i)%len(r), run[i])
			}
			return r, deduction{homes[0], run, true}, true
		}
	}
	return r, d, false
}

func fits(run, gapped string) bool {
	for i := range run {
		if gapped[i] != '?' && gapped[i] != run[i] {
			return false
		}
	}
	return true
}

// A gapped ring can be completed by deductions alone, and so in just one way.
type gapped struct {
	given, whole quiz.Ring
	deductions   []deduction
}

func withGaps(r quiz.Ring, gaps []int) quiz.Ring {
	gapped := []byte(r)
	for _, place := range gaps {
		gapped[place] = '?'
	}
	return quiz.Ring(gapped)
}

func solveRing(given, whole quiz.Ring) (g gapped, ok bool) {
	g = gapped{given: given, whole: whole}
	for r := g.given; r != whole; {
		var d deduction
		if r, d, ok = deduce(r, whole); !ok {
			return g, false
		}
		g.deductions = append(g.deductions, d)
	}
	return g, true
}

func smallRings(add adder) {
	for _, whole := range wholeRings("", 8) {
		for _, marks := range patterns(8) {
			if gaps := slices.DeleteFunc(between(0, 7, 1), func(place int) bool { return marks[place] == 'R' }); len(gaps) == 5 {
				if g, ok := solveRing(withGaps(whole, gaps), whole); ok {
					add(g.ask)
				}
			}
		}
	}
}

// gappedRing asks of rings that need the subtler deduction so many times.
func gappedRing(gaps, fewestHomeless, mostHomeless int) drawer {
	return func(random *rand.Rand) (string, draft) {
		whole := largeRings()[random.IntN(len(largeRings()))]
		given := withGaps(whole, random.Perm(len(whole))[:gaps])
		// With gaps nearly all of one colour, counting to eight would solve it.
		if reds := strings.Count(given.Gaps(whole), "R"); 3*min(reds, gaps-reds) < gaps {
			return "", nil
		}
		return string(given), func() quiz.Question {
			g, ok := solveRing(given, whole)
			homeless := len(slices.DeleteFunc(slices.Clone(g.deductions), func(d deduction) bool { return !d.homeless }))
			if !ok || homeless < fewestHomeless || homeless > mostHomeless {
				return quiz.Question{}
			}
			return g.ask()
		}
	}
}

// inFours is "R?BB ?RRB".
func inFours(r quiz.Ring) string {
	return strings.Join(each.Map(slices.Collect(slices.Chunk([]byte(r), 4)), func(four []byte) string { return string(four) }), " ")
}

func (g gapped) ask() quiz.Question {
	length, answer := g.given.RunLength(), g.given.Gaps(g.whole)
	gaps := slices.DeleteFunc(between(0, len(g.given)-1, 1), func(place int) bool { return g.given[place] != '?' })
	hub := []string{fmt.Sprintf("No run of %d", length), "comes twice"}
	opening := g.deductions[0]
	nudge := fmt.Sprintf("Begin with card %d: one of its colours would repeat a run.", opening.place+1)
	if i := slices.IndexFunc(g.deductions, func(d deduction) bool { return d.homeless }); i >= 0 {
		nudge = fmt.Sprintf("When you are stuck, ask where `%s` can go.", g.deductions[i].run)
	}
	q := quiz.Question{
		Key:   string(g.given),
		Title: "The ring of colours",
		Text: fmt.Sprintf("These %d cards are red (R) or black (B). Clockwise, **no run of %d comes twice**, even across the join. Fill the gaps.\n`%s`",
			len(g.given), length, inFours(g.given)),
		Example: "In the ring `R R B B` no run of 2 comes twice. They are `RR`, `RB`, `BB` and, across the join, `BR`.",
		Format:  fmt.Sprintf("The %d missing colours in order, as `R` and `B`, or the whole ring.", len(gaps)),
		Figure:  ringFigure(art.Ring{Hub: hub, Colours: string(g.given)}),
		Hints: [2]string{
			fmt.Sprintf("There are %d runs and just %[1]d patterns, so every pattern comes exactly once. List them, and tick off those that you can see.", len(g.given)),
			nudge,
		},
		Solution: quiz.Solution{
			Answer: answer,
			Idea:   fmt.Sprintf("No run may come twice, and every one must come once. That leads to `%s`.", inFours(g.whole)),
			Steps: each.Map(g.deductions, func(d deduction) string {
				switch {
				case d.homeless:
					return fmt.Sprintf("`%s` must be somewhere, and fits only from card %d", d.run, d.place+1)
				case g.whole[d.place] == 'R':
					return fmt.Sprintf("Card %d is red, or `%s` would come twice", d.place+1, d.run)
				}
				return fmt.Sprintf("Card %d is black, or `%s` would come twice", d.place+1, d.run)
			}),
			Figure: ringFigure(art.Ring{Hub: hub, Colours: string(g.whole), Lit: gaps}),
		},
		Marking: quiz.Marking{Reading: quiz.ReadRing, Right: []string{answer}, Ring: g.given},
	}
	if len(gaps) <= mostTaps {
		colours := func(run string) quiz.Choice { return quiz.Choice{Label: run, Types: run} }
		q.Menus = []quiz.Menu{{Prompt: "The first two gaps?", Choices: each.Map(patterns(2), colours)}, {Prompt: "The other three?", Choices: each.Map(patterns(3), colours)}}
	}
	return q
}

// cutRing is the trick itself, on a ring of real cards.
func cutRing(random *rand.Rand) (string, draft) {
	colours, cut := largeRings()[random.IntN(len(largeRings()))], random.IntN(16)
	packs := map[rune][]cards.Card{}
	for _, card := range some(random, 52, cards.Deck()) {
		colour := map[bool]rune{true: 'R', false: 'B'}[card.Suit().Red()]
		packs[colour] = append(packs[colour], card)
	}
	var ring []cards.Card
	for place, colour := range colours {
		ring = append(ring, packs[colour][place])
	}
	named := func(place int) string {
		return strings.Join(each.Map([]byte(colours.Run(place)), func(colour byte) string { return map[byte]string{'R': "red", 'B': "black"}[colour] }), ", ")
	}
	return fmt.Sprint(cards.Join(ring), cut), func() quiz.Question {
		taken := each.Map(between(cut, cut+3, 1), func(place int) int { return place % len(ring) })
		hub := []string{"Find the run", strings.Join(strings.Split(colours.Run(cut), ""), " ")}
		return quiz.Question{
			Title: "Find the cut",
			Text: fmt.Sprintf("My 16 cards go round in this order, and on from the last to the first:\n`%s`\n`%s`\n"+
				"You cut them, and deal four from the top. You tell me only their colours: **%s**. Which card did you deal first?",
				cards.Join(ring[:8]), cards.Join(ring[8:]), named(cut)),
			Brief: fmt.Sprintf("My 16 cards go clockwise round this ring. You cut them, and deal four from the top. "+
				"You tell me only their colours: **%s**. Which card did you deal first?", named(cut)),
			Example: "With `2♥ 9♦ K♠ 5♣`, black then red can only be the `5♣` and, across the join, the `2♥`.",
			Format:  "One card, rank then suit.",
			Menus:   []quiz.Menu{menuOf("Which card?", ring)},
			Figure:  ringFigure(art.Ring{Hub: hub, Cards: ring}),
			Hints: [2]string{
				"A cut only turns the ring. Write R or B for each card, and copy the first three again at the end.",
				fmt.Sprintf("Those four cards include one of these: `%s`.", cards.Join([]cards.Card{ring[(cut+3)/4*4%8], ring[(cut+3)/4*4%8+8]})),
			},
			Solution: quiz.Solution{
				Answer: ring[cut].String(),
				Idea:   "I stacked the cards so that no run of four colours comes twice.",
				Steps: []string{
					fmt.Sprintf("The colours go `%s`", inFours(colours)),
					fmt.Sprintf("`%s` comes only from card %d: `%s`", colours.Run(cut), cut+1, cards.Join(each.Map(taken, func(place int) cards.Card { return ring[place] }))),
				},
				Figure: ringFigure(art.Ring{Hub: hub, Cards: ring, Lit: taken}),
			},
			Marking: quiz.Marking{Reading: quiz.ReadCards, Right: []string{ring[cut].String()}, Hand: ring, Count: 1,
				Responses: []quiz.Response{response("From the `{answer}` the colours go {fact}.", ring, func(card cards.Card) (string, bool) {
					return named(slices.Index(ring, card)), card != ring[cut]
				})}},
		}
	}
}
