package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/tricks/cards"
	"github.com/fitchbot/fitch/tricks/premo"
)

// Moved finds the card that was moved after a riffle, in a row where only one can have been.
var Moved = register(Family{
	Kind: "moved", Name: "Who moved?", Short: true,
	takeaway: "A riffle weaves two runs together without disturbing either, and a cut only turns the ring, so the moved card is the one that belongs to neither run.",
	easy:     []form{drawnForm("loose", oneSuit)},
	// Three attempts at one card in 13 would be too kind.
	standard: []form{drawnForm("two-rows", twoRows)},
	hard:     []form{drawnForm("two-suits", twoSuits)},
})

// A riffled suit is a row, and the card that was moved in it.
type riffled struct {
	row   []cards.Rank
	moved cards.Rank
	suit  cards.Suit
}

// riffle performs until one card alone is out of place, and the row changes from one run to the other so many times.
func riffle(random *rand.Rand, suit cards.Suit, fewestChanges, mostChanges int) riffled {
	for {
		r := riffled{suit: suit}
		if r.row, r.moved = premo.Perform(random); premo.Laps(r.row) != 3 {
			continue
		}
		if slices.ContainsFunc(r.row, func(rank cards.Rank) bool { return r.inPlace(rank) == (rank == r.moved) }) {
			continue
		}
		runs := r.runs()
		changes := len(slices.Compact(each.Map(r.others(), func(rank cards.Rank) bool { return slices.Contains(runs[0], rank) }))) - 1
		if changes >= fewestChanges && changes <= mostChanges {
			return r
		}
	}
}

func neighbours(rank cards.Rank) (before, after cards.Rank) {
	return (rank+cards.King-2)%cards.King + 1, rank%cards.King + 1
}

// inPlace reports whether, going round from the rank before it, a card comes sooner than the rank after it.
func (r riffled) inPlace(rank cards.Rank) bool {
	before, after := neighbours(rank)
	distance := func(to cards.Rank) int {
		return (slices.Index(r.row, to) - slices.Index(r.row, before) + len(r.row)) % len(r.row)
	}
	return distance(rank) < distance(after)
}

func (r riffled) others() []cards.Rank {
	return slices.DeleteFunc(slices.Clone(r.row), func(rank cards.Rank) bool { return rank == r.moved })
}

// runs parts the cards that were not moved into their two rising runs.
func (r riffled) runs() (runs [2][]cards.Rank) {
	_, next := neighbours(r.others()[0])
	for i, rank := range r.others() {
		if next == r.moved {
			_, next = neighbours(next)
		}
		if i > 0 && rank != next {
			runs[1] = append(runs[1], rank)
			continue
		}
		runs[0] = append(runs[0], rank)
		_, next = neighbours(rank)
	}
	return runs
}

func (r riffled) card(rank cards.Rank) cards.Card { return cards.New(rank, r.suit) }

func (r riffled) steps() []string {
	runs := r.runs()
	before, after := neighbours(r.moved)
	return []string{
		fmt.Sprintf("The %s hold two runs: `%s` and `%s`", r.suit.Name(), quiz.JoinRanks(runs[0]), quiz.JoinRanks(runs[1])),
		fmt.Sprintf("The %s fits neither: going round from the %s, you meet the %s before it", r.moved.Name(), before.Name(), after.Name()),
	}
}

// apart lays each run at a height of its own, and the moved card lowest.
func (r riffled) apart() []art.Laid {
	return each.Map(r.row, func(rank cards.Rank) art.Laid {
		laid := art.Laid{Card: r.card(rank)}
		if rank == r.moved {
			laid.Drop, laid.Lit, laid.Note = 2, true, "moved"
		} else if slices.Contains(r.runs()[1], rank) {
			laid.Drop = 1
		}
		return laid
	})
}

// innocent says why any other card may be where the riffle left it.
func (r riffled) innocent(rank cards.Rank) (string, bool) {
	before, after := neighbours(rank)
	return fmt.Sprintf("%v → %v → %v", before, rank, after), rank != r.moved
}

const saysInPlace = "Going round the row you meet `{fact}` in turn, so the `{answer}` is where a riffle could leave it."

