package chaos

import (
	"slices"
	"strings"

	"github.com/fitchbot/fitch/internal/base/ids"
	fivecard "github.com/fitchbot/fitch/internal/feature/fivecard/rules"
	"github.com/fitchbot/fitch/internal/quiz/cheney"
	"github.com/fitchbot/fitch/internal/standin"
)

var usual = cheney.Rule{Deck: cheney.Standard}

func revealed(s screen) bool { return s.value("Hidden card") != "" }

// hiddenBy reads the row on a message, as a magician would.
func (t *table) hiddenBy(s screen) cheney.Card {
	row, err := usual.ParseRow(s.value("Shown"))
	var hidden cheney.Card
	if err == nil {
		hidden, err = usual.Decode(row)
	}
	if err != nil {
		t.ledger.find(WrongMagic, "table %d: %v in:\n%s", t.number, err, s.text)
	}
	return hidden
}

// guess names a card until there is an answer. A refusal is one: an earlier try may have counted unseen.
func (t *table) guess(who standin.Actor, card cheney.Card) (screen, bool) {
	return t.insist("a verdict", func() screen { return t.use(who, "guess", standin.Args{"card": usual.Name(card)}) },
		func(s screen) bool { return s.text != "" })
}

func (t *table) assist() bool { return t.round(3) }

// crowdedRound has enough guessers for each to get a row of their own. They do not stop to think.
func (t *table) crowdedRound() bool {
	defer t.hurry()()
	return t.round(36)
}

func (t *table) round(guessers int) bool {
	host := t.newcomer()
	board, ok := t.open(host, "assist", nil, "Reveal")
	if !ok {
		return false
	}
	hidden := t.hiddenBy(board)
	for who := host; guessers > 0; who, guessers = t.newcomer(), guessers-1 {
		if answer, _ := t.guess(who, hidden); strings.HasPrefix(answer.text, "Correct") {
			note(t, answer, "a guess was right", func(r *fivecard.Round) bool {
				return len(slices.DeleteFunc(r.Winners(), func(w ids.User) bool { return w != ids.User(who.User) })) == 1
			})
		}
	}
	answer, _ := t.insist("Reveal", func() screen { return t.press(host, board, "Reveal") }, answered)
	if answer.nod {
		note(t, answer, "the card is turned", func(r *fivecard.Round) bool { return r.Turned })
	}
	board, ok = t.insist("the reveal", func() screen { return t.newest(func(s screen) bool { return s.ID == board.ID }) }, revealed)
	if ok {
		t.expect("the hidden card", board.value("Hidden card"), usual.Name(hidden))
	}
	return ok
}

func answered(s screen) bool { return s.nod || s.text != "" }

// layRow deals, and taps out a sound row. It returns the card kept.
func (t *table) layRow(who standin.Actor, args standin.Args) (kept cheney.Card, ok bool) {
	dealt, ok := t.open(who, "deal", args, "Hint")
	if !ok {
		return 0, false
	}
	cards, err := usual.ParseHand(dealt.value("Your hand"))
	if err != nil {
		t.ledger.find(WrongMagic, "table %d: %v", t.number, err)
		return 0, false
	}
	row, kept := usual.Encode(cards, t.dice)
	for place, card := range row {
		answer, ok := t.insist("a card to be laid", func() screen { return t.press(who, dealt, usual.Name(card)) },
			func(s screen) bool { return slices.Contains(strings.Fields(s.value("Your row")), usual.Name(card)) })
		if !ok {
			return 0, false
		}
		note(t, answer, usual.Name(card)+" is laid", func(h *fivecard.Hand) bool { return slices.Index(h.Laid, card) == place })
	}
	return kept, true
}

func (t *table) readsAs(kept cheney.Card) bool {
	reading, ok := t.await("the magician's card", revealed)
	if ok {
		t.expect("the hidden card", reading.value("Hidden card"), usual.Name(kept))
	}
	return ok
}

func (t *table) dealSolo() bool {
	kept, ok := t.layRow(t.newcomer(), nil)
	return ok && t.readsAs(kept)
}

func (t *table) dealPaired() bool {
	partner := t.newcomer()
	kept, ok := t.layRow(t.newcomer(), standin.Args{"partner": partner.User.String()})
	if !ok {
		return false
	}
	invitation, ok := t.await("the invitation", func(s screen) bool { return s.has("Accept") })
	if !ok {
		return false
	}
	answer, _ := t.insist("Accept", func() screen { return t.press(partner, invitation, "Accept") }, answered)
	note(t, answer, "the partner has accepted", func(h *fivecard.Hand) bool { return h.Paired() && h.Partner.Answer == fivecard.Accepted })
	row, ok := t.await("the row", func(s screen) bool { return s.has("Name the card") })
	if !ok {
		return false
	}
	// A stray round would take a typed guess, so this one is tapped: the suit, and then the card.
	name := usual.Name(t.hiddenBy(row))
	suit := []rune(name)[len([]rune(name))-1]
	answer = row
	for _, wanted := range []string{"Name the card", string(suit), name} {
		on := answer
		at := slices.IndexFunc(on.buttons(), func(b button) bool { return strings.HasPrefix(standin.Unstyled(b.Label), wanted) })
		if at < 0 {
			return false
		}
		answer, _ = t.insist(wanted, func() screen { return t.tap(partner, on, on.buttons()[at]) }, func(s screen) bool { return s.text != "" })
	}
	if answer.verdict() {
		note(t, answer, "the partner's guess is in", func(h *fivecard.Hand) bool { return h.Partner.Guess != nil && *h.Partner.Guess == kept })
	}
	return t.readsAs(kept)
}

// decode asks about a new row each time, so that two equal answers can only be one sent twice.
func (t *table) decode() bool {
	who := t.newcomer()
	var row []cheney.Card
	var hidden cheney.Card
	answer, ok := t.insist("/decode", func() screen {
		row, hidden = usual.Encode(usual.Deal(t.dice), t.dice)
		return t.use(who, "decode", standin.Args{"cards": usual.Names(row)})
	}, func(s screen) bool { return s.value("Shown") != "" })
	// Where Fitch may not post, a restart leaves the reply on its teaser, whose buttons work for that reason.
	if teaser := answer; ok && !revealed(teaser) && teaser.has("How?") {
		_, ok = t.insist("the working", func() screen { return t.press(who, teaser, "How?") }, func(s screen) bool { return s.says(usual.Name(hidden)) })
		return ok
	}
	if reply := answer.ID; ok {
		answer, ok = t.insist("the reading", func() screen { return t.newest(func(s screen) bool { return s.ID == reply }) }, revealed)
	}
	if ok {
		t.game = answer.game()
		t.expect("the hidden card", answer.value("Hidden card"), usual.Name(hidden))
		note(t, answer, "the row was read", func(d *fivecard.Decoding) bool { return slices.Equal(d.Row, row) })
	}
	return ok
}
