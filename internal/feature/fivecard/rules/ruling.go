package rules

import (
	"errors"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/quiz/cheney"
	"github.com/fitchbot/fitch/tricks/fivecard"
)

// Origin is where a row comes from.
type Origin struct {
	Deck cheney.Deck
	// Guild is zero in a DM.
	Guild ids.Guild
	// LaidBy is the member whose row it is; zero for one that Fitch lays for everyone.
	LaidBy ids.User
	// Game is the one that holds the row, if any does.
	Game play.ID
}

// Ruling is the rule that a row is under.
type Ruling struct {
	cheney.Rule
	// Own says that it is the rule of whoever laid the row, and not the server's.
	Own bool
	// Fixed says that it is the one that a game began with, whatever has been chosen since.
	Fixed bool
}

// Ruled is a game that keeps the rule that it began with.
type Ruled interface{ Ruling() Ruling }

// RulingOf says whose rule a row is under: its game's, else that of the member who laid it, else the server's, else the usual one.
func RulingOf(r play.Reader, row Origin) (Ruling, error) {
	if row.Game != "" {
		s, err := r.Session(row.Game)
		if err != nil && !errors.Is(err, play.ErrNotFound) {
			return Ruling{}, err
		}
		if game, ok := s.Game.(Ruled); ok && game.Ruling().Deck == row.Deck {
			ruling := game.Ruling()
			ruling.Fixed = true
			return ruling, nil
		}
	}
	ruling := Ruling{Rule: cheney.Rule{Deck: row.Deck}}
	if row.Deck.Numbered() {
		return ruling, nil
	}
	var choice *Choice
	var err error
	if row.LaidBy != 0 {
		choice, err = ownChoice(r, row.LaidBy)
	}
	if ruling.Own = choice != nil; !ruling.Own && err == nil {
		choice, err = play.LoadOr(r, serverID(row.Guild), &Choice{})
	}
	if err != nil {
		return Ruling{}, err
	}
	ruling.Convention = choice.Rule
	return ruling, nil
}

// ownChoice is nil for a member who goes by their server's rule.
func ownChoice(r play.Reader, who ids.User) (*Choice, error) {
	return play.LoadOr[*Choice](r, memberID(who), nil)
}

// Choice is the rule that a server, or one member, has chosen.
type Choice struct {
	Rule fivecard.Convention `json:"rule"`
}

func (*Choice) Kind() play.Kind { return "convention" }

func (*Choice) Format() play.Format { return play.Format{Version: 1} }

func (c *Choice) Facts(ids.User) play.Facts { return play.Facts{"your rule": c.Rule.String()} }

func (*Choice) Forget(*play.Turn, ids.User) {}

func serverID(g ids.Guild) play.ID { return play.Key("convention", g) }

func memberID(who ids.User) play.ID { return play.Key("own-convention", who) }

// ChangeServerRule replaces a server's rule with what change makes of it.
func ChangeServerRule(tx play.Tx, g ids.Guild, change func(fivecard.Convention) (fivecard.Convention, error)) error {
	opening := play.Opening{ID: serverID(g), Place: play.Place{Guild: g}}
	_, err := play.MoveOrStart(tx, opening, &Choice{}, func(c *Choice, _ *play.Turn) (err error) {
		c.Rule, err = change(c.Rule)
		return err
	})
	return err
}

// CorrectOwnRule changes one setting of the rule that a member goes by here, and makes the result their own everywhere.
func CorrectOwnRule(tx play.Tx, g ids.Guild, who ids.User, correction Correction) error {
	present, err := RulingOf(tx, Origin{Deck: cheney.Standard, Guild: g, LaidBy: who})
	if err != nil {
		return err
	}
	_, err = play.MoveOrStart(tx, play.Opening{ID: memberID(who), Owner: who}, &Choice{}, func(c *Choice, _ *play.Turn) error {
		c.Rule = correction.Apply(present.Convention)
		return nil
	})
	return err
}

// DropOwnRule puts a member back on their server's rule.
func DropOwnRule(tx play.Tx, who ids.User) error { return tx.Delete(memberID(who)) }
