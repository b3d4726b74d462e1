package puzzle

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/explain"
	"github.com/fitchbot/fitch/internal/quiz/figure"
	"github.com/fitchbot/fitch/tricks/cards"
)

// Witness finds a card from seven answers, of which one may be a lie. The lists are Hamming's code.
var Witness = register(Family{
	Kind: "witness", Name: "The lying witness", Short: true,
	takeaway: "Any two cards differ on at least three lists, so one lie leaves the answers nearer to the true card than to any other, which is how Hamming's code mends a flipped bit.",
	easy:     []form{drawnForm("sworn", func(r *rand.Rand) (string, draft) { return trialOf(r, fourOfEachSuit(r), 1, namingLists) })},
	standard: []form{drawnForm("one", func(r *rand.Rand) (string, draft) { return trialOf(r, some(r, 16, fourOfEachSuit(r)), 1, allLists) })},
	hard:     []form{drawnForm("two", func(r *rand.Rand) (string, draft) { return trialOf(r, some(r, 16, cards.Deck()), 2, allLists) })},
})

// The first four lists are enough to name a card. The others check them.
const namingLists, allLists = 4, 7

type testimony struct {
	Lists     [][]cards.Card `json:"lists"`
	Witnesses []art.Witness  `json:"witnesses"`
}

var testimonyFigure = figure.Register("testimony", func(t testimony) art.Picture { return art.Testimony(t.Lists, t.Witnesses) })

// A trial is sixteen cards, the lists that they are on, and what was said.
type trial struct {
	pack  []cards.Card
	lists [][]cards.Card
	// doubted is how many of the lists, from the first, a lie may be about.
	doubted   int
	witnesses []art.Witness
}

// fourOfEachSuit orders its cards so that two lists go by suit alone, and two by rank.
func fourOfEachSuit(random *rand.Rand) (pack []cards.Card) {
	suits := random.Perm(4)
	for _, rank := range some(random, 4, cards.Ranks()) {
		for _, suit := range suits {
			pack = append(pack, cards.New(rank, cards.Suit(suit)))
		}
	}
	return pack
}

func byRank(a, b cards.Card) int { return cmp.Or(cmp.Compare(a.Rank(), b.Rank()), cmp.Compare(a, b)) }

func trialOf(random *rand.Rand, pack []cards.Card, witnesses, doubted int) (string, draft) {
	t := trial{pack: slices.SortedFunc(slices.Values(pack), byRank), doubted: doubted}
	// A list holds the cards whose place in the pack has an odd, or an even, number of these bits.
	for _, mask := range []uint{0b1000, 0b0100, 0b0010, 0b0001, 0b1110, 0b1101, 0b1011} {
		parity := random.IntN(2)
		t.lists = append(t.lists, slices.DeleteFunc(slices.Clone(t.pack), func(card cards.Card) bool {
			return bits.OnesCount(uint(slices.Index(pack, card))&mask)%2 == parity
		}))
	}
	names := [][]string{1: {"Witness"}, 2: {"Butler", "Cook"}}[witnesses]
	key := fmt.Sprint(t.lists)
	for i, card := range some(random, witnesses, pack) {
		said := each.Map(t.lists, func(list []cards.Card) bool { return slices.Contains(list, card) })
		// A lie about a later list, or none, is the lighter puzzle, so those are kept few.
		lie := random.IntN(namingLists)
		if doubted == allLists && random.IntN(4) == 0 {
			lie = from(random, namingLists, allLists)
		}
		if lie < allLists {
			said[lie] = !said[lie]
		}
		t.witnesses, key = append(t.witnesses, art.Witness{Name: names[i], Said: said, Card: &card}), fmt.Sprint(key, card, lie)
	}
	return key, t.ask
}

// lies returns the lists, from 1, about which a witness would have lied if this were their card.
func (t trial) lies(w art.Witness, card cards.Card) (lists []int) {
	for i, list := range t.lists {
		if slices.Contains(list, card) != w.Said[i] {
			lists = append(lists, i+1)
		}
	}
	return lists
}

// task is in full, and in brief for under the picture, which shows what was asked.
func (t trial) task() (full, brief string) {
	const asked = "A witness holds one of 16 cards, and says whether it is on each list. "
	switch {
	case len(t.witnesses) == 2:
		return "The butler and the cook each hold one of 16 cards, and say whether it is on each list, the butler first. **Each lies once at most.** Which cards do they hold?",
			"The butler and the cook hold a card each. **Each lies once at most.** Which cards are they?"
	case t.doubted < allLists:
		return asked + "**One of the first four answers is a lie**, and the last three are true. Which card is it?",
			"A witness holds a card. **Just one answer is a lie, among the first four.** Which card is it?"
	}
	return asked + "**At most one answer is a lie.** Which card is it?", "A witness holds a card. **At most one answer is a lie.** Which card is it?"
}

