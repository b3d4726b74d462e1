// Package decoding is the rules of /decode: Fitch reads somebody's row, and remembers it for the questions that follow.
package decoding

import (
	"slices"

	"github.com/fitchbot/fitch/internal/cheney"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// Decoding is a row that was read, and the rule that it was read by.
type Decoding struct {
	Rule cheney.Rule   `json:"rule"`
	Row  []cheney.Card `json:"row"`
	// OwnRule says that the rule is the asker's own, not the server's.
	OwnRule bool `json:"own_rule,omitempty"`
}

// Guarded is a live game in which people are working out rows.
type Guarded interface {
	// OpenRows are those rows, or the hands from which they are being made.
	OpenRows() (cheney.Deck, [][]cheney.Card)
}

// Begin accepts the row unless that would spoil a game in this server.
func (d *Decoding) Begin(t *play.Turn) (play.Game, error) {
	if err := d.checkFair(t.Table, t.Place); err != nil {
		return nil, err
	}
	t.End()
	return d, nil
}

// checkFair refuses the cards of an open row in any order, since under some rule that order may be its twin.
func (d *Decoding) checkFair(r play.Reader, place play.Place) error {
	live, err := r.LiveIn(place.Guild)
	for _, s := range live {
		game, ok := s.Game.(Guarded)
		if !ok || place.Guild == 0 && s.Place != place {
			continue
		}
		if deck, open := game.OpenRows(); deck == d.Rule.Deck && slices.ContainsFunc(open, d.drawnFrom) {
			return play.Refusef("Nice try! That row is still open in <#%s>, and a magician never tells. Ask me after the reveal.", s.Place.Channel)
		}
	}
	return err
}

func (d *Decoding) drawnFrom(open []cheney.Card) bool {
	return !slices.ContainsFunc(d.Row, func(card cheney.Card) bool { return !slices.Contains(open, card) })
}

func (*Decoding) Kind() play.Kind { return "decoding" }

func (d *Decoding) Facts(ids.User) play.Facts {
	return play.Facts{"row you asked about": d.Rule.Names(d.Row)}
}

func (*Decoding) Forget(*play.Turn, ids.User) {}
