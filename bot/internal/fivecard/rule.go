package fivecard

import (
	"fmt"

	"github.com/fitchbot/fitch/bot/internal/cardview"
	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/cheney"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/convention"
	"github.com/fitchbot/fitch/tricks/fivecard"
)

// serverRule is the rule that everyone here shares.
func serverRule(r *face.Request, deck cheney.Deck) (rule cheney.Rule, err error) {
	rule.Deck = deck
	if !deck.Numbered() {
		rule.Convention, err = convention.OfServer(r.Reader(), r.Guild)
	}
	return rule, err
}

// memberRule is the rule that this person goes by.
func memberRule(r *face.Request, deck cheney.Deck) (rule cheney.Rule, own bool, err error) {
	rule.Deck = deck
	if !deck.Numbered() {
		rule.Convention, own, err = convention.OfMember(r.Reader(), r.Guild, r.User.ID)
	}
	return rule, own, err
}

// ruleNote is a footer for anyone who would otherwise assume the usual deck and rule.
// If own, the rule is that of whoever laid the row.
func ruleNote(rule cheney.Rule, own bool) string {
	switch {
	case rule.Deck.Numbered():
		return fmt.Sprintf("A deck of %d cards, numbered 0 to %d", rule.Deck, rule.Deck-1)
	case own:
		return "By the assistant's own rule"
	case rule.Convention != fivecard.Convention{}:
		return "By this server's house rule"
	}
	return ""
}

func crib(rule cheney.Rule, open []cheney.Card, next ...discord.Button) face.Reply {
	return face.Private(face.Panel{Title: "How it works", Lines: []string{rule.Crib(open)}, Rows: face.Rows(next...)}.Message())
}

func working(rule cheney.Rule, row []cheney.Card, next ...discord.Button) face.Reply {
	return face.Private(face.Panel{
		Title:   "How I read it",
		Lines:   []string{cardview.ShownLine(rule, row), face.Gap, rule.Working(row)},
		Picture: cardview.Working(rule, row),
		Rows:    face.Rows(next...),
	}.Message())
}