func (t trial) transcript() (lines []string) {
	for i, list := range t.lists {
		said := each.Map(t.witnesses, func(w art.Witness) string { return map[bool]string{true: "yes", false: "no"}[w.Said[i]] })
		lines = append(lines, fmt.Sprintf("%d. `%s` **%s**", i+1, cards.Join(list), strings.Join(said, ", ")))
	}
	return lines
}

// unlisted names the card that is on no list at all, if there is one: nobody could name it otherwise.
func (t trial) unlisted() (lines []string) {
	for _, card := range t.pack {
		if !slices.Contains(slices.Concat(t.lists...), card) {
			lines = append(lines, fmt.Sprintf("The `%v` is on no list.", card))
		}
	}
	return lines
}

// working believes the first four answers, and then finds which to doubt.
func (t trial) working(w art.Witness) []string {
	suspect := t.pack[slices.IndexFunc(t.pack, func(card cards.Card) bool {
		lies := t.lies(w, card)
		return len(lies) == 0 || lies[0] > namingLists
	})]
	steps := []string{fmt.Sprintf("%s: answers 1 to 4 point to the `%v`", w.Name, suspect)}
	switch clashes := t.lies(w, suspect); len(clashes) {
	case 0:
		return append(steps, "It fits the other three as well, so there was no lie")
	case 1:
		return append(steps, fmt.Sprintf("It clashes with answer %d alone, so that was the lie", clashes[0]))
	default:
		return append(steps, fmt.Sprintf("It clashes with answers %s: too many, so the lie is among the first four", explain.List(clashes)),
			fmt.Sprintf("Turn answer %d round, and they point to the `%v`, which fits all the rest", t.lies(w, *w.Card)[0], *w.Card))
	}
}

func (t trial) ask() quiz.Question {
	held := each.Map(t.witnesses, func(w art.Witness) cards.Card { return *w.Card })
	honest := slices.DeleteFunc(between(1, namingLists, 1), func(list int) bool {
		return slices.ContainsFunc(t.witnesses, func(w art.Witness) bool { return slices.Contains(t.lies(w, *w.Card), list) })
	})
	full, brief := t.task()
	q := quiz.Question{
		Title: "The lying witness",
		Text:  strings.Join(slices.Concat([]string{full}, t.transcript(), t.unlisted()), "\n"),
		Brief: strings.Join(append([]string{brief}, t.unlisted()...), " "),
		Example: "Two cards, three lists: `K♠` **yes**, `Q♥` **yes**, `K♠` **yes**. Holding the `Q♥` would take two lies, " +
			"and holding the `K♠` only one, so it is the `K♠`.",
		Format: "One card, rank then suit.",
		Figure: testimonyFigure(testimony{t.lists, each.Map(t.witnesses, func(w art.Witness) art.Witness { return art.Witness{Name: w.Name, Said: w.Said} })}),
		Hints: [2]string{
			"Believe the first four answers, and just one card fits. Try it on the last three: with two clashes or more, one of the first four was the lie.",
			fmt.Sprintf("Nobody lied about list %d or list %d.", honest[0], honest[1]),
		},
		Solution: quiz.Solution{
			Answer: cards.Join(held),
			Idea:   "Four answers are enough to name one card in 16. The other three are there to check them.",
			Figure: testimonyFigure(testimony{t.lists, t.witnesses}),
		},
		Marking: quiz.Marking{Reading: quiz.ReadCards, Right: []string{cards.Join(held)}, Hand: t.pack, Count: len(held)},
	}
	for i, w := range t.witnesses {
		q.Solution.Steps = append(q.Solution.Steps, t.working(w)...)
		says := []string{"To hold the `{answer}`, the witness would have to lie {fact} times."}
		if len(held) == 2 {
			says = []string{"To hold the `{answer}`, the butler would have to lie {fact} times.", "To hold the `{answer}`, the cook would have to lie {fact} times."}
		}
		r := toAnyItem(response(says[i], t.pack, func(card cards.Card) (string, bool) { return strconv.Itoa(len(t.lies(w, card))), card != *w.Card }))
		r.Place = i + 1
		q.Marking.Responses = append(q.Marking.Responses, r)
	}
	if t.doubted < allLists {
		q.Hints[0] = "Begin with the three answers that you can trust. They leave just two cards, and one of those fits three of the other four."
	}
	if len(held) == 2 {
		q.Title, q.Format = "Two lying witnesses", "The butler's card and then the cook's, each as rank then suit."
	} else {
		q.Menus = []quiz.Menu{menuOf("Which card?", t.pack)}
	}
	return q
}
