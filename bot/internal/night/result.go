package night

import (
	"fmt"
	"slices"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/bot/internal/quizview"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/night"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/drill"
)

const (
	mostApplauded = 5
	mostStandings = 5
)

func (v view) result(scene night.Scene) discord.Message {
	number := scene.Number
	var panel face.Panel
	if round := v.Asked[number]; night.ActOf(round.Skill) == night.TelepathyAct {
		panel = v.telepathyResult(number)
	} else {
		panel = quizview.Solution(round.Question)
	}
	panel.Title = v.title(number)
	panel.Lines = []string{v.applause(number), face.Gap, face.Join(panel.Lines...), face.Gap, v.table(number), face.Gap, v.status(scene)}
	panel.Rows = face.Rows(v.tools(scene, v.control(actMyScore, number).Button("My score"))...)
	return panel.Message()
}

// scorers lists those who earned at least so much by a question.
func (v view) scorers(number, least int) (found []ids.User) {
	for _, p := range v.Players {
		if p.PointsFor(number) >= least {
			found = append(found, p.ID)
		}
	}
	return found
}

// solvers lists those who had a question right. In golf that is any route to the target.
func (v view) solvers(number int) []ids.User {
	return v.scorers(number, v.leastRight(number))
}

func (v view) leastRight(number int) int {
	if v.Asked[number].Skill == drill.Golf {
		return 1
	}
	return night.RightPoints
}

func (v view) applause(number int) string {
	switch answers, near, right := len(v.scorers(number, 0)), v.scorers(number, 1), v.solvers(number); {
	case answers == 0:
		return "Nobody answered that one."
	case len(right) == 0 && len(near) > 0:
		return "So close, " + face.Mentions(near, mostApplauded) + "! Just one out."
	case len(right) == 0 && answers == 1:
		return "That one got away."
	case len(right) == 0:
		return "That one fooled you all."
	case answers == 1:
		return "Well done, " + face.Mention(right[0]) + "!"
	case len(right) == answers && answers == 2:
		return "You both had it!"
	case len(right) == answers:
		return fmt.Sprintf("All %d of you had it!", answers)
	default:
		return fmt.Sprintf("Well done, %s! That is %d of %d.", face.Mentions(right, mostApplauded), len(right), answers)
	}
}

// table is the top of the standings after a question, with what each earned by it.
func (v view) table(number int) string {
	all := v.Standings(number + 1)
	switch {
	case len(all) > 0 && all[0].Total > 0:
	case number == v.Rounds-1:
		return ""
	default:
		return "No points on the board yet, so it is anyone's night."
	}
	lines := []string{"**Standings**"}
	for _, standing := range all[:min(len(all), mostStandings)] {
		line := standingLine(standing)
		if gain := standing.PointsFor(number); gain > 0 {
			line += fmt.Sprintf(" (+%d)", gain)
		}
		lines = append(lines, line)
	}
	if rest := len(all) - mostStandings; rest > 0 {
		lines = append(lines, fmt.Sprintf("And %d more: **My score** has your place.", rest))
	}
	return face.Join(lines...)
}

// standingLine avoids "1.", which Discord would take for a list and renumber past a tie.
func standingLine(s night.Standing) string {
	return fmt.Sprintf("**%s** %s · %s", ordinal(s.Rank), face.Mention(s.ID), points(s.Total))
}

// verdict tells a player what a question earned them. Their answer is repeated if it is still known.
func (v view) verdict(number, earned int, answer string) string {
	outcome := quiz.Wrong
	switch {
	case earned == night.NoAnswer:
		return "You didn't answer that one."
	case answer == night.Passed:
		return "You passed on this one. No shame in that: the result shows how it goes."
	case earned >= v.leastRight(number):
		outcome = quiz.Right
	case earned > 0:
		outcome = quiz.NearMiss
	}
	words := quizview.Verdict(outcome)
	if answer != "" {
		words += " You said **" + answer + "**."
	}
	if earned > 0 {
		words += " That is " + points(earned) + "."
	}
	return words
}

func myScore(r *face.Request) (face.Reply, error) {
	v, err := load(r)
	if err != nil {
		return face.Reply{}, err
	}
	number, p := r.Control.Step, v.Player(r.User.ID)
	if number < 0 || number >= v.Closed() {
		return face.Reply{}, face.ErrStrangeControl
	}
	var answer, reading string
	if p != nil && number == len(v.Asked)-1 {
		answer = p.Answer
	}
	if p != nil && p.Reads != nil && v.lastAsked(night.Receive) == number {
		reading = "You were reading " + v.whose(*p.Reads) + "."
	}
	return face.Private(face.Say(face.Join(v.verdict(number, p.PointsFor(number), answer), reading, v.place(r.User.ID)))), nil
}

func (v view) lastAsked(skill quiz.Skill) int {
	for number, round := range slices.Backward(v.Asked) {
		if round.Skill == skill {
			return number
		}
	}
	return -1
}

// place is where a member stands now; empty if they have answered nothing.
func (v view) place(who ids.User) string {
	all := v.Standings(v.Closed())
	at := slices.IndexFunc(all, func(s night.Standing) bool { return s.ID == who })
	if at < 0 {
		return ""
	}
	own, joint := all[at], ""
	if slices.ContainsFunc(all, func(s night.Standing) bool { return s.Rank == own.Rank && s.ID != who }) {
		joint = "joint "
	}
	return fmt.Sprintf("You are **%s%s** of %d, with %s.", joint, ordinal(own.Rank), len(all), points(own.Total))
}
