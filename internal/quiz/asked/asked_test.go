package asked_test

import (
	"testing"

	"github.com/fitchbot/fitch/internal/quiz/asked"
	"github.com/fitchbot/fitch/internal/quiz/cheney"
)

func TestARowsNameIsTheOneThatOpenGamesHaveStored(t *testing.T) {
	if got := asked.Row(cheney.Standard, []cheney.Card{30, 0, 51, 9}); got != "row 52 [0 9 30 51]" {
		t.Errorf("got %q", got)
	}
}
