package quiz

import (
	"encoding/json"
	"strings"
	"testing"
)

// These are questions as the database holds them. They must be judged this way
// for ever, so add to them but never edit them.
var stored = map[string]struct {
	json string
	// answers maps typed text to its verdict, or to "!" and a part of its refusal.
	answers map[string]string
}{
	"number": {
		`{"marking":{"reading":"number","right":["7"],"near":["6","8"],"cards":52}}`,
		map[string]string{"7": "right", "Seven.": "right", "8": "near", "17": "wrong", "1 2 3 4 5 6 7": "!7 numbers", "52": "!`0` to `51`"},
	},
	"positions": {
		`{"marking":{"reading":"positions","right":["0, 17, 34, 51"],"near":["17, 34"],"cards":52}}`,
		map[string]string{"51, 0; 34 and 17": "right", "34 17": "near", "0 17 34": "wrong", "0 1 17 34 51": "wrong", "none": "wrong", "0 99": "!no 99"},
	},
	"offered numbers": {
		`{"marking":{"reading":"positions","right":["18, 52"],"numbers":[18,30,52]}}`,
		map[string]string{"52 18": "right", "18 30 52": "wrong", "17 51": "!Choose from `18, 30, 52`"},
	},
	"row": {
		`{"marking":{"reading":"cards","right":["7♠ Q♥ 8♣ 3♦"],"count":4,"hand":["8♣","3♦","Q♥","7♠","K♠"]}}`,
		map[string]string{"7s,qh,8c,3d": "right", "7S 8C QH 3D": "wrong", "7S QH 8C": "!I need 4", "7S QH 8C 4D": "!4♦ is not one of your cards"},
	},
	"suit": {
		`{"marking":{"reading":"suit","right":["spades"]}}`,
		map[string]string{"♠️": "right", "hearts": "wrong", "C D H S": "!not one suit"},
	},
	"gathers": {
		`{"marking":{"reading":"gathers","right":["top, bottom, middle"]}}`,
		map[string]string{"tbm": "right", "top top top": "wrong", "top": "!three gathers"},
	},
	"any route": {
		`{"marking":{"reading":"route","cards":52,"trip":{"from":0,"to":5,"moves":["in","out"]}}}`,
		map[string]string{"IOI": "right", "2 out, in, out, in": "right", "IIO": "wrong", "IOIO": "wrong", "IMI": "!not in play"},
	},
	"route of a length": {
		`{"marking":{"reading":"route","cards":14,"count":4,"trip":{"from":0,"to":1,"moves":["in","out"]}}}`,
		map[string]string{"OOOI": "right", "IIIO": "right", "IIII": "wrong", "I": "!exactly 4"},
	},
	"golf": {
		`{"marking":{"reading":"golf"},"golf":{"start":[0,1,2,3,4,5,6,7],"target":[2,3,4,5,6,7,0,1],"best":["cut","cut"]}}`,
		map[string]string{"cut, cut": "right", "3 out, 2 cuts": "right", "cut": "wrong", "18 cuts": "!12 at most", "fore": "!can't read"},
	},
	"from a newer version": {`{"marking":{"reading":"tarot"}}`, map[string]string{"1": "!can't mark"}},
	"golf with no hole":    {`{"marking":{"reading":"golf"}}`, map[string]string{"I": "!can't mark"}},
}

func load(t testing.TB, data string) Question {
	t.Helper()
	var q Question
	if err := json.Unmarshal([]byte(data), &q); err != nil {
		t.Fatal(err)
	}
	return q
}

func TestStoredQuestionsAreJudgedAsPosted(t *testing.T) {
	t.Parallel()
	for name, c := range stored {
		for text, want := range c.answers {
			verdict, err := load(t, c.json).Judge(text)
			if cause, refused := strings.CutPrefix(want, "!"); refused {
				if verdict != "" || err == nil || !strings.Contains(err.Error(), cause) {
					t.Errorf("%s: %q is %q, %v; want a refusal with %q", name, text, verdict, err, cause)
				}
			} else if string(verdict) != want || err != nil {
				t.Errorf("%s: %q is %q, %v; want %s", name, text, verdict, err, want)
			}
		}
	}
}

func TestTypedGolfCountsMovesOverPar(t *testing.T) {
	t.Parallel()
	q := load(t, stored["golf"].json)
	if hole, err := q.PlayGolf("OOOCC"); err != nil || hole.OverPar() != 3 || q.Golf.Played != nil {
		t.Errorf("hole = %+v, %v, and the question holds %v", hole, err, q.Golf.Played)
	}
}

func TestTapped(t *testing.T) {
	t.Parallel()
	q := load(t, `{"menus":[{"choices":[{"types":"♣"},{"types":"♠"}]},{"choices":[{"types":"K "}]}]}`)
	if got, err := q.Tapped(1, 0); got != "♠K" || err != nil {
		t.Errorf("Tapped = %q, %v", got, err)
	}
	for _, picks := range [][]int{nil, {0}, {0, 0, 0}, {2, 0}, {0, -1}} {
		if got, err := q.Tapped(picks...); err == nil {
			t.Errorf("picks %v spell %q", picks, got)
		}
	}
}

func FuzzJudge(f *testing.F) {
	var questions []Question
	for _, c := range stored {
		questions = append(questions, load(f, c.json))
		for text := range c.answers {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, q := range questions {
			verdict, err := q.Judge(text)
			if (verdict == "") != (err != nil) || err != nil && len([]rune(err.Error())) > 300 {
				t.Errorf("%s: %q is %q, %v", q.Marking.Reading, text, verdict, err)
			}
		}
	})
}
