package fivecard

import (
	"github.com/fitchbot/fitch/bot/internal/cardview"
	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/cheney"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/convention"
	"github.com/fitchbot/fitch/internal/games/decoding"
	"github.com/fitchbot/fitch/internal/play"
)

func decodeCommand(r *face.Request) (face.Reply, error) {
	rule, own, err := memberRule(r, chosenDeck(r))
	if err != nil {
		return face.Reply{}, err
	}
	row, err := rule.ParseRow(r.Options["cards"])
	if err != nil {
		return face.Reply{}, play.Refuse(err)
	}
	return decode(r, &decoding.Decoding{Rule: rule, Row: row, OwnRule: own})
}

func decodeMessage(r *face.Request) (face.Reply, error) {
	if r.Target == nil {
		return face.Reply{}, play.Refusal("I couldn't see that message. Type its row instead: `/decode cards:7S QH 8C 3D`.")
	}
	deck, row, err := cheney.FindRow(r.Target.Text)
	if err != nil {
		return face.Reply{}, play.Refuse(err)
	}
	d := &decoding.Decoding{Row: row}
	// A kept rule describes how its keeper lays a row, and says nothing of anyone else's.
	if r.Target.Author == r.User.ID {
		d.Rule, d.OwnRule, err = memberRule(r, deck)
	} else {
		d.Rule, err = serverRule(r, deck)
	}
	if err != nil {
		return face.Reply{}, err
	}
	return decode(r, d)
}

func decode(r *face.Request, d *decoding.Decoding) (face.Reply, error) {
	s, err := r.Start(play.Opening{Place: r.Place(), Owner: r.User.ID}, d.Begin)
	if err != nil {
		return face.Reply{}, err
	}
	how, notIt := face.Control{Action: actHow, Game: s.ID}.Button("How?"), face.Control{Action: actNotIt, Game: s.ID}
	hidden, err := d.Rule.Decode(d.Row)
	if err != nil {
		return face.Private(face.Say(err.Error(), how, notIt.Button("Tell me the real card"))), nil
	}
	return face.Public(face.Panel{
		Title:   "Let me see…",
		Color:   face.Gold,
		Lines:   []string{cardview.ShownLine(d.Rule, d.Row), cardview.HiddenLine(d.Rule, hidden)},
		Picture: cardview.Turned(d.Rule, d.Row, hidden),
		Footer:  ruleNote(d.Rule, d.OwnRule),
		Rows:    face.Rows(how, notIt.Button("That's not it"), dealWith(d.Rule.Deck).Button("Deal me a hand")),
	}.Message()), nil
}

var dropRuleButton = face.Control{Action: actDropRule}.Button("Forget my own rule")

func how(r *face.Request) (face.Reply, error) {
	d, err := face.Load[*decoding.Decoding](r)
	if err != nil {
		return face.Reply{}, err
	}
	_, keepsRule, err := memberRule(r, d.Rule.Deck)
	if err != nil {
		return face.Reply{}, err
	}
	next := []discord.Button{assistWith(d.Rule.Deck).Button("Let me try one")}
	if keepsRule {
		next = append(next, dropRuleButton)
	}
	return working(d.Rule, d.Row, next...), nil
}

func notIt(r *face.Request) (face.Reply, error) {
	d, err := face.Load[*decoding.Decoding](r)
	if err != nil {
		return face.Reply{}, err
	}
	if r.Type != discord.ModalSubmitted {
		return cardview.AskCard(r.Control, d.Rule, "That's not it?", "What was the hidden card?"), nil
	}
	actual, err := d.Rule.ParseCard(r.Typed())
	if err != nil {
		return face.Reply{}, play.Refuse(err)
	}
	diagnosis := d.Rule.Diagnose(d.Row, actual)
	next := dealWith(d.Rule.Deck).Button("Practise with a hand")
	if diagnosis.Convention == nil {
		return face.Private(face.Say(diagnosis.Text, next)), nil
	}
	keep := face.Control{Action: actKeepRule, Game: r.Control.Game}.WithNumber(int(actual)).Primary("Keep this rule for me")
	return face.Private(face.Say(diagnosis.Text, keep, next)), nil
}

func keepRule(r *face.Request) (face.Reply, error) {
	d, err := face.Load[*decoding.Decoding](r)
	if err != nil {
		return face.Reply{}, err
	}
	actual, err := r.Control.Number(0, int(d.Rule.Deck)-1)
	if err != nil {
		return face.Reply{}, err
	}
	rule := d.Rule.Diagnose(d.Row, cheney.Card(actual)).Convention
	if rule == nil {
		return face.Reply{}, face.ErrStrangeControl
	}
	err = r.Commit(func(table play.Table) error { return convention.Keep(table, r.User.ID, *rule) })
	words := face.Join("Done. Your own `/decode`, `/deal` and lessons now go by this rule:", cheney.Describe(*rule))
	return face.Update(face.Say(words, dealWith(cheney.Standard).Primary("Deal me a hand"), dropRuleButton)), err
}

func dropRule(r *face.Request) (face.Reply, error) {
	err := r.Commit(func(table play.Table) error { return convention.Drop(table, r.User.ID) })
	return face.Update(face.Say("Forgotten. You go by the same rule as everyone else here.", dealWith(cheney.Standard).Button("Deal me a hand"))), err
}
