// Package rules is the five-card games: a Round (/assist), a Hand (/deal) and a Decoding (/decode),
// and the Ruling that says whose convention each goes by.
package rules

import (
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/quiz/asked"
	"github.com/fitchbot/fitch/internal/quiz/cheney"
)

// Board is a round's one public message.
const Board play.PostName = "board"

const (
	// RoundLength is how long a round stays open, and the most that late taps can add to that.
	RoundLength = 3 * time.Minute
	// grace is the least time that a player has left after a tap.
	grace = 30 * time.Second
)

// Round is one row and the guesses at it.
type Round struct {
	Rule    cheney.Rule `json:"rule"`
	Starter ids.User    `json:"starter"`
	// Typed says that the starter chose the hand, and so knows the answer.
	Typed   bool              `json:"typed,omitempty"`
	Row     []cheney.Card     `json:"row"`
	Hidden  cheney.Card       `json:"hidden"`
	Guesses play.Crowd[Guess] `json:"guesses,omitzero"`
	Closes  time.Time         `json:"closes"`
	Turned  bool              `json:"turned,omitempty"`
	// Added is the time that late taps have gained.
	Added time.Duration `json:"added,omitempty"`
	// LastCall says that only a few seconds are left.
	LastCall bool `json:"last_call,omitempty"`
	// Ending is empty unless the round was ended early.
	Ending play.Ending `json:"ending,omitempty"`
	// RulesDiffer says that the starter keeps another rule than the round's.
	RulesDiffer bool `json:"rules_differ,omitempty"`
}

// Guess is one player's answer.
type Guess struct {
	Player ids.User    `json:"player"`
	Card   cheney.Card `json:"card"`
}

// Who implements play.Member.
func (g Guess) Who() ids.User { return g.Player }

// BeginRound lays out the hand under the server's rule, or deals one if it is nil.
func BeginRound(t *play.Turn, deck cheney.Deck, starter ids.User, hand []cheney.Card) (*Round, error) {
	shared, err := RulingOf(t.Tx, Origin{Deck: deck, Guild: t.Place.Guild})
	if err != nil {
		return nil, err
	}
	own, err := ownChoice(t.Tx, starter)
	if err != nil {
		return nil, err
	}
	rule := shared.Rule
	r := &Round{Rule: rule, Starter: starter, Typed: hand != nil, Closes: t.Now.Add(RoundLength)}
	r.RulesDiffer = own != nil && !deck.Numbered() && own.Rule != rule.Convention
	if !r.Typed {
		if hand, err = deal(t, starter, rule); err != nil {
			return nil, err
		}
	}
	r.Row, r.Hidden = rule.Encode(hand, t.Rand)
	t.Involve(starter)
	r.showTime(t)
	return r, nil
}

// NeedsTime reports whether a player who taps now is owed more time.
func (r *Round) NeedsTime(now time.Time, who ids.User) bool {
	return r.MayGuess(who) == nil && r.Closes.Sub(now) < grace && r.Added < RoundLength
}

// Extend keeps the round open for a player who is still working on it.
func (r *Round) Extend(t *play.Turn, who ids.User) error {
	if r.NeedsTime(t.Now, who) {
		more := min(grace-r.Closes.Sub(t.Now), RoundLength-r.Added)
		r.Added += more
		r.Resume(t, more)
	}
	return nil
}

// Resume implements play.Resumer.
func (r *Round) Resume(t *play.Turn, lost time.Duration) {
	r.Closes = r.Closes.Add(lost)
	r.showTime(t)
}

// showTime redraws the board, and wakes the round for its last call or its end.
func (r *Round) showTime(t *play.Turn) {
	r.LastCall = t.InLastCall(r.Closes)
	t.WakeFor(r.Closes)
	t.Show(Board)
}

// MayGuess says why a player cannot guess, if they cannot.
func (r *Round) MayGuess(who ids.User) error {
	switch guess, guessed := r.guessOf(who); {
	case r.Turned:
		return CardDenial{ErrRoundOver, r.Rule, r.Hidden}
	case r.Typed && who == r.Starter:
		return ErrChoseHand
	case guessed && guess == r.Hidden:
		return CardDenial{ErrGuessedRight, r.Rule, guess}
	case guessed:
		return CardDenial{ErrGuessedWrong, r.Rule, guess}
	case r.Guesses.Len() >= play.MostPlayers:
		return play.ErrFull
	}
	return nil
}

// Guess takes a player's one guess.
func (r *Round) Guess(t *play.Turn, who ids.User, card cheney.Card) error {
	if err := r.MayGuess(who); err != nil {
		return err
	}
	if slices.Contains(r.Row, card) {
		return CardDenial{ErrFaceUpInRound, r.Rule, card}
	}
	if _, err := r.Guesses.Add(Guess{who, card}); err != nil {
		return err
	}
	t.Involve(who)
	t.Show(Board)
	return nil
}

// Reveal turns the card early.
func (r *Round) Reveal(t *play.Turn, who ids.User, moderator bool) error {
	switch {
	case r.Turned:
		return CardDenial{ErrTurnedAlready, r.Rule, r.Hidden}
	case who != r.Starter && !moderator:
		return ErrMayNotReveal
	}
	r.turn(t)
	return nil
}

// Winners are those who named the card, in the order in which they did.
func (r *Round) Winners() []ids.User {
	right := each.Keep(r.Guesses.All(), func(g *Guess) bool { return g.Card == r.Hidden })
	return each.Map(right, (*Guess).Who)
}

func (r *Round) guessOf(who ids.User) (cheney.Card, bool) {
	if guess := r.Guesses.Find(who); guess != nil {
		return guess.Card, true
	}
	return 0, false
}

func (*Round) Kind() play.Kind { return "round" }

func (*Round) Format() play.Format { return play.Format{Version: 1} }

func (r *Round) Crowds() []play.Roster { return []play.Roster{&r.Guesses} }

func (r *Round) Host() ids.User { return r.Starter }

func (r *Round) Wake(t *play.Turn) error {
	if t.Now.Before(r.Closes) {
		r.showTime(t)
	} else {
		r.turn(t)
	}
	return nil
}

func (r *Round) turn(t *play.Turn) {
	r.Stop(t, "")
	t.End()
}

func (r *Round) Stop(t *play.Turn, why play.Ending) {
	r.Turned, r.Ending = true, why
	t.Show(Board)
}

// Asks implements play.Asker.
func (r *Round) Asks() []play.Question {
	if r.Turned {
		return nil
	}
	return []play.Question{asked.Row(r.Rule.Deck, r.Row)}
}

// Ruling implements Ruled.
func (r *Round) Ruling() Ruling { return Ruling{Rule: r.Rule} }

func (r *Round) Facts(who ids.User) play.Facts {
	facts := play.Facts{"row": r.Rule.Names(r.Row)}
	if who == r.Starter {
		facts["role"] = "started the round"
	}
	if guess, guessed := r.guessOf(who); guessed {
		facts["your guess"] = r.Rule.Name(guess)
	}
	return facts
}

func (r *Round) Forget(_ *play.Turn, who ids.User) {
	if r.Starter == who {
		r.Starter, r.RulesDiffer = 0, false
	}
	r.Guesses.Remove(who)
}
