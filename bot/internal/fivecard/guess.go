package fivecard

import (
	"errors"
	"fmt"

	"github.com/fitchbot/fitch/bot/internal/cardview"
	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/cheney"
	"github.com/fitchbot/fitch/internal/games/hand"
	"github.com/fitchbot/fitch/internal/games/round"
	"github.com/fitchbot/fitch/internal/play"
)

func guessCommand(r *face.Request) (face.Reply, error) {
	s, err := gameToGuessIn(r)
	if err != nil {
		return face.Reply{}, err
	}
	r.Control.Game = s.ID
	var rule cheney.Rule
	submit := guess
	switch game := s.Game.(type) {
	case *round.Round:
		rule = game.Rule
	case *hand.Hand:
		rule, submit = game.Rule, partnerGuess
	}
	card, err := rule.ParseCard(r.Options["card"])
	if err != nil {
		return face.Reply{}, play.Refusef("%s\nThat cost you no guess.", err)
	}
	return submit(r, card)
}

// gameToGuessIn is the channel's open round or, for someone who cannot guess there, a row that waits for them as its magician.
func gameToGuessIn(r *face.Request) (play.Session, error) {
	var refusal error
	s, err := r.Reader().Seated(r.Channel, 0)
	if err != nil && !errors.Is(err, play.ErrGone) {
		return s, err
	}
	if open, ok := s.Game.(*round.Round); ok {
		if refusal = open.MayGuess(r.User.ID); refusal == nil {
			return s, nil
		}
	} else if err == nil {
		refusal = play.Refusal("There is no open round for `/guess` here: this channel's game is played with its buttons. Look for my newest message.")
	}
	live, err := r.Reader().LiveIn(r.Guild)
	if err != nil {
		return s, err
	}
	for _, s := range live {
		if h, ok := s.Game.(*hand.Hand); ok && s.Place == r.Place() && h.HasMagician(r.User.ID) {
			if refusal = h.MayGuess(r.User.ID); refusal == nil {
				return s, nil
			}
		}
	}
	if refusal == nil {
		refusal = play.Refusal("There is no open round here to guess in. `/assist` deals one.")
	}
	return s, refusal
}

func guessByTap(r *face.Request) (face.Reply, error) {
	game, err := face.Load[*round.Round](r)
	if err == nil {
		err = game.MayGuess(r.User.ID)
	}
	if err != nil {
		return face.Reply{}, err
	}
	return pickThen(r, game.Rule, game.Row, guess)
}

// pickThen walks through naming a card, and then submits it.
func pickThen(r *face.Request, rule cheney.Rule, row []cheney.Card, submit func(*face.Request, cheney.Card) (face.Reply, error)) (face.Reply, error) {
	card, next, err := cardview.Pick(r, rule, row)
	switch {
	case err != nil:
		return face.Reply{}, err
	case next != nil:
		return *next, nil
	}
	return submit(r, card)
}

func guess(r *face.Request, card cheney.Card) (face.Reply, error) {
	game, err := face.Move(r, func(g *round.Round, t *play.Turn) error { return g.Guess(t, r.User.ID, card) })
	if err != nil {
		return face.Reply{}, err
	}
	name := game.Rule.Name(card)
	if card == game.Hidden {
		words := fmt.Sprintf("Correct! It is **%s**. Keep a straight face until the reveal.", name)
		return face.Update(face.Say(words, dealWith(game.Rule.Deck).Button("Try it as the assistant"))), nil
	}
	words := fmt.Sprintf("Not quite: it isn't **%s**. The reveal will show how the row gives it away.", name)
	return face.Update(face.Say(words, face.Control{Action: actCrib, Game: r.Control.Game}.Button("How does it work?"))), nil
}
