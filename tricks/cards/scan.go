package cards

import (
	"regexp"
	"strconv"
	"strings"
)

// word is a run of letters, digits and suit symbols in folded text.
type word struct {
	text  string
	after string // the spaces and punctuation up to the next word
}

// Jokers and knights count as words, so that they are refused and not skipped.
var wordPattern = regexp.MustCompile(`(?:\pL'\pL|[\pL\pN♣♦♥♠\x{1F0A0}-\x{1F0FF}])+`)

// words also returns what comes before the first word.
func words(folded string) (before string, found []word) {
	spans := wordPattern.FindAllStringIndex(folded, -1)
	for i, span := range spans {
		if i == 0 {
			before = folded[:span[0]]
		}
		end := len(folded)
		if i+1 < len(spans) {
			end = spans[i+1][0]
		}
		found = append(found, word{folded[span[0]:span[1]], folded[span[1]:end]})
	}
	return before, found
}

// part is a rank, a suit, or a word such as "of" that is neither.
type part struct {
	rank   Rank
	suit   Suit
	isSuit bool
}

func (p part) isFiller() bool { return p == part{} }

const longestSpelling = len("diamonds")

var fillers = map[string]bool{"of": true, "the": true, "and": true, "then": true, "an": true}

var spellings = func() map[string]part {
	all := map[string]part{
		"t": {rank: 10}, "1o": {rank: 10}, "l0": {rank: 10}, "i0": {rank: 10},
		"deuce": {rank: 2}, "trey": {rank: 3}, "knave": {rank: Jack},
	}
	for filler := range fillers {
		all[filler] = part{}
	}
	for r := Ace; r <= King; r++ {
		all[strings.ToLower(r.String())] = part{rank: r}
		all[r.Name()] = part{rank: r}
		if r > Ace && r < 10 {
			all["0"+r.String()] = part{rank: r}
		}
	}
	for s := Clubs; s <= Spades; s++ {
		for _, spelling := range []string{s.String(), s.Name(), s.Name()[:1], strings.TrimSuffix(s.Name(), "s")} {
			all[spelling] = part{suit: s, isSuit: true}
		}
	}
	return all
}()

// split cuts a word into ranks and suits, preferring the longest spellings.
func split(text string) ([]part, bool) {
	text = strings.ToLower(text)
	// lengths[i] is the length of the spelling at i from which the rest can be read.
	lengths := make([]int, len(text)+1)
	lengths[len(text)] = 1
	for i := len(text) - 1; i >= 0; i-- {
		for n := min(longestSpelling, len(text)-i); n > 0 && lengths[i] == 0; n-- {
			if _, ok := spellings[text[i:i+n]]; ok && lengths[i+n] > 0 {
				lengths[i] = n
			}
		}
	}
	if lengths[0] == 0 {
		return nil, false
	}
	var parts []part
	for i := 0; i < len(text); i += lengths[i] {
		if p := spellings[text[i:i+lengths[i]]]; !p.isFiller() {
			parts = append(parts, p)
		}
	}
	return parts, true
}

// pair makes cards of parts in which each rank stands beside its suit.
func pair(parts []part) ([]Card, bool) {
	if len(parts)%2 != 0 {
		return nil, false
	}
	var cards []Card
	for i := 0; i < len(parts); i += 2 {
		rank, suit := parts[i], parts[i+1]
		if rank.isSuit {
			rank, suit = suit, rank
		}
		if rank.isSuit || !suit.isSuit {
			return nil, false
		}
		cards = append(cards, New(rank.rank, suit.suit))
	}
	return cards, true
}

// token is one or more words that make cards or, with no cards, do not.
type token struct {
	word
	cards []Card
}

// scan reads folded text as cards and the words between them.
func scan(folded string) []token {
	_, rest := words(folded)
	var tokens []token
	for len(rest) > 0 {
		if fillers[strings.ToLower(rest[0].text)] || isArticle(rest) || isListMarker(rest, len(tokens)+1) {
			rest = rest[1:]
			continue
		}
		next, used := take(rest)
		tokens = append(tokens, next)
		rest = rest[used:]
	}
	return tokens
}

// take reads the cards that the first words make: "7S", "7 S" or "7 of spades".
func take(rest []word) (next token, used int) {
	const longestCard = 3 // words
	var parts []part
	text := ""
	for i, w := range rest[:min(len(rest), longestCard)] {
		more, ok := split(w.text)
		if !ok {
			if i == 2 && strings.EqualFold(rest[1].text, "of") {
				return token{word: word{text + w.text, w.after}}, i + 1
			}
			break
		}
		// A suit before "7 of spades" belongs to no card.
		if i > 0 && len(more) == 1 && !more[0].isSuit && i+1 < len(rest) && strings.EqualFold(rest[i+1].text, "of") {
			break
		}
		if i > 0 && len(more) > 1 {
			break
		}
		parts = append(parts, more...)
		if cards, ok := pair(parts); ok && len(cards) > 0 {
			return token{word{text + w.text, w.after}, cards}, i + 1
		}
		text += w.text + " "
	}
	return token{word: rest[0]}, 1
}

// isArticle tells the "a" of "a seven of spades" from an ace.
func isArticle(rest []word) bool {
	return len(rest) > 2 && strings.EqualFold(rest[0].text, "a") && rest[0].after == " " &&
		spellings[strings.ToLower(rest[1].text)].rank != 0 && strings.EqualFold(rest[2].text, "of")
}

// isListMarker tells the "2." of "1. 7♠ 2. Q♥" from a two.
func isListMarker(rest []word, place int) bool {
	if len(rest) < 2 || rest[0].text != strconv.Itoa(place) || strings.IndexAny(rest[0].after, ".):") != 0 {
		return false
	}
	return !spellings[strings.ToLower(rest[1].text)].isSuit
}
