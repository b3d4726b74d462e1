// Package lesson is the courses of /learn: what each step says, shows and asks, what there is to
// drill, and how to perform the trick with real cards.
package lesson

import (
	"math/rand/v2"
	"slices"

	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/drill"
	"github.com/fitchbot/fitch/tricks/fivecard"
)

// A Topic names a course. It is stored, so it never changes.
type Topic string

// The topics.
const (
	Magician  Topic = "magician"
	Assistant Topic = "assistant"
	Large     Topic = "124"
	Piles     Topic = "27"
	Shuffles  Topic = "shuffles"
)

// A Course teaches one topic. Its words are Discord markdown.
type Course struct {
	Topic Topic
	// Name fits a button, and Promise is one line.
	Name, Promise string
	Steps         []Step
	Drills        []Drill
	// Performance is how to do it with real cards, and Crib the same on paper.
	Performance []string
	Crib        []CribSection
}

// A CribSection is one part of a crib. Tabs split a line into three columns.
type CribSection struct {
	Heading string
	Lines   []string
	// Clock puts the clock of ranks beside the lines.
	Clock bool
}

// A Step teaches one idea, then asks about it.
type Step struct {
	Title  string
	Lines  []string
	Figure quiz.Figure
	Ask    func(*rand.Rand) quiz.Question
}

// A Drill is a sub-skill of package drill, with its name in a menu.
type Drill struct {
	Skill quiz.Skill
	Name  string
}

// Courses returns every course as a convention has it, the one to start with first.
func Courses(convention fivecard.Convention) []Course {
	t := newTeacher(convention)
	return []Course{t.magician(), t.assistant(), pilesCourse(), shufflesCourse(), largeCourse()}
}

// Find returns a topic's course.
func Find(topic Topic, convention fivecard.Convention) (Course, bool) {
	courses := Courses(convention)
	if at := slices.IndexFunc(courses, func(c Course) bool { return c.Topic == topic }); at >= 0 {
		return courses[at], true
	}
	return Course{}, false
}

// Teaches reports whether the course drills a skill.
func (c Course) Teaches(skill quiz.Skill) bool {
	return slices.ContainsFunc(c.Drills, func(d Drill) bool { return d.Skill == skill })
}

// asking ends a step with a drill that no convention changes.
func asking(skill quiz.Skill) func(*rand.Rand) quiz.Question { return teacher{}.asking(skill) }

func (t teacher) asking(skill quiz.Skill) func(*rand.Rand) quiz.Question {
	return func(random *rand.Rand) quiz.Question { return drill.New(skill, t.convention, random) }
}

// check is a step's own small question, whose answer is one of a few numbers.
type check struct {
	title, text string
	choices     []int
	answer      int
	hints       [2]string
	idea        string
	steps       []string
	figure      quiz.Figure
}

func (c check) question() quiz.Question {
	marking := quiz.NumberAnswer(c.answer)
	return quiz.Question{
		Title: c.title, Text: c.text, Hints: c.hints, Marking: marking,
		Menus:    []quiz.Menu{quiz.NumberMenu(c.title, c.choices...)},
		Solution: quiz.Solution{Answer: marking.Right[0], Idea: c.idea, Steps: c.steps, Figure: c.figure},
	}
}
