package rules_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/feature/fivecard/rules"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/quiz/cheney"
	"github.com/fitchbot/fitch/tricks/fivecard"
)

const ada, ben, cy ids.User = 1, 2, 3

var usual = cheney.Rule{Deck: cheney.Standard}

// stored is all that the rules read: some games by id, and the questions that are open.
type stored struct {
	play.Tx
	games map[play.ID]play.Game
	open  func(play.Question) bool
}

func (s stored) Session(id play.ID) (play.Session, error) {
	if s.games[id] == nil {
		return play.Session{}, play.Missing(id)
	}
	return play.Session{ID: id, Game: s.games[id]}, nil
}

func (s stored) Asked(questions []play.Question, _ ids.User, _ play.Place) (bool, error) {
	return s.open != nil && slices.ContainsFunc(questions, s.open), nil
}

func turn(tx stored) *play.Turn {
	return &play.Turn{Now: time.Unix(1e9, 0), Rand: rand.New(rand.NewPCG(1, 2)), Tx: tx}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// hand has one row that works, 7♠ Q♥ 8♣ 3♦, which hides K♠.
func hand() []cheney.Card { return must(usual.ParseHand("7S QH 8C 3D KS")) }

func want(t *testing.T, got, wanted error) {
	t.Helper()
	if d, ok := errors.AsType[rules.CardDenial](got); ok {
		got = d.Denial
	}
	if !errors.Is(got, wanted) {
		t.Fatalf("got %v, want %v", got, wanted)
	}
}

func TestARoundTakesOneGuessEach(t *testing.T) {
	t.Parallel()
	now, cards := turn(stored{}), hand()
	r := must(rules.BeginRound(now, cheney.Standard, ada, cards))
	want(t, r.Guess(now, ada, cards[4]), rules.ErrChoseHand)
	want(t, r.Guess(now, ben, cards[0]), rules.ErrFaceUpInRound)
	want(t, r.Guess(now, ben, cards[4]), nil)
	want(t, r.Guess(now, ben, cards[4]), rules.ErrGuessedRight)
	want(t, r.Guess(now, cy, must(usual.ParseCard("2H"))), nil)
	want(t, r.Guess(now, cy, cards[4]), rules.ErrGuessedWrong)
	want(t, r.Reveal(now, ben, false), rules.ErrMayNotReveal)
	want(t, r.Reveal(now, ben, true), nil)
	want(t, r.Reveal(now, ada, false), rules.ErrTurnedAlready)
	want(t, r.MayGuess(4), rules.ErrRoundOver)
	if !now.Over || r.Asks() != nil || !slices.Equal(r.Winners(), []ids.User{ben}) {
		t.Errorf("over: %t, asks %v, winners %v", now.Over, r.Asks(), r.Winners())
	}
	if r.Forget(now, ben); r.Winners() != nil {
		t.Errorf("a forgotten player is among %v", r.Winners())
	}
}

func TestLateTapsAtMostDoubleARound(t *testing.T) {
	t.Parallel()
	now := turn(stored{})
	began, r := now.Now, must(rules.BeginRound(now, 27, ada, nil))
	want(t, r.Extend(now, ben), nil)
	if r.Added != 0 {
		t.Errorf("an early tap added %v", r.Added)
	}
	for range 20 {
		now.Now = r.Closes.Add(-time.Second)
		want(t, r.Extend(now, ben), nil)
	}
	if got := now.Deadline.Sub(began); got != 2*rules.RoundLength {
		t.Errorf("the round lasts %v", got)
	}
}

func lay(t *testing.T, now *play.Turn, h *rules.Hand, places ...int) {
	t.Helper()
	for _, place := range places {
		want(t, h.Arrange(now, ada, func() { h.Lay(place) }), nil)
	}
}

func begin(now *play.Turn, partner ids.User) *rules.Hand {
	return must(rules.BeginHand(now, ada, rules.Terms{Ruling: rules.Ruling{Rule: usual}, Partner: partner, Cards: hand()}))
}

func TestADoubleTapChangesAHandOnce(t *testing.T) {
	t.Parallel()
	now := turn(stored{})
	h := begin(now, 0)
	want(t, h.Arrange(now, ben, func() { h.Lay(0) }), rules.ErrNotYourHand)
	lay(t, now, h, 0, 0, 4)
	for range 2 {
		h.Undo(2)
		h.Hint(0)
	}
	lay(t, now, h, 1, 2, 3, 4)
	if h.Phase != rules.Finished || !now.Over || h.Hints != 1 || !slices.Equal(h.Laid, hand()[:4]) || h.Kept() != hand()[4] {
		t.Errorf("over: %t, %+v", now.Over, h)
	}
}

func TestARowWaitsForItsPartner(t *testing.T) {
	t.Parallel()
	now := turn(stored{})
	h := begin(now, ben)
	lay(t, now, h, 0, 1, 2, 3)
	want(t, h.MayGuess(ben), rules.ErrNotAccepted)
	want(t, h.Respond(now, cy, rules.Accepted), rules.ErrNotInvited)
	want(t, h.Respond(now, ben, rules.Accepted), nil)
	want(t, h.Respond(now, ben, rules.Declined), rules.ErrRowIsOut)
	want(t, h.Guess(now, cy, h.Kept()), rules.ErrNotMagician)
	want(t, h.Guess(now, ben, h.Laid[0]), rules.ErrFaceUpInHand)
	want(t, h.Guess(now, ben, h.Kept()), nil)
	want(t, h.Guess(now, ben, h.Kept()), rules.ErrPartnerGuessed)
	want(t, h.Respond(now, ben, rules.Declined), rules.ErrHandOver)
}

func TestFitchStandsInForAPartnerWhoDeclines(t *testing.T) {
	t.Parallel()
	now := turn(stored{})
	h := begin(now, ben)
	want(t, h.Respond(now, ben, rules.Accepted), nil)
	want(t, h.Respond(now, ben, rules.Accepted), rules.ErrAcceptedAlready)
	want(t, h.MayGuess(ben), rules.ErrRowNotOut)
	want(t, h.Respond(now, ben, rules.Declined), nil)
	want(t, h.Respond(now, ben, rules.Accepted), rules.ErrDeclinedAlready)
	if lay(t, now, h, 0, 1, 2, 3); h.Phase != rules.Finished {
		t.Errorf("the hand is %s", h.Phase)
	}
}

func TestNoHandIsDealtWhileEveryRowIsOpen(t *testing.T) {
	t.Parallel()
	_, err := rules.BeginRound(turn(stored{open: func(play.Question) bool { return true }}), 8, ada, nil)
	want(t, err, rules.ErrNoSafeHand)
}

func TestARowGoesByItsGameThenItsMemberThenItsServer(t *testing.T) {
	t.Parallel()
	key := func(index int) cheney.Rule {
		return cheney.Rule{Deck: cheney.Standard, Convention: fivecard.Convention{KeyIndex: index}}
	}
	tx := stored{games: map[play.ID]play.Game{
		"convention/7":     &rules.Choice{Rule: key(1).Convention},
		"own-convention/1": &rules.Choice{Rule: key(2).Convention},
		"game":             &rules.Decoding{Rule: key(3)},
	}}
	for origin, wanted := range map[rules.Origin]rules.Ruling{
		{Deck: 52, Guild: 8, LaidBy: ben}:               {Rule: usual},
		{Deck: 52, Guild: 7, LaidBy: ben}:               {Rule: key(1)},
		{Deck: 52, Guild: 7, LaidBy: ada, Game: "gone"}: {Rule: key(2), Own: true},
		{Deck: 52, Guild: 7, LaidBy: ada, Game: "game"}: {Rule: key(3), Fixed: true},
		{Deck: 27, Guild: 7, LaidBy: ada, Game: "game"}: {Rule: cheney.Rule{Deck: 27}},
	} {
		if got := must(rules.RulingOf(tx, origin)); got != wanted {
			t.Errorf("%+v goes by %+v, want %+v", origin, got, wanted)
		}
	}
}

func TestARoundKnowsWhenItsStarterHasAnotherRule(t *testing.T) {
	t.Parallel()
	tx := stored{open: func(play.Question) bool { return false }, games: map[play.ID]play.Game{
		"own-convention/1": &rules.Choice{Rule: fivecard.Convention{KeyIndex: 2}},
		"own-convention/2": &rules.Choice{},
	}}
	differs := func(deck cheney.Deck, starter ids.User) bool {
		return must(rules.BeginRound(turn(tx), deck, starter, nil)).RulesDiffer
	}
	if !differs(52, ada) || differs(27, ada) || differs(52, ben) || differs(52, 3) {
		t.Error("only Ada's rule differs, and only with playing cards")
	}
}

func TestADiagnosisFindsTheSettingAndTheSlip(t *testing.T) {
	t.Parallel()
	row := hand()[:4]
	d := rules.Diagnose(usual, row, must(usual.ParseCard("QS")))
	if d.Fits[0] != (rules.Correction{Setting: rules.Compare, Value: 1}) || !slices.Contains(d.Slips, rules.Slip{Kind: rules.MisreadOrder, Laid: 6, Meant: 5}) {
		t.Errorf("got %+v", d)
	}
	if !rules.Diagnose(usual, row, row[1]).InRow || !rules.Diagnose(usual, row, hand()[4]).Agrees {
		t.Error("a card that needs no explaining was explained")
	}
}
