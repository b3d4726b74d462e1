package calendar

import (
	"math/bits"
	"regexp"
	"strings"
	"time"
)

// Days is a set of days of the week. The zero value is empty.
type Days uint8

// The sets that have names.
const (
	EveryDay Days = 1<<7 - 1
	Weekends Days = 1<<time.Saturday | 1<<time.Sunday
	Weekdays      = EveryDay &^ Weekends
)

const dayForms = "Try `mon-fri`, `weekends`, `mon, wed, fri` or `all`."

var (
	dayWord   = regexp.MustCompile(`[\pL\pN]+|-|\.\.|→`)
	exception = regexp.MustCompile(`\b(?:except|but not|but|not|no|without|excluding)\b`)
	dayPhrase = strings.NewReplacer("every day", "all", "each day", "all", "all days", "all", "all week", "all",
		"all weekdays", "weekdays", "week day", "weekday", "week end", "weekend", "week-end", "weekend", "working day", "weekday",
		"business day", "weekday", "school day", "weekday")
	namedDays = map[string]Days{
		"all": EveryDay, "daily": EveryDay, "everyday": EveryDay,
		"weekday": Weekdays, "workday": Weekdays, "weekend": Weekends,
		"mwf": DaysOf(time.Monday, time.Wednesday, time.Friday),
	}
)

// DaysOf returns the set of the given days.
func DaysOf(weekdays ...time.Weekday) Days {
	var days Days
	for _, weekday := range weekdays {
		days |= 1 << weekday
	}
	return days
}

// ParseDays reads names, ranges and exceptions, such as "mon-fri", "weekends",
// "Mon, wed & Friday" or "every day except Sunday". The set is never empty.
func ParseDays(typed string) (Days, error) {
	parts := exception.Split(dayPhrase.Replace(fold(typed)), 2)
	days, err := listedDays(typed, parts[0])
	if err != nil {
		return 0, err
	}
	if len(parts) == 2 {
		excepted, err := listedDays(typed, parts[1])
		if err != nil {
			return 0, err
		}
		if days == 0 {
			days = EveryDay
		}
		days &^= excepted
	}
	if days == 0 {
		return 0, refuse(typed, "leaves no day at all. %s", dayForms)
	}
	return days, nil
}

func listedDays(typed, text string) (Days, error) {
	var days Days
	words := dayWord.FindAllString(text, -1)
	// Two dashes in a row, as in mon-wed-fri, make a list and not a range.
	dashAt := func(i int) bool { return i >= 0 && i < len(words) && words[i] == "-" }
	for i, word := range words {
		switch word {
		case "and", "on", "every", "each", "only", "from", "the", "for":
		case "-", "..", "→", "to", "through", "thru", "until", "till":
			if i == 0 || i == len(words)-1 {
				return 0, refuse(typed, "needs a day at each end of its range. %s", dayForms)
			}
			first, firstOK := weekdayNamed(words[i-1])
			last, lastOK := weekdayNamed(words[i+1])
			if !firstOK || !lastOK {
				return 0, refuse(typed, "needs a day at each end of its range. %s", dayForms)
			}
			for ; first != last && !dashAt(i-2) && !dashAt(i+2); first = (first + 1) % 7 {
				days |= DaysOf(first)
			}
		default:
			if weekday, ok := weekdayNamed(word); ok {
				days |= DaysOf(weekday)
			} else if named, ok := namedDays[strings.TrimSuffix(word, "s")]; ok {
				days |= named
			} else {
				return 0, refuse(word, "is not a day I know. %s", dayForms)
			}
		}
	}
	return days, nil
}

// weekdayNamed accepts a name, its plural, or any start of it that fits one day only.
func weekdayNamed(word string) (time.Weekday, bool) {
	word = strings.TrimSuffix(word, "s")
	if word == "" || word == "t" {
		return 0, false
	}
	for weekday := range time.Weekday(7) {
		if strings.HasPrefix(strings.ToLower(weekday.String()), word) {
			return weekday, true
		}
	}
	return 0, false
}

// Has reports whether weekday is in the set.
func (d Days) Has(weekday time.Weekday) bool { return d&DaysOf(weekday) != 0 }

// Len is the number of days in the set.
func (d Days) Len() int { return bits.OnesCount8(uint8(d)) }

// String is "every day", "Monday to Friday" or a list that starts from Monday.
func (d Days) String() string {
	switch d {
	case EveryDay:
		return "every day"
	case Weekdays:
		return "Monday to Friday"
	}
	var names []string
	for i := range time.Weekday(7) {
		if weekday := (time.Monday + i) % 7; d.Has(weekday) {
			names = append(names, weekday.String())
		}
	}
	return strings.Join(names, ", ")
}

func (d Days) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d *Days) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*d = 0
		return nil
	}
	return unmarshal(d, text, ParseDays)
}
