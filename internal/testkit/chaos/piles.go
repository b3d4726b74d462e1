package chaos

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	reading "github.com/fitchbot/fitch/internal/feature/trick27/rules"
	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/tricks/piles"
)

func (t *table) react(who standin.Actor, deal screen, pile int) {
	sleep(t.ctx, around(t.think, t.dice))
	if err := who.React(deal.ID, strconv.Itoa(pile+1)+"\uFE0F\u20E3"); err != nil {
		t.ledger.find(Stuck, "table %d: %v", t.number, err)
	}
	t.ledger.count("reactions", 1)
}

func (t *table) thinkOfACard(deal screen) string { return pick(slices.Concat(deal.piles()...), t.dice) }

// dealAt finds a step's deal while it is open.
func dealAt(step int) func(screen) bool {
	return func(s screen) bool {
		b, open := s.labelled(pileName(0))
		return open && b.step == step
	}
}

func (t *table) trickSolo() bool {
	who, number := t.newcomer(), 1+t.dice.IntN(reading.Cards)
	card, last, ok := t.answerDeals(who, "trick27", standin.Args{"number": strconv.Itoa(number)}, reading.Deals, piles.NoLie)
	if !ok {
		return false
	}
	ending, ok := t.turnOver(who, last, "Your card")
	if ok {
		t.expect("the card", ending.value("Your card"), card)
		t.expect("its place", strconv.Itoa(1+slices.Index(strings.Fields(ending.value("Deck")), card)), strconv.Itoa(number))
	}
	return ok
}

func (t *table) trickLiar() bool {
	lie := t.dice.IntN(piles.LiarQuestions)
	card, _, ok := t.answerDeals(t.newcomer(), "trick27", standin.Args{"mode": "liar"}, piles.LiarQuestions, lie)
	if !ok {
		return false
	}
	ending, ok := t.await("the card", func(s screen) bool { return s.value("Your card") != "" })
	if ok {
		t.expect("the card", ending.value("Your card"), card)
		t.expect("the lie", ending.value("Lie"), strconv.Itoa(lie+1))
	}
	return ok
}

// answerDeals plays one mind's deals, each by reaction or by button, and returns the message that follows them.
func (t *table) answerDeals(who standin.Actor, command string, args standin.Args, deals, lie int) (card string, deal screen, ok bool) {
	if deal, ok = t.open(who, command, args, pileName(0)); !ok {
		return "", deal, false
	}
	card = t.thinkOfACard(deal)
	for step := range deals {
		pile, asked := deal.pileOf(card), deal
		if step == lie {
			pile = (pile + 1) % len(deal.piles())
		}
		tapAt := time.Now()
		if t.dice.IntN(2) == 0 {
			t.react(who, asked, pile)
			tapAt = time.Now().Add(3 * time.Second) // for want of any sign that it was heard
		}
		var answer screen
		ok = t.until("the next deal", func() bool {
			if !answered(answer) && time.Now().After(tapAt) {
				answer = t.press(who, asked, pileName(pile))
			}
			deal = t.latest(func(s screen) bool { return s.ID > asked.ID })
			return deal.ID != 0
		})
		if ok || answer.nod {
			note(t, answer, pileName(pile)+" was heard", func(m *reading.Mind) bool { return len(m.Answers()) > step && m.Answers()[step] == pile })
		}
		if !ok || deal.piles() != nil && !deal.has(pileName(0)) {
			return "", deal, false
		}
	}
	return card, deal, true
}

// point taps a pile in a room, and notes the receipt.
func (t *table) point(who standin.Actor, deal screen, step, pile int) {
	answer, _ := t.insist("a pile to be noted", func() screen { return t.press(who, deal, pileName(pile)) }, answered)
	if strings.HasPrefix(answer.text, pileName(pile)) {
		note(t, answer, pileName(pile)+" is noted", func(s *reading.Show) bool { return heard(&s.Room, who, step, pile) })
	}
}

func heard(room *reading.Room, who standin.Actor, step, pile int) bool {
	room.Close() // a game that was stopped leaves its last deal open
	p, _ := room.Player(ids.User(who.User))
	return len(p.Answers) > step && p.Answers[step] == pile
}

func (t *table) trickRoom() bool {
	host, reactor := t.newcomer(), t.newcomer()
	deal, ok := t.open(host, "trick27", standin.Args{"mode": "room"}, pileName(0))
	if !ok {
		return false
	}
	began, hostsCard, reactorsCard := time.Now(), t.thinkOfACard(deal), t.thinkOfACard(deal)
	for step := range reading.Deals {
		if deal, ok = t.await("a deal", dealAt(step)); !ok {
			return false
		}
		t.react(reactor, deal, deal.pileOf(reactorsCard))
		t.point(host, deal, step, deal.pileOf(hostsCard))
		t.insist("Next deal", func() screen { return t.press(host, deal, "Next deal") }, answered)
	}
	results, ok := t.await("the reading", func(s screen) bool { return len(s.offers("room.card")) > 0 })
	// Without View Channel, Fitch neither hears a reaction nor can read the message that has it.
	blinded := slices.ContainsFunc(t.discord.Requests(http.MethodGet, fmt.Sprintf("/channels/%s/messages/*", t.admin.Channel)),
		func(q standin.Request) bool { return q.Status == http.StatusForbidden && q.At.After(began) })
	if !ok || blinded || time.Since(began) > reading.DealTime { // a deal may have closed before they answered
		return ok
	}
	for who, card := range map[standin.Actor]string{host: hostsCard, reactor: reactorsCard} {
		named := slices.ContainsFunc(strings.Split(results.text, "\n"), func(line string) bool {
			return strings.Contains(line, nameOf(who.User)) && strings.Contains(line, card)
		})
		if !named {
			t.ledger.find(WrongMagic, "table %d, game %q: %s thought of %s, but:\n%s", t.number, t.game, nameOf(who.User), card, results.text)
		}
	}
	return true
}
