package night

import (
	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/bot/internal/quizview"
	"github.com/fitchbot/fitch/internal/games/night"
	"github.com/fitchbot/fitch/internal/play"
)

// loadOpen reads the question that a control names, if this person may still answer it.
func loadOpen(r *face.Request) (view, night.Round, error) {
	v, err := load(r)
	if err != nil {
		return v, night.Round{}, err
	}
	round, err := v.OpenTo(r.User.ID, r.Control.Step)
	return v, round, err
}

func begin(r *face.Request) (view, error) {
	return move(r, func(n *night.Night, t *play.Turn) error { return n.Begin(t, guest(r), r.Control.Step) })
}

// beginOnce counts in someone who is part way through an answer. Their later taps then need no write.
func beginOnce(r *face.Request, v view) error {
	if p := v.Player(r.User.ID); p != nil && p.Active {
		return nil
	}
	_, err := begin(r)
	return err
}

func choose(r *face.Request) (face.Reply, error) {
	v, round, err := loadOpen(r)
	if err != nil {
		return face.Reply{}, err
	}
	taps, err := quizview.Tapped(round.Question, r.Control.Arg)
	if err != nil {
		return face.Reply{}, err
	}
	if text, whole := taps.Answer(); whole {
		return answer(r, text)
	}
	m := face.Say(face.Join(quizview.Text(round.Question), taps.Prompt()))
	m.Rows = taps.Rows(r.Control)
	return face.Update(m), beginOnce(r, v)
}

func playGolf(r *face.Request) (face.Reply, error) {
	v, round, err := loadOpen(r)
	if err != nil {
		return face.Reply{}, err
	}
	hole, err := quizview.Played(round.Question, r.Control.Arg)
	if err != nil {
		return face.Reply{}, err
	}
	if route, solved := hole.Answer(); solved {
		return answer(r, route)
	}
	if err := beginOnce(r, v); err != nil {
		return face.Reply{}, err
	}
	panel := hole.Panel(r.Control, v.control(actPass, r.Control.Step).Button("Give up"))
	panel.Lines = append(panel.Lines, v.countdown())
	return face.Update(panel.Message()), nil
}

func answer(r *face.Request, text string) (face.Reply, error) {
	return submit(r, func(n *night.Night, t *play.Turn) error { return n.Answer(t, guest(r), r.Control.Step, text) })
}

func pass(r *face.Request) (face.Reply, error) {
	return submit(r, func(n *night.Night, t *play.Turn) error { return n.Pass(t, guest(r), r.Control.Step) })
}

// submit commits an answer and gives its receipt. That holds no verdict while others are still
// thinking, since "Correct" could be passed round, unless the player can see the outcome anyway.
func submit(r *face.Request, rule func(*night.Night, *play.Turn) error) (face.Reply, error) {
	v, err := move(r, rule)
	if err != nil {
		return face.Reply{}, err
	}
	number, p := r.Control.Step, v.Player(r.User.ID)
	words := "Locked in: **" + p.Answer + "**. Keep a straight face until the others are in."
	if number < v.Closed() || p.Answer == night.Passed || night.ActOf(v.Asked[number].Skill) == night.GolfAct {
		words = v.verdict(number, p.Worth, p.Answer)
	}
	return face.Update(face.Say(words)), nil
}
