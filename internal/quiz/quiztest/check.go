// Package quiztest checks what every question promises, whoever made it.
package quiztest

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/fitchbot/fitch/internal/quiz"
)

// A message holds 2,000 characters, and needs some for its heading.
const maxWords = 1700

// Check fails the test unless q is complete, fits in messages, survives storage
// and accepts its own answer.
func Check(t *testing.T, q quiz.Question) {
	t.Helper()
	asked := []string{q.Title, q.Text, q.Example, q.Format}
	solved := []string{q.Solution.Answer, q.Solution.Working()}
	for _, part := range slices.Concat(asked, solved, q.Hints[:], q.Solution.Steps, []string{string(q.Skill), string(q.Form), q.Key, q.Solution.Idea}) {
		if part == "" || strings.Contains(part, "%!") {
			t.Fatalf("%s has a missing or garbled part %q", q.Key, part)
		}
	}
	for _, message := range [][]string{asked, solved, q.Hints[:]} {
		if n := utf8.RuneCountInString(strings.Join(message, "\n")); n > maxWords {
			t.Errorf("%s needs a message of %d characters", q.Key, n)
		}
	}
	if len(q.Solution.Steps) == 0 || reflect.ValueOf(q.Figure).IsZero() || reflect.ValueOf(q.Solution.Figure).IsZero() {
		t.Errorf("%s lacks its steps or a figure", q.Key)
	}
	if f := q.Figure; f.Path != nil || f.Row != nil && f.Row.Count != nil || f.Numbers != nil && f.Numbers.Hidden != nil || f.Clock != nil && f.Clock.Steps != 0 ||
		f.Gathers != nil && f.Gathers.Slots != nil {
		t.Errorf("the figure of %s shows its working", q.Key)
	}
	for _, menu := range q.Menus {
		if n := len(menu.Choices); n < 2 || n > quiz.MaxChoices || menu.Prompt == "" {
			t.Errorf("%s has a menu %q of %d choices", q.Key, menu.Prompt, n)
		}
	}

	data, err := json.Marshal(q)
	if err != nil {
		t.Fatalf("%s: %v", q.Key, err)
	}
	var stored quiz.Question
	if err := json.Unmarshal(data, &stored); err != nil || !reflect.DeepEqual(stored, q) {
		t.Fatalf("%s changed in storage (%v):\n%+v\n%+v", q.Key, err, q, stored)
	}
	if verdict, err := stored.Judge(q.Solution.Answer); verdict != quiz.Right {
		t.Errorf("%s: its own answer %q is %q, %v", q.Key, q.Solution.Answer, verdict, err)
	}
	if _, err := stored.Judge("abracadabra"); err == nil {
		t.Errorf("%s: nonsense cost an attempt", q.Key)
	}
}