func askMoved(random *rand.Rand, caption string, row []cards.Card, suits ...riffled) quiz.Question {
	var apart []art.Laid
	var steps []string
	for _, r := range suits {
		apart, steps = append(apart, r.apart()...), append(steps, r.steps()...)
	}
	cleared := slices.Sorted(slices.Values(some(random, 5, suits[0].others())))
	return quiz.Question{
		Title: "Who moved?",
		Example: "With eight cards, `A 2 6 4 7 5 3 8` is the runs `A 2 4 5` and `6 7 8` woven together, and the 3 has come adrift. " +
			"A run may go on from the king to the ace, and from the end of the row to its start.",
		Figure: packetFigure(art.Packet{Title: caption, PerLine: len(cards.Ranks()), Cards: each.Map(row, func(card cards.Card) art.Laid { return art.Laid{Card: card} })}),
		Hints: [2]string{
			"Read the row as a ring, with the ace after the king. Going round it, every card comes between its two neighbours in rank, but for the one that moved.",
			fmt.Sprintf("None of these %s was moved: `%s`.", suits[0].suit.Name(), quiz.JoinRanks(cleared)),
		},
		Solution: quiz.Solution{
			Idea:   "Follow the ranks upwards from the left, with the ace after the king, and see which card you have to do without.",
			Steps:  steps,
			Figure: packetFigure(art.Packet{Title: "Two runs, and a card adrift", PerLine: len(cards.Ranks()), Cards: apart}),
		},
	}
}

func oneSuit(random *rand.Rand) (string, draft) {
	r := riffle(random, cards.Suit(random.IntN(4)), 2, 4)
	return quiz.JoinRanks(r.row), func() quiz.Question {
		q := askMoved(random, "One card is out of place", each.Map(r.row, r.card), r)
		q.Text = fmt.Sprintf("I put one suit in order from ace to king, cut, and **riffled once**. Then I pushed the top card into the middle, and cut again. From the top:\n`%s`\nWhich card did I move?",
			quiz.JoinRanks(r.row))
		q.Format, q.Solution.Answer, q.Menus = "One rank, like `7` or `Q`.", r.moved.String(), []quiz.Menu{menuOf("Which card?", cards.Ranks())}
		q.Marking = quiz.Marking{Reading: quiz.ReadRanks, Right: []string{r.moved.String()}, Ranks: cards.Ranks(), Count: 1,
			Responses: []quiz.Response{response(saysInPlace, r.row, r.innocent)}}
		return q
	}
}

func twoRows(random *rand.Rand) (string, draft) {
	hearts, spades := riffle(random, cards.Hearts, 3, 6), riffle(random, cards.Spades, 6, 11)
	row := append(each.Map(hearts.row, hearts.card), each.Map(spades.row, spades.card)...)
	return cards.Join(row), func() quiz.Question { return askBoth(random, "", row, hearts, spades) }
}

// twoSuits riffles two spectators' packets together, which disturbs neither.
func twoSuits(random *rand.Rand) (string, draft) {
	hearts, spades := riffle(random, cards.Hearts, 5, 11), riffle(random, cards.Spades, 5, 11)
	packets := [][]cards.Card{each.Map(hearts.row, hearts.card), each.Map(spades.row, spades.card)}
	var row []cards.Card
	for _, drop := range random.Perm(2 * len(hearts.row)) {
		row, packets[drop%2] = append(row, packets[drop%2][0]), packets[drop%2][1:]
	}
	return cards.Join(row), func() quiz.Question {
		q := askBoth(random, " Then I riffled their packets together.", row, hearts, spades)
		q.Hints[0] = "My riffle left each suit in its own order, so write them out apart. " + q.Hints[0]
		return q
	}
}

func askBoth(random *rand.Rand, then string, row []cards.Card, hearts, spades riffled) quiz.Question {
	q := askMoved(random, "A heart and a spade are out of place", row, hearts, spades)
	q.Brief = "Two friends each put a suit in order from ace to king, cut, and **riffled once**. Each pushed their top card into the middle, and cut again." +
		then + " Which heart and which spade did they move?"
	q.Text = fmt.Sprintf("%s\n`%s`\n`%s`", q.Brief, cards.Join(row[:13]), cards.Join(row[13:]))
	q.Format, q.Solution.Answer = "A heart and a spade, each as rank then suit.", cards.Join([]cards.Card{hearts.card(hearts.moved), spades.card(spades.moved)})
	q.Marking = quiz.Marking{Reading: quiz.ReadCards, Right: []string{q.Solution.Answer}, Hand: slices.Sorted(slices.Values(row)), Count: 2, OneOfEachSuit: true}
	for _, r := range []riffled{hearts, spades} {
		q.Marking.Responses = append(q.Marking.Responses,
			toAnyItem(response(saysInPlace, each.Map(r.row, r.card), func(card cards.Card) (string, bool) { return r.innocent(card.Rank()) })))
	}
	return q
}
