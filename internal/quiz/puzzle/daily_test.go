package puzzle

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/quiztest"
)

const tenYears = 522

func seedOf(server int) [32]byte { return sha256.Sum256(fmt.Append(nil, "server ", server)) }

func eachOf(t *testing.T, kinds []Kind, test func(*testing.T, Kind)) {
	t.Parallel()
	for _, kind := range kinds {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			test(t, kind)
		})
	}
}

func eachLevel(t *testing.T, test func(*testing.T, Kind, Level)) {
	eachOf(t, Kinds(), func(t *testing.T, kind Kind) {
		for _, level := range Levels() {
			t.Run(string(level), func(t *testing.T) { test(t, kind, level) })
		}
	})
}

// run is a server's first puzzles: ten years of the classic week, and of the rest enough to go round every lot.
func run(kind Kind, level Level) []quiz.Question {
	deal, _ := runs.LoadOrStore(fmt.Sprint(kind, "/", level), sync.OnceValue(func() []quiz.Question {
		questions := make([]quiz.Question, 3*lots)
		if testing.Short() {
			questions = questions[:lots]
		} else if level == Standard && slices.Contains(Week(), kind) {
			questions = make([]quiz.Question, tenYears)
		}
		for nth := range questions {
			questions[nth] = Nth(seedOf(1), kind, level, nth)
		}
		return questions
	}))
	return deal.(func() []quiz.Question)()
}

var runs sync.Map

func TestEveryListedPuzzleIsDistinctAndShort(t *testing.T) {
	if testing.Short() {
		t.Skip("words every puzzle there is")
	}
	eachLevel(t, func(t *testing.T, kind Kind, level Level) {
		keys, texts, rota := map[string]bool{}, map[string]bool{}, families[kind].forms(level)
		for _, f := range rota {
			if f.drafts == nil {
				continue
			}
			for _, d := range f.drafts() {
				q := families[kind].label(f, d())
				if keys[q.Key] || texts[q.Text] {
					t.Fatalf("%s is there twice: %s", q.Key, q.Text)
				}
				keys[q.Key], texts[q.Text] = true, true
				if len(q.Solution.Steps) > 12 {
					t.Errorf("%s takes %d steps", q.Key, len(q.Solution.Steps))
				}
				if verdict, err := q.Judge(q.Solution.Answer); verdict != quiz.Right {
					t.Errorf("%s: its own answer is %q, %v", q.Key, verdict, err)
				}
			}
			if turns := len(f.drafts()) * len(rota); turns < 60 {
				t.Errorf("form %s comes round again after %d puzzles", f.name, turns)
			}
			t.Logf("%s: %d", f.name, len(f.drafts()))
		}
	})
}

func TestFormsRotateAndNothingRepeatsWithinSixty(t *testing.T) {
	eachLevel(t, func(t *testing.T, kind Kind, level Level) {
		lastAsked := map[string]int{}
		var previous quiz.Form
		for nth, q := range run(kind, level) {
			if before, ok := lastAsked[q.Text]; ok && nth-before < 60 {
				t.Fatalf("puzzles %d and %d are both %s", before, nth, q.Key)
			}
			if q.Form == previous && len(families[kind].forms(level)) > 1 {
				t.Fatalf("puzzles %d and %d are both of form %s", nth-1, nth, q.Form)
			}
			lastAsked[q.Text], previous = nth, q.Form
		}
	})
}

// Three attempts at the three usual answers must not be a way to play.
func TestNoThreeAnswersCoverAThird(t *testing.T) {
	if testing.Short() {
		t.Skip("needs a long run to be fair")
	}
	eachLevel(t, func(t *testing.T, kind Kind, level Level) { checkSpread(t, run(kind, level)) })
}

func checkSpread(t *testing.T, questions []quiz.Question) {
	t.Helper()
	counts := map[string]int{}
	for _, q := range questions {
		answer := q.Solution.Answer
		if len(q.Marking.Right) > 0 {
			answer = q.Marking.Right[0]
		}
		counts[answer]++
	}
	sorted := slices.Sorted(maps.Values(counts))
	slices.Reverse(sorted)
	share := float64(sorted[0]+sorted[1]+sorted[2]) / float64(len(questions))
	if t.Logf("three answers cover %.0f%%", 100*share); share > 1.0/3 {
		t.Error("that is over a third")
	}
}

// countedSource counts the random numbers that are taken from it.
type countedSource struct {
	rand.Source
	taken int
}

func (s *countedSource) Uint64() uint64 {
	s.taken++
	return s.Source.Uint64()
}

