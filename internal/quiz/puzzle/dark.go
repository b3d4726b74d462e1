package puzzle

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/figure"
	"github.com/fitchbot/fitch/tricks/cards"
)

// Dark asks how many cards, drawn unseen, are sure to hold what is wanted.
var Dark = register(Family{
	Kind: "dark", Name: "Cards in the dark", Short: true,
	takeaway: "To be sure of anything, find the largest hand that still fails and draw one more: the pigeonhole principle, which also gives the five-card trick its pair.",
	easy: []form{
		drawnForm("any", evenly(func(r *rand.Rand) darkDraw { return anySuits(r, 11, 1) })),
		drawnForm("named", evenly(namedSuits)),
	},
	standard: []form{
		drawnForm("two", func(r *rand.Rand) (string, draft) { return anySuits(r, 13, 2).offer() }),
		drawnForm("colours", func(r *rand.Rand) (string, draft) { return redAndBlack(r).offer() }),
	},
	hard: []form{
		drawnForm("three", func(r *rand.Rand) (string, draft) { return anySuits(r, 13, 3).offer() }),
		drawnForm("either", func(r *rand.Rand) (string, draft) { return oneOrOther(r).offer() }),
	},
})

// A hand is a number of cards of each suit, from clubs to spades.
type hand [4]int

func (h hand) size() int { return h[0] + h[1] + h[2] + h[3] }

// capped returns h with no more than most of these suits.
func (h hand) capped(most int, suits ...cards.Suit) hand {
	for _, suit := range suits {
		h[suit] = min(h[suit], most)
	}
	return h
}

// longestFirst returns the suits in order of length.
func (h hand) longestFirst() []cards.Suit {
	suits := []cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades}
	slices.SortStableFunc(suits, func(a, b cards.Suit) int { return h[b] - h[a] })
	return suits
}

// counts is "♣×9 ♦×2 ♥×7 ♠×7", which cannot be taken for four cards.
func (h hand) counts() string {
	return fmt.Sprintf("♣×%d ♦×%d ♥×%d ♠×%d", h[0], h[1], h[2], h[3])
}

// sum is "9 + 2 + 7 + 7 = 25".
func (h hand) sum() string {
	return fmt.Sprintf("%d + %d + %d + %d = %d", h[0], h[1], h[2], h[3], h.size())
}

type suitsShown struct {
	Pack   hand   `json:"pack"`
	FaceUp hand   `json:"faceUp"`
	Title  string `json:"title"`
}

var suitsFigure = figure.Register("suits", func(s suitsShown) art.Picture { return art.Suits(s.Pack, s.FaceUp, s.Title) })

// A failure is the largest hand that misses what is wanted in one way.
type failure struct {
	hand
	how wording
}

// A wording is put off until its draw is kept, since thousands are passed over.
type wording func() string

func worded(format string, args ...any) wording {
	return func() string { return fmt.Sprintf(format, args...) }
}

// A darkDraw is a pack, the question about it, and every way to fail.
type darkDraw struct {
	pack     hand
	question wording
	failures []failure
	// tapped says that the answer is on the menu.
	tapped bool
}

const fewestOnMenu, mostOnMenu = 11, 25

func packOf(random *rand.Rand, longest int) (pack hand) {
	for suit := range pack {
		pack[suit] = from(random, 2, longest)
	}
	return pack
}

// shortOf is the failure in which some of the longest suits are whole, and no other has as many as want.
func shortOf(pack hand, whole, want int) failure {
	how := []string{"No suit reaches %d", "The longest suit is whole, and no other reaches %d", "The two longest suits are whole, and no other reaches %d"}
	return failure{pack.capped(want-1, pack.longestFirst()[whole:]...), worded(how[whole], want)}
}

// anySuits wants so many of one suit, so many of another, and so on.
func anySuits(random *rand.Rand, longest, suits int) darkDraw {
	d := darkDraw{pack: packOf(random, longest)}
	var wants []any
	for whole, most := 0, longest; whole < suits; whole++ {
		most = min(most, d.pack[d.pack.longestFirst()[whole]])
		most = from(random, max(2, most-4), most)
		wants, d.failures = append(wants, most), append(d.failures, shortOf(d.pack, whole, most))
	}
	d.question = worded([]string{
		1: "How many must you draw to be sure of **%d of one suit**?",
		2: "How many must you draw to be sure of **%d of one suit and %d of another**?",
		3: "How many must you draw to be sure of **%d of one suit, %d of another and %d of a third**?",
	}[suits], wants...)
	return d
}

func namedSuits(random *rand.Rand) darkDraw {
	d := darkDraw{pack: packOf(random, 10)}
	var wants []any
	for _, suit := range some(random, 2, d.pack.longestFirst()[:3]) {
		want := from(random, 2, d.pack[suit])
		wants = append(wants, want, suit.Name())
		d.failures = append(d.failures, failure{d.pack.capped(want-1, suit), worded("Everything comes but the %s, which stop short of %d", suit.Name(), want)})
	}
	d.question = worded("How many must you draw to be sure of **%d %s and %d %s**?", wants...)
	return d
}

