package explain

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/fitchbot/fitch/tricks/shuffles"
)

func TestEverySumIsTrue(t *testing.T) {
	t.Parallel()
	asGo := strings.NewReplacer("×", "*", "−", "-", "÷ 2", "/ 2.0", "=", "==")
	check := func(sum string, want int) {
		result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, asGo.Replace(sum))
		if err != nil || result.Value.String() != "true" || !strings.HasSuffix(sum, fmt.Sprintf("= %d", want)) {
			t.Errorf("%q should be a true sum that makes %d (%v)", sum, want, err)
		}
	}
	for _, m := range []shuffles.Move{shuffles.Out, shuffles.In, shuffles.Monge} {
		for cards := 2; cards <= 13; cards++ {
			for p := range cards {
				check(Step(cards, p, m), m.Next(cards, p))
				check(StepBack(cards, p, m), m.Previous(cards, p))
			}
		}
	}
}

func TestWording(t *testing.T) {
	t.Parallel()
	for got, want := range map[string]string{
		Step(52, 40, shuffles.Out):   "2 × 40 − 51 = 29",
		StepBack(52, 8, shuffles.In): "(8 + 53 − 1) ÷ 2 = 30",
		Rule(52, shuffles.In):        "In: double the position and add 1; if that makes 53 or more, take off 53.",
		Rule(9, shuffles.Out):        "Out: double the position; if that makes 9 or more, take off 9.",
		Times(2, shuffles.Monge):     "2 Monge shuffles",
		Example(4, shuffles.Cut):     "From `0 1 2 3`, top first:\n**Cut** gives `1 2 3 0`: the top card goes to the bottom.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
