package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/figure"
)

var packetFigure = figure.Register("packet", art.LaidOut)

// some returns n of the items, in a random order.
func some[T any](random *rand.Rand, n int, items []T) []T {
	items = slices.Clone(items)
	for i := range n {
		j := i + random.IntN(len(items)-i)
		items[i], items[j] = items[j], items[i]
	}
	return items[:n]
}

// from returns a number from low to high.
func from(random *rand.Rand, low, high int) int { return low + random.IntN(high-low+1) }

// menuOf offers items as they are written.
func menuOf[T fmt.Stringer](prompt string, items []T) quiz.Menu {
	return quiz.Menu{Prompt: prompt, Choices: each.Map(items, func(item T) quiz.Choice {
		return quiz.Choice{Label: item.String(), Types: item.String() + " "}
	})}
}

// response says a sentence of each of the answers for which fact has one. A fact may be empty.
func response[T any](says string, answers []T, fact func(T) (string, bool)) quiz.Response {
	r := quiz.Response{Says: says}
	for _, answer := range answers {
		if fact, ok := fact(answer); ok {
			if r.To == nil {
				r.To = map[string]string{}
			}
			r.To[fmt.Sprint(answer)] = fact
		}
	}
	return r
}

// numberResponse is [response] where the facts are numbers.
func numberResponse(says string, answers []int, fact func(int) (int, bool)) quiz.Response {
	return response(says, answers, func(answer int) (string, bool) {
		n, ok := fact(answer)
		return strconv.Itoa(n), ok
	})
}

// plainResponse says one sentence of all these answers.
func plainResponse(says string, answers ...int) quiz.Response {
	return response(says, answers, func(int) (string, bool) { return "", true })
}

// toAnyItem makes a response fit a list that has one of its answers.
func toAnyItem(r quiz.Response) quiz.Response {
	r.Part = true
	return r
}
