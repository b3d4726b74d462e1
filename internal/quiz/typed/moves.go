package typed

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fitchbot/fitch/internal/markup"
	"github.com/fitchbot/fitch/tricks/shuffles"
)

// MaxMoves is the longest sequence that is read.
const MaxMoves = 1000

var (
	// phrases turns each phrase into the one word that stands for it.
	phrases = strings.NewReplacer(
		"down-under", "down", "down under", "down", "downunder", "down", "down and under", "down",
		"cut-one", "cut", "then", ",", "once", " 1 times ", "twice", " 2 times ", "thrice", " 3 times ")
	timesSign = regexp.MustCompile(`([a-z]) ?[*^] ?([0-9])|([a-z])x([0-9])`)

	// listMark is the "2." or "2)" of a numbered list, which is no count.
	listMark = regexp.MustCompile(`(?:^|\s)[0-9]{1,2}[.)]\s*([a-z])`)

	moveName = regexp.MustCompile(`^(?:(?:out|in|monge|cut|down)s?|[oimcd])`)
	initials = map[byte]shuffles.Move{
		'o': shuffles.Out, 'i': shuffles.In, 'm': shuffles.Monge, 'c': shuffles.Cut, 'd': shuffles.DownUnder,
	}
	aroundMoves = strings.Fields("a an and the first next last finally followed by route path shuffle shuffles faro faros perfect")
)

// Shuffles reads a sequence of in, out and Monge shuffles, such as "IOM",
// "in, out, in", "3 out 1 in" or "out x3". It holds 1 to [MaxMoves] shuffles.
func Shuffles(text string) ([]shuffles.Move, error) {
	return Moves(text, shuffles.In, shuffles.Out, shuffles.Monge)
}

// Moves is like [Shuffles] for any choice of allowed moves that includes in and out.
func Moves(text string, allowed ...shuffles.Move) ([]shuffles.Move, error) {
	moves, err := readMoves(text)
	if i := slices.IndexFunc(moves, func(m shuffles.Move) bool { return !slices.Contains(allowed, m) }); i >= 0 {
		err = fmt.Errorf("The %s move is not in play here.", moves[i])
	}
	if err != nil {
		names := make([]string, len(allowed))
		for i, m := range allowed {
			names[i] = m.String()
		}
		return nil, fmt.Errorf("%w Name moves (%s) or their first letters, like `in, out, in`, `IOI` or `3 out 1 in`.",
			err, strings.Join(names, ", "))
	}
	return moves, nil
}

// A term is a move or a count.
type term struct {
	word
	move shuffles.Move
	// trails says that a count was written as if after its move: "x3", "3 times" or "3,".
	trails bool
}

func readMoves(text string) ([]shuffles.Move, error) {
	if text = strings.TrimSpace(fold(text)); strings.HasPrefix(text, "1.") || strings.HasPrefix(text, "1)") {
		text = listMark.ReplaceAllString(text, ",$1")
	}
	words, err := scan(timesSign.ReplaceAllString(phrases.Replace(text), "$1$3 x $2$4"))
	if err != nil {
		return nil, err
	}
	terms, err := readTerms(words)
	if err != nil {
		return nil, err
	}
	return expand(terms)
}

func readTerms(words []word) ([]term, error) {
	var terms []term
	for i, w := range words {
		switch {
		case w.isNumber:
			terms = append(terms, term{word: w, trails: i > 0 && words[i-1].text == "x"})
		case w.text == "," || w.text == "times" || w.text == "time":
			if len(terms) > 0 && (w.text != "," || i < len(words)-1) {
				terms[len(terms)-1].trails = true
			}
		case w.text == "x" || slices.Contains(aroundMoves, w.text):
		default:
			for rest := strings.TrimPrefix(w.text, "x"); rest != ""; {
				name := moveName.FindString(rest)
				if name == "" {
					return nil, unreadable(w)
				}
				terms, rest = append(terms, term{word: w, move: initials[name[0]]}), rest[len(name):]
			}
		}
	}
	if len(terms) == 0 {
		return nil, errors.New("I see no shuffle there.")
	}
	return terms, nil
}

// expand gives each count to its move. A count goes with the move after it,
// unless it trails or the text is in the style "out 3 in 1".
func expand(terms []term) ([]shuffles.Move, error) {
	last := terms[len(terms)-1]
	countsFollow := !terms[0].isNumber && last.isNumber && !last.trails
	var moves []shuffles.Move
	for len(terms) > 0 {
		move, count, used := terms[0].move, word{value: 1}, 1
		switch paired := len(terms) > 1 && terms[0].isNumber != terms[1].isNumber; {
		case paired && terms[0].isNumber:
			move, count, used = terms[1].move, terms[0].word, 2
		case paired && (terms[1].trails || countsFollow):
			count, used = terms[1].word, 2
		case terms[0].isNumber:
			return nil, fmt.Errorf("I can't tell which shuffle %s counts.", markup.Quote(terms[0].text))
		}
		if count.value == 0 {
			return nil, errors.New("A count of 0 is no shuffle at all; out is the letter O.")
		}
		if len(moves)+count.value > MaxMoves {
			return nil, fmt.Errorf("That is more than %d shuffles.", MaxMoves)
		}
		moves, terms = append(moves, slices.Repeat([]shuffles.Move{move}, count.value)...), terms[used:]
	}
	return moves, nil
}

// Letters writes moves by their first letters, such as "IOM". [Moves] reads it back.
func Letters(moves []shuffles.Move) string {
	letters := make([]byte, len(moves))
	for i, m := range moves {
		letters[i] = m.String()[0]
	}
	return strings.ToUpper(string(letters))
}
