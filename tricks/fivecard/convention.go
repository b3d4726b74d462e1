package fivecard

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fitchbot/fitch/tricks/cards"
)

// Convention is what assistant and magician agree on beforehand. The zero value
// is the usual rule, and two conventions are the same rule when they are ==.
type Convention struct {
	SuitFirst bool      // compare by suit, then rank; otherwise by rank, then suit
	Suits     SuitOrder // the suits from low to high
	AceHigh   bool      // in comparisons; on the clock the ace is always 1
	Orders    Orders    // the patterns that signal 1 to 6 steps
	KeyIndex  int       // the key card's place in the row, 0 to 3
}

// Validate reports a setting that is out of range.
func (c Convention) Validate() error {
	if c.Suits >= suitOrderCount || c.Orders >= ordersCount || c.KeyIndex < 0 || c.KeyIndex >= len(Row{}) {
		return ErrConvention
	}
	return nil
}

const conventionFormat = "compare=%s suits=%s ace=%s orders=%s key=%d"

// String returns the five settings, with the key's place counted from 1:
//
//	compare=rank suits=CDHS ace=low orders=LMH,LHM,MLH,MHL,HLM,HML key=1
func (c Convention) String() string {
	compare, ace := "rank", "low"
	if c.SuitFirst {
		compare = "suit"
	}
	if c.AceHigh {
		ace = "high"
	}
	orders := strings.ReplaceAll(c.Orders.String(), " ", ",")
	return fmt.Sprintf(conventionFormat, compare, c.Suits, ace, orders, c.KeyIndex+1)
}

// MarshalText writes [Convention.String], a form that is safe to store.
func (c Convention) MarshalText() ([]byte, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads what [Convention.MarshalText] writes, and nothing else.
func (c *Convention) UnmarshalText(text []byte) error {
	var compare, suits, ace, orders string
	var key int
	_, err := fmt.Sscanf(string(text), conventionFormat, &compare, &suits, &ace, &orders, &key)
	read := Convention{SuitFirst: compare == "suit", AceHigh: ace == "high", KeyIndex: key - 1}
	if err == nil {
		read.Suits, err = ParseSuitOrder(suits)
	}
	if err == nil {
		read.Orders, err = ParseOrders(orders)
	}
	if err != nil || read.Validate() != nil || read.String() != string(text) {
		return fmt.Errorf("%w: %q is not like %q", ErrConvention, text, Convention{})
	}
	*c = read
	return nil
}

// SuitOrder is one of the 24 rankings of the suits, numbered alphabetically
// from 0, which is clubs, diamonds, hearts, spades.
type SuitOrder uint8

const suitOrderCount = 24

var suitOrders = func() (all [suitOrderCount][4]cards.Suit) {
	for i := range all {
		all[i] = [4]cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades}
		permute(all[i][:], i)
	}
	return all
}()

var (
	// notComparison is what holds a < or > and compares nothing: an arrow, or a server's emoji.
	notComparison = regexp.MustCompile(`[-=]+>|<a?(:\w+:)\d+>`)
	quoteMark     = regexp.MustCompile(`(?m)^\s*>+`)
	greater       = regexp.MustCompile(`(?:[>＞﹥≥≫≻›»]=?)+|&gt;`)
	// unordered is the signs that neither rank the suits nor list them.
	unordered = regexp.MustCompile(`<-|[=≠←⬅]`)
)

