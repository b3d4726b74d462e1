package cards

import (
	"strconv"
	"strings"
)

var numberWords = func() map[string]int {
	values := map[string]int{}
	for i, name := range strings.Fields("zero one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen") {
		values[name] = i
	}
	for i, name := range strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety") {
		values[name] = 20 + 10*i
	}
	return values
}()

// takeNumber reads one number from the first words, and uses none if it cannot.
func takeNumber(rest []word) (n, used int) {
	if n, err := strconv.Atoi(rest[0].text); err == nil {
		return n, 1
	}
	// at returns the i-th word unless punctuation has ended the number before it.
	at := func(i int) string {
		if i >= len(rest) || i > 0 && strings.Trim(rest[i-1].after, " -") != "" {
			return ""
		}
		return strings.ToLower(rest[i].text)
	}
	next := 0
	if hundreds := numberWords[at(0)]; hundreds > 0 && hundreds < 10 && at(1) == "hundred" {
		n, used, next = 100*hundreds, 2, 2
		if at(next) == "and" {
			next++
		}
	}
	value, ok := numberWords[at(next)]
	if !ok {
		return n, used
	}
	if units := numberWords[at(next+1)]; value >= 20 && units > 0 && units < 10 {
		return n + value + units, next + 2
	}
	return n + value, next + 1
}
