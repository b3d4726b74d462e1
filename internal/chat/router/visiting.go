package router

import (
	"slices"

	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/play"
)

// asVisitor adds to a game's post what its readers need to know where Fitch can only answer.
func (c *call) asVisitor(view chat.View, s play.Session) chat.View {
	switch {
	case s.Medium == play.InPrivate && !c.tapped():
		view.Footer = chat.Join(view.Footer, c.venue.PrivacyNote())
	case s.Medium != play.ByTaps || !c.venue.Company:
	case s.Over: // an onlooker may have no commands of Fitch's, so this is their only way in
		view.Rows = append(slices.Clip(view.Rows), chat.Rows(chat.Control{Action: chat.Help}.Button("Watching? Have a turn"))...)
	case s.Seat == play.SharedSeat:
		view.Footer = chat.Join(view.Footer, "When time is up, tap any button.")
	}
	return view
}

// nudged replaces the refusal of a tap that came too late only because it has itself settled its game's deadline.
func (c *call) nudged(refusal *rendered, game play.ID) *rendered {
	for _, cue := range c.cues {
		switch {
		case cue.Session != game || !c.tapped():
		case cue.Ending: // the ending says it all, and a refusal could give its card away
			return c.note(c.in, "")
		case cue.New:
			return c.note(c.in, "Time was up, so that tap only moved the game on.")
		}
	}
	return refusal
}

func (c *call) Links() chat.Links { return c.Addresses }