// ParseSuitOrder reads the four suits from low to high, as letters, symbols or
// words. With > between each and the next, they run from high to low.
func ParseSuitOrder(text string) (SuitOrder, error) {
	suits, err := cards.ParseSuits(text)
	if err != nil {
		return 0, fmt.Errorf("%w: %w", ErrConvention, err)
	}
	if len(suits) != len(suitOrders[0]) || repeats(suits) {
		return 0, fmt.Errorf("%w: %q does not name each suit once", ErrConvention, text)
	}
	signs := notComparison.ReplaceAllString(strings.TrimSpace(text), " $1 ")
	if strings.HasPrefix(signs, ">") {
		signs = quoteMark.ReplaceAllString(signs, "")
	}
	steps := greater.Split(signs, -1)
	if len(steps) > 1 {
		slices.Reverse(suits)
		if len(steps) != len(suits) || slices.ContainsFunc(steps, func(step string) bool { return !isOneSuit(step) }) {
			return 0, fmt.Errorf("%w: %w", ErrConvention, &cards.SyntaxError{Token: greater.FindString(signs)})
		}
	}
	if sign := unordered.FindString(strings.ReplaceAll(strings.Join(steps, " "), "<=", "<")); sign != "" {
		return 0, fmt.Errorf("%w: %w", ErrConvention, &cards.SyntaxError{Token: sign})
	}
	return SuitOrder(orderOf(suits)), nil
}

func isOneSuit(text string) bool {
	suits, err := cards.ParseSuits(text)
	return err == nil && len(suits) == 1
}

// LowToHigh returns the suits in this order.
func (o SuitOrder) LowToHigh() [4]cards.Suit { return suitOrders[o%suitOrderCount] }

// String returns the suits' initials, such as "CDHS".
func (o SuitOrder) String() string {
	var initials strings.Builder
	for _, suit := range o.LowToHigh() {
		initials.WriteString(strings.ToUpper(suit.Name()[:1]))
	}
	return initials.String()
}

// Pattern is an order in which to lay a low, a middle and a high card.
type Pattern uint8

// The six patterns.
const (
	LMH Pattern = iota
	LHM
	MLH
	MHL
	HLM
	HML
)

var patternNames = [maxSteps]string{"LMH", "LHM", "MLH", "MHL", "HLM", "HML"}

// String returns the pattern's initials, such as "LHM".
func (p Pattern) String() string { return patternNames[p%maxSteps] }

// Orders is one of the 720 ways to give the six patterns the meanings 1 to 6.
// The zero value is LMH LHM MLH MHL HLM HML.
type Orders uint16

const ordersCount = 720

var allOrders = func() (all [ordersCount][maxSteps]Pattern) {
	for i := range all {
		all[i] = [maxSteps]Pattern{LMH, LHM, MLH, MHL, HLM, HML}
		permute(all[i][:], i)
	}
	return all
}()

var (
	levelInitials = strings.NewReplacer("LOW", "L", "MIDDLE", "M", "MEDIUM", "M", "MID", "M", "HIGH", "H")
	wordOrNumber  = regexp.MustCompile(`\pL+|\pN+`)
)

// ParseOrders reads the patterns for 1 to 6 steps, as initials or as the words
// low, middle and high, in either case and with any separators. The patterns
// may be numbered, in order.
func ParseOrders(text string) (Orders, error) {
	initials, labels := "", 0
	for _, word := range wordOrNumber.FindAllString(text, -1) {
		letters := levelInitials.Replace(strings.ToUpper(word))
		switch done := len(initials) / len("LMH"); {
		case strings.Trim(letters, "LMH") == "":
			initials += letters
		case word == strconv.Itoa(labels+1) && (done == labels || done == labels+1):
			labels++
		default:
			return 0, fmt.Errorf("%w: %w", ErrConvention, &cards.SyntaxError{Token: word})
		}
	}
	var patterns []int
	for name := range slices.Chunk([]byte(initials), len("LMH")) {
		patterns = append(patterns, slices.Index(patternNames[:], string(name)))
	}
	if len(patterns) != maxSteps || slices.Contains(patterns, -1) || repeats(patterns) {
		return 0, fmt.Errorf("%w: %q does not name each of %v once", ErrConvention, text, Orders(0))
	}
	return Orders(orderOf(patterns)), nil
}

// Patterns returns the patterns for 1 to 6 steps.
func (o Orders) Patterns() [6]Pattern { return allOrders[o%ordersCount] }

// String returns the patterns for 1 to 6 steps, with spaces between them.
func (o Orders) String() string {
	var names [maxSteps]string
	for i, p := range o.Patterns() {
		names[i] = p.String()
	}
	return strings.Join(names[:], " ")
}
