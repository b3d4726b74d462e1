package cards

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// ErrAmbiguous is returned by [Find] for a message with several different rows.
var ErrAmbiguous = errors.New("cards: more than one row")

// chatNoise matches addresses, mentions, timestamps and times of day.
var chatNoise = regexp.MustCompile(`(?i)\b(?:[a-z][a-z0-9+.-]*://|www\.)\S+|<(?:[@#/]|t:)[^<>\n]*>|@\S+|\b\d{1,2}:\d\d\b(?::\d\d)?`)

// ordinaryWord matches the cards that are also everyday words: "as", "Ah", "hack".
var ordinaryWord = regexp.MustCompile(`^(?:[Aa][shd]|[Hh]a|[Ss]t|[Dd]a|[A-Za-z][a-z]{3}(?:[a-z]{2})?)$`)

// Find picks a row of n different cards out of a chat message, written in any
// way that [Parse] reads. Other words are skipped, and the "as" of "as promised"
// is not the ace of spades. The error is [ErrAmbiguous], a [*CountError] or a
// [*DuplicateError].
func Find(message string, n int) ([]Card, error) {
	folded := fold(chatNoise.ReplaceAllString(message, " x "))
	whole := runs(scan(folded), n)
	var byLine [][]Card
	for line := range strings.Lines(folded) {
		byLine = append(byLine, runs(scan(line), n)...)
	}
	scattered := slices.Concat(whole...)
	for _, candidates := range [][][]Card{whole, byLine} {
		rows := slices.DeleteFunc(slices.Clone(candidates), func(run []Card) bool { return len(run) != n })
		switch rows = slices.CompactFunc(rows, slices.Equal); {
		case len(rows) == 1:
			return exactly(rows[0], n)
		case len(rows) > 1:
			return nil, ErrAmbiguous
		}
	}
	return exactly(scattered, n)
}

// runs returns each unbroken run of cards.
func runs(tokens []token, n int) [][]Card {
	var found [][]Card
	for start := 0; start < len(tokens); start++ {
		end := start
		for end < len(tokens) && tokens[end].cards != nil {
			end++
		}
		var run []Card
		for _, t := range trimProse(tokens[start:end], n, start > 0, end < len(tokens)) {
			run = append(run, t.cards...)
		}
		if run != nil {
			found = append(found, run)
		}
		start = end
	}
	return found
}

// trimProse drops from the ends of a run the cards that are more likely words.
func trimProse(run []token, n int, proseBefore, proseAfter bool) []token {
	if len(run) == n && !proseBefore && !proseAfter {
		return run
	}
	isWord := func(t token) bool { return ordinaryWord.MatchString(t.text) }
	// "as" passes for a card only among others that have a small letter for a suit.
	inStyle := slices.ContainsFunc(run, func(t token) bool {
		return !isWord(t) && !strings.Contains(t.text, " ") && strings.ContainsAny(t.text, "cdhs")
	})
	for len(run) > 0 && isWord(run[len(run)-1]) {
		last := run[len(run)-1]
		leadsOn := proseAfter && last.after == " " && (len(run) > n || strings.EqualFold(last.text, "as"))
		if inStyle && len(last.cards) == 1 && !leadsOn {
			break
		}
		run, proseAfter = run[:len(run)-1], true
	}
	for len(run) > 0 && isWord(run[0]) {
		setApart := proseBefore || len(run) > 1 && run[0].after != run[1].after
		if inStyle && len(run[0].cards) == 1 && (len(run) <= n || !setApart) {
			break
		}
		run, proseBefore = run[1:], true
	}
	return run
}