func redAndBlack(random *rand.Rand) darkDraw {
	pack := packOf(random, 13)
	red, black := from(random, 2, max(pack[cards.Diamonds], pack[cards.Hearts])), from(random, 2, max(pack[cards.Clubs], pack[cards.Spades]))
	return darkDraw{
		pack:     pack,
		question: worded("How many must you draw to be sure of **%d of one red suit and %d of one black suit**?", red, black),
		failures: []failure{
			{pack.capped(red-1, cards.Diamonds, cards.Hearts), worded("Every black card comes, and no red suit reaches %d", red)},
			{pack.capped(black-1, cards.Clubs, cards.Spades), worded("Every red card comes, and no black suit reaches %d", black)},
		},
	}
}

// oneOrOther is content with either of two things, so a hand must miss both to fail.
func oneOrOther(random *rand.Rand) darkDraw {
	d := darkDraw{pack: packOf(random, 13)}
	suits := d.pack.longestFirst()
	if d.pack[suits[1]] < 7 {
		return d
	}
	pair := from(random, 6, d.pack[suits[1]])
	triple := from(random, 3, pair-2)
	d.question = worded("You win with **two suits of %d or more, or else three suits of %d or more**. How many must you draw to be sure of winning?", pair, triple)
	if d.pack[suits[2]] >= triple {
		d.failures = []failure{{d.pack.capped(pair-1, suits[1]).capped(triple-1, suits[2:]...),
			worded("Just one suit may reach %d, so let the longest be whole. Just one more may reach %d, so the next stops at %d and the others at %d", pair, triple, pair-1, triple-1)}}
	}
	return d
}

func (d darkDraw) worst() failure {
	return slices.MaxFunc(d.failures, func(a, b failure) int { return cmp.Compare(a.size(), b.size()) })
}

// evenly picks an answer from the menu and then a draw to fit, since chance alone favours a few answers.
func evenly(deal func(*rand.Rand) darkDraw) drawer {
	return func(random *rand.Rand) (string, draft) {
		answer := from(random, fewestOnMenu, mostOnMenu)
		for {
			if d := deal(random); d.worst().size()+1 == answer {
				d.tapped = true
				return d.offer()
			}
		}
	}
}

// offer passes over a draw that needs nearly the whole pack, or in which the suits' lengths play no part.
func (d darkDraw) offer() (string, draft) {
	if d.failures == nil {
		return "", nil
	}
	worst := d.worst().hand
	answer := worst.size() + 1
	if answer < fewestOnMenu || answer > d.pack.size()-2 || slices.Min(worst[:]) == slices.Max(worst[:]) {
		return "", nil
	}
	return fmt.Sprint([4]int(d.pack), d.question()), d.ask
}

func (d darkDraw) ask() quiz.Question {
	worst := d.worst()
	answer := worst.size() + 1
	steps := each.Map(d.failures, func(f failure) string { return fmt.Sprintf("%s: %s", f.how(), f.sum()) })
	marking := quiz.NumberAnswer(answer)
	marking.Most, marking.Otherwise = d.pack.size(), "That many is sure to do it, but so are fewer."
	marking.Responses = []quiz.Response{response("With {answer} you could be left holding `{fact}`.", between(1, answer-1, 1), func(n int) (string, bool) {
		smaller := worst.hand
		for smaller.size() > n {
			smaller[smaller.longestFirst()[0]]--
		}
		return smaller.counts(), true
	})}
	q := quiz.Question{
		Title: "Cards in the dark",
		Text: fmt.Sprintf("This old pack is down to **%d clubs, %d diamonds, %d hearts and %d spades**. I shuffle it and put out the light. %s",
			d.pack[0], d.pack[1], d.pack[2], d.pack[3], d.question()),
		Example: "From 5 hearts, 4 spades and 1 club, you need 6 cards to be sure of 3 of one suit. Five could be 2 hearts, 2 spades and the club.",
		Format:  "The fewest cards that are sure to do it, as a number.",
		Figure:  suitsFigure(suitsShown{d.pack, d.pack, fmt.Sprintf("A pack of %d cards", d.pack.size())}),
		Hints: [2]string{
			"Play the villain: deal the largest hand that still fails. A short suit can give no more than it has.",
			fmt.Sprintf("The unluckiest hand has %d of the %s.", worst.hand[d.pack.longestFirst()[0]], d.pack.longestFirst()[0].Name()),
		},
		Solution: quiz.Solution{
			Answer: fmt.Sprintf("%d cards", answer),
			Idea:   "Make each way of failing last as long as it can, counting clubs, diamonds, hearts and spades.",
			Steps:  append(steps, fmt.Sprintf("So %d cards can fail, and %d cannot", answer-1, answer)),
			Figure: suitsFigure(suitsShown{d.pack, worst.hand, fmt.Sprintf("The unluckiest %d cards", answer-1)}),
		},
		Marking: marking,
	}
	if d.tapped {
		q.Menus = []quiz.Menu{quiz.NumberMenu("How many?", between(fewestOnMenu, mostOnMenu, 1)...)}
	}
	return q
}
