package night

import (
	"errors"
	"fmt"
	"slices"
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
	// Made is part of its reminders' names.
	Made time.Time `json:"made"`

	// The rest say why a reminder that has gone out no longer holds.
	Cancelled bool `json:"cancelled,omitempty"`
	// MovedTo is the time of the booking that replaced this one.
	MovedTo time.Time `json:"moved_to,omitzero"`
	// Skipped is the reminder of the latest night for which Fitch was too late.
	Skipped play.PostName `json:"skipped,omitempty"`
}

const bookingKind play.Kind = "night-booking"

func (*Booking) Kind() play.Kind { return bookingKind }

// Book schedules a night in a channel, and returns the booking that this replaces, if any.
func Book(table play.Table, place play.Place, b Booking) (replaced *Booking, err error) {
	if replaced, err = withdraw(table, place.Guild, func(old *Booking) { old.MovedTo = b.At }); err != nil {
		return nil, err
	}
	_, err = table.Start(play.Opening{Place: place}, func(t *play.Turn) (play.Game, error) {
		b.Made, t.Deadline = t.Now, b.At.Add(-Notice)
		return &b, nil
	})
	return replaced, err
}

// Cancel drops a server's scheduled night, and returns it.
func Cancel(table play.Table, g ids.Guild) (*Booking, error) {
	b, err := withdraw(table, g, func(b *Booking) { b.Cancelled = true })
	if b == nil && err == nil {
		err = play.Refusal("No game night is scheduled in this server. `/gamenight schedule when:friday 7pm` books one, and `/stop` ends one that has begun.")
	}
	return b, err
}

// withdraw ends a server's booking, if it has one. It is kept only if it has a reminder to correct.
func withdraw(table play.Table, g ids.Guild, explain func(*Booking)) (*Booking, error) {
	all, err := table.AllOf(g, bookingKind)
	at := slices.IndexFunc(all, func(s play.Session) bool { return !s.Over })
	if err != nil || at < 0 {
		return nil, err
	}
	if b := all[at].Game.(*Booking); !b.Reminded {
		return b, table.Delete(all[at].ID)
	}
	return play.Move(table, all[at].ID, func(b *Booking, t *play.Turn) error {
		explain(b)
		t.Announce(b.reminder(), b.At)
		t.End()
		return nil
	})
}

func (b *Booking) reminder() play.PostName {
	return play.PostName(fmt.Sprintf("reminder-%d-%d", b.At.Unix(), b.Made.UnixMilli()))
}

// Wake sends the reminder or opens the lobby, whichever is due.
func (b *Booking) Wake(t *play.Turn) error {
	if t.Now.Sub(b.At) > mostLate {
		if b.Reminded {
			b.Skipped = b.reminder()
			t.Announce(b.Skipped, b.At)
		}
		if !b.repeatAfter(t.Now.Add(-mostLate)) {
			t.End()
			return nil
		}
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
			n.Scheduled, n.Ping = true, b.Ping
		}
		return n, err
	})
	return err
}