// A game night deals its puzzle inside a write, for which every server waits.
func TestAPuzzleByChanceIsVariedAndTakesFewDraws(t *testing.T) {
	eachOf(t, Kinds(), func(t *testing.T, kind Kind) {
		source := &countedSource{Source: rand.NewPCG(1, 2)}
		questions, forms := make([]quiz.Question, 500), map[quiz.Form]bool{}
		for i := range questions {
			questions[i] = Any(rand.New(source), kind, Easy)
			forms[questions[i].Form] = true
		}
		checkSpread(t, questions)
		if want := len(families[kind].easy); len(forms) != want {
			t.Errorf("%d forms came up, want %d", len(forms), want)
		}
		if mean := source.taken / len(questions); mean > 2000 {
			t.Errorf("a puzzle takes %d random numbers", mean)
		}
	})
}

func TestAnswersMatchASimulation(t *testing.T) {
	eachLevel(t, func(t *testing.T, kind Kind, level Level) {
		questions := run(kind, level)
		if len(questions) < tenYears {
			questions = questions[:lots]
		}
		for _, q := range questions {
			quiztest.Check(t, q)
			for answer, right := range solveByHand(t, q) {
				verdict, err := q.Judge(answer)
				if (verdict == quiz.Right) != right {
					t.Fatalf("%s\n%q is %q (%v), but by hand right = %v", q.Text, answer, verdict, err, right)
				}
				// Any wrong answer within reason gets a response, and nothing else does.
				response, wrong := q.Respond(answer), err == nil && !right
				if strings.ContainsAny(response, "{}%") || response != "" && !wrong || response == "" && wrong && kind != Restore {
					t.Fatalf("%s\n%q is %q, and gets the response %q", q.Text, answer, verdict, response)
				}
			}
		}
	})
}

func TestEverySolutionEndsWithOneSentence(t *testing.T) {
	eachLevel(t, func(t *testing.T, kind Kind, level Level) {
		for _, q := range run(kind, level) {
			if idea := q.Solution.Takeaway; !strings.HasSuffix(idea, ".") || strings.Count(idea, ".") > 1 || !strings.HasSuffix(q.Solution.Working(), idea) {
				t.Fatalf("%s ends with %q", q.Key, idea)
			}
		}
	})
}

func TestShortFamiliesCanBeTapped(t *testing.T) {
	eachOf(t, Kinds(), func(t *testing.T, kind Kind) {
		if !families[kind].Short {
			return
		}
		for _, q := range run(kind, Easy)[:12] {
			if q.Golf == nil && rightTaps(q) != 1 {
				t.Fatalf("%s can be tapped right in %d ways", q.Key, rightTaps(q))
			}
		}
	})
}

func rightTaps(q quiz.Question, picks ...int) (ways int) {
	if len(picks) < len(q.Menus) {
		for pick := range q.Menus[len(picks)].Choices {
			ways += rightTaps(q, append(picks, pick)...)
		}
		return ways
	}
	text, _ := q.Tapped(picks...)
	if verdict, _ := q.Judge(text); verdict == quiz.Right {
		return 1
	}
	return 0
}

func TestServersGetDifferentPuzzles(t *testing.T) {
	eachLevel(t, func(t *testing.T, kind Kind, level Level) {
		firsts := map[string]bool{}
		for server := range 20 {
			firsts[Nth(seedOf(server), kind, level, 0).Key] = true
		}
		if len(firsts) < 14 {
			t.Errorf("20 servers began with only %d puzzles", len(firsts))
		}
	})
}

func TestNoTwoFamiliesShareATitle(t *testing.T) {
	t.Parallel()
	asker := map[string]Kind{}
	for _, kind := range Kinds() {
		for _, level := range Levels() {
			for nth := range families[kind].forms(level) {
				title := Distinct(seedOf(1), kind, level, nth).Title
				if other, taken := asker[title]; taken && other != kind {
					t.Errorf("%s and %s both ask %q", other, kind, title)
				}
				asker[title] = kind
			}
		}
	}
}

func TestTheWeekClimbsFromMonday(t *testing.T) {
	t.Parallel()
	for day, want := range map[time.Weekday]Kind{
		time.Monday: Follow, time.Tuesday: Restore, time.Wednesday: Home, time.Thursday: Rewind,
		time.Friday: Send, time.Saturday: Route, time.Sunday: Golf,
	} {
		if got := KindOn(day); got != want {
			t.Errorf("%v has %s, want %s", day, got, want)
		}
	}
}

func BenchmarkDaily(b *testing.B) {
	seed := seedOf(0)
	for _, kind := range Kinds() {
		b.Run(string(kind), func(b *testing.B) {
			for nth := range families[kind].standard {
				Daily(seed, kind, nth)
			}
			for nth := 0; b.Loop(); nth++ {
				Daily(seed, kind, nth%tenYears)
			}
		})
	}
}

func TestOnlyASumThatWrapsSaysSo(t *testing.T) {
	t.Parallel()
	for from, want := range map[int]string{4: "Doubling alone: 8 × 4 = 32", 7: "Doubling alone: 8 × 7 = 56, which wraps round to 4"} {
		if got := gapSteps(52, from, 37, 3)[0]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
