package night

import (
	"fmt"
	"slices"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/bot/internal/quizview"
	"github.com/fitchbot/fitch/internal/games/night"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/quiz"
)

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

func myNight(r *face.Request) (face.Reply, error) {
	v, err := load(r)
	if err != nil {
		return face.Reply{}, err
	}
	place := v.place(r.User.ID)
	if place == "" {
		return face.Private(face.Say("You watched this one from the stalls. **Play again** has a seat for you.")), nil
	}
	return face.Private(face.Say(face.Join(place, v.review(v.Player(r.User.ID))))), nil
}

var compliments = map[night.Act]string{
	night.QueenAct:     "No queen can hide from you.",
	night.FifthAct:     "You read a row like a born magician.",
	night.TelepathyAct: "You have a real gift for telepathy.",
	night.GolfAct:      "You saved your best for the golf.",
}

// review counts a player's right answers, and praises the act in which they earned most.
func (v view) review(p *night.Player) string {
	var right, answered, run, longest int
	var best night.Act
	earned := map[night.Act]int{}
	for number := range v.Closed() {
		gain, act := p.PointsFor(number), night.ActOf(v.Asked[number].Skill)
		if gain != night.NoAnswer {
			answered++
		}
		if gain < v.leastRight(number) {
			run = 0
			continue
		}
		right, run, longest = right+1, run+1, max(longest, run+1)
		if earned[act] += gain; earned[act] > earned[best] {
			best = act
		}
	}
	const leastRun = 3
	switch {
	case right == 0:
		return "The cards were shy tonight. `/learn` will have you fooling friends in ten minutes."
	case right == v.Closed() && right >= leastRun:
		return fmt.Sprintf("All %d right. I may have to retire.", right)
	case longest >= leastRun:
		return fmt.Sprintf("%d right of %d answered, with %d in a row. %s", right, answered, longest, compliments[best])
	}
	return fmt.Sprintf("%d right of %d answered. %s", right, answered, compliments[best])
}
