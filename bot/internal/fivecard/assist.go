package fivecard

import (
	"errors"
	"fmt"

	"github.com/fitchbot/fitch/bot/internal/cardview"
	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/cheney"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/hand"
	"github.com/fitchbot/fitch/internal/games/round"
	"github.com/fitchbot/fitch/internal/play"
)

func assist(r *face.Request) (face.Reply, error) {
	if err := r.RequireStage(); err != nil {
		return face.Reply{}, err
	}
	rule, err := serverRule(r, chosenDeck(r))
	if err != nil {
		return face.Reply{}, err
	}
	var cards []cheney.Card
	begin := func(t *play.Turn) (play.Game, error) { return round.Begin(t, rule, r.User.ID, cards), nil }
	opening := play.Opening{Place: r.Place(), Seat: play.SharedSeat}

	text, typed := r.Options["hand"]
	if !typed {
		opening.Reply = round.Board
		return r.Open(opening, begin)
	}
	// Discord shows a command's options to all who see its reply, so this one is private.
	if cards, err = rule.ParseHand(text); err != nil {
		return face.Reply{}, play.Refuse(err)
	}
	_, err = r.Start(opening, begin)
	return face.Private(face.Say(face.Join(
		face.Labelled("Your hand", rule.Names(cards)),
		"I'll hide one and lay out the rest. Not a word, now: this one is for the others to guess.",
	))), err
}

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

// gameToGuessIn is the channel's open round, or else a row that waits for this person as its magician.
func gameToGuessIn(r *face.Request) (play.Session, error) {
	s, err := r.Reader().Seated(r.Channel, 0)
	if _, open := s.Game.(*round.Round); open || err != nil && !errors.Is(err, play.ErrGone) {
		return s, err
	}
	live, err := r.Reader().LiveIn(r.Guild)
	if err != nil {
		return s, err
	}
	for _, s := range live {
		if h, ok := s.Game.(*hand.Hand); ok && s.Place == r.Place() && h.MayGuess(r.User.ID) == nil {
			return s, nil
		}
	}
	return s, play.Refusal("There is no open round here to guess in. `/assist` deals one.")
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
		return face.Update(face.Say(words, dealButton(game.Rule.Deck, "Try it as the assistant"))), nil
	}
	words := fmt.Sprintf("Not quite: it isn't **%s**. The reveal will show how the row gives it away.", name)
	return face.Update(face.Say(words, face.Control{Action: actCrib, Game: r.Control.Game}.Button("How does it work?"))), nil
}

func roundCrib(r *face.Request) (face.Reply, error) {
	game, err := face.Load[*round.Round](r)
	if err != nil {
		return face.Reply{}, err
	}
	var next []discord.Button
	if game.MayGuess(r.User.ID) == nil {
		next = append(next, face.Control{Action: actGuess, Game: r.Control.Game}.Primary("Name the card"))
	}
	// Avoiding the hidden card as well would let the example hint at it.
	return crib(game.Rule, game.Row, next...), nil
}

func reveal(r *face.Request) (face.Reply, error) {
	_, err := face.Move(r, func(g *round.Round, t *play.Turn) error { return g.Reveal(t, r.User.ID, r.Moderator()) })
	return face.Ack(), err
}
