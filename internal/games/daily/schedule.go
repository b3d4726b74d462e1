// Package daily holds the rules of the daily puzzle.
package daily

import (
	"github.com/fitchbot/fitch/internal/calendar"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// Schedule is when a server's puzzle is posted.
type Schedule struct {
	play.Impersonal
	When calendar.Schedule `json:"when"`
}

func (*Schedule) Kind() play.Kind { return "daily" }

func scheduleID(g ids.Guild) play.ID { return play.Key("daily", g) }

// Zone is the server's time zone: that of its daily puzzle, or UTC.
func Zone(r play.Reader, g ids.Guild) (calendar.Zone, error) {
	s, err := play.LoadOr(r, scheduleID(g), &Schedule{})
	if err != nil {
		return calendar.UTC, err
	}
	return s.When.Zone, nil
}
