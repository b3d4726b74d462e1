package night

import (
	"errors"
	"fmt"
	"time"

	"github.com/fitchbot/fitch/internal/calendar"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
)

const (
	// Notice is how long before a scheduled night its reminder goes out.
	Notice = 15 * time.Minute
	// mostLate is how overdue a scheduled night may be and still open.
	mostLate = 30 * time.Minute
)

// Booking is a server's scheduled night.
type Booking struct {
	play.Impersonal
	Settings
	Ping ids.Role  `json:"ping,omitempty"`
	At   time.Time `json:"at"`
	// Weekly is nil for a night that happens once.
	Weekly   *calendar.Schedule `json:"weekly,omitempty"`
	Reminded bool               `json:"reminded,omitempty"`
	// Made tells its reminders from those of an earlier booking for the same time.
	Made      time.Time `json:"made"`
	Cancelled bool      `json:"cancelled,omitempty"`
}

func (*Booking) Kind() play.Kind { return "night-booking" }

func bookingID(g ids.Guild) play.ID { return play.Key("night-booking", g) }

// Book schedules a night in a channel, and returns the booking that this replaces, if any.
func Book(table play.Table, place play.Place, b Booking) (replaced *Booking, err error) {
	id := bookingID(place.Guild)
	if old, err := table.Session(id); err == nil && !old.Over {
		replaced, _ = old.Game.(*Booking)
	}
	if err := table.Delete(id); err != nil {
		return nil, err
	}
	_, err = table.Start(play.Opening{ID: id, Place: place}, func(t *play.Turn) (play.Game, error) {
		b.Made, t.Deadline = t.Now, b.At.Add(-Notice)
		return &b, nil
	})
	return replaced, err
}

// Cancel drops a server's scheduled night, and returns it.
func Cancel(table play.Table, g ids.Guild) (*Booking, error) {
	b, err := play.Move(table, bookingID(g), func(b *Booking, t *play.Turn) error {
		if t.Over {
			return play.ErrGone
		}
		if b.Cancelled = true; b.Reminded {
			t.Announce(b.reminder(), b.At)
		}
		t.End()
		return nil
	})
	if errors.Is(err, play.ErrGone) {
		err = play.Refusal("No game night is scheduled in this server. `/gamenight schedule when:friday 7pm` books one, and `/stop` ends one that has begun.")
	}
	return b, err
}

func (b *Booking) reminder() play.PostName {
	return play.PostName(fmt.Sprintf("reminder-%d-%d", b.At.Unix(), b.Made.UnixMilli()))
}

// Wake sends the reminder or opens the lobby, whichever is due.
func (b *Booking) Wake(t *play.Turn) error {
	if t.Now.Sub(b.At) > mostLate && !b.repeatAfter(t.Now.Add(-mostLate)) {
		t.End()
		return nil
	}
	if !t.Now.Before(b.At) {
		if err := b.openLobby(t); err != nil {
			return err
		}
		if !b.repeatAfter(t.Now) {
			t.End()
			return nil
		}
	}
	if t.Deadline = b.At.Add(-Notice); !t.Now.Before(t.Deadline) {
		b.Reminded, t.Deadline = true, b.At
		t.Announce(b.reminder(), b.At)
	}
	return nil
}

// repeatAfter moves a weekly booking to its next night after a time, and reports whether it is one.
func (b *Booking) repeatAfter(after time.Time) bool {
	if b.Weekly != nil {
		b.At, b.Reminded = b.Weekly.Next(after), false
	}
	return b.Weekly != nil
}

// openLobby clears the channel of a stray round, but gives way to a night that is on already.
func (b *Booking) openLobby(t *play.Turn) error {
	seated, err := t.Table.Seated(t.Place.Channel, 0)
	if _, night := seated.Game.(*Night); night {
		return nil
	}
	if err == nil {
		err = t.Table.Stop(seated.ID, play.Replaced)
	}
	if err != nil && !errors.Is(err, play.ErrGone) {
		return err
	}
	_, err = t.Table.Start(play.Opening{Place: t.Place, Seat: play.SharedSeat}, func(t *play.Turn) (play.Game, error) {
		n, err := Open(t, b.Settings, 0)
		if err == nil {
			n.Ping = b.Ping
		}
		return n, err
	})
	return err
}
