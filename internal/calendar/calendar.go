// Package calendar reads times, zones and days as people type them, and finds
// the instant that a local date and time stand for. It never reads a clock.
//
// Its errors are sentences fit to show a player. Its types are comparable, and
// are stored as the text that they print.
package calendar

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/fitchbot/fitch/internal/markup"
)

// refuse words an error: what was typed, then what is wrong with it.
func refuse(typed, format string, args ...any) error {
	return fmt.Errorf("%s %s", markup.Quote(typed), fmt.Sprintf(format, args...))
}

// fold reduces typed text to lower case with single spaces, and without accents,
// markup, quotes, wide forms or closing punctuation.
func fold(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf), strings.ContainsRune("*`\"'‘’“”", r):
			return -1
		case unicode.Is(unicode.Pd, r), r == '−':
			return '-'
		case r == '_':
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.TrimRight(strings.Join(strings.Fields(text), " "), ".,;!? ")
}

// number reads digits that a pattern has matched and bounded; none at all are zero.
func number(digits string) int {
	n := 0
	for _, digit := range digits {
		n = n*10 + int(digit-'0')
	}
	return n
}

// unmarshal is the body of each type's UnmarshalText.
func unmarshal[T any](into *T, text []byte, parse func(string) (T, error)) error {
	value, err := parse(string(text))
	if err == nil {
		*into = value
	}
	return err
}
