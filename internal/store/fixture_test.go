package store

import (
	"errors"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/store/pgtest"
)

var noon = time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)

// Real ids need all of 63 bits.
const (
	club, otherClub ids.Guild   = 1<<62 + 1, 1<<62 + 2
	hall            ids.Channel = 1<<62 + 3
	ada, ben, cy    ids.User    = 1<<62 + 4, 1<<62 + 5, 1<<62 + 6
)

// onBoth runs a test on an empty database of each kind.
func onBoth(t *testing.T, test func(t *testing.T, location string)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		test(t, filepath.Join(t.TempDir(), "fitch.db"))
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		test(t, pgtest.Database(t))
	})
}

func opened(t *testing.T, location string) *Store {
	t.Helper()
	return openedWith(t, location, usualTiming)
}

func openedWith(t *testing.T, location string, limits timing) *Store {
	t.Helper()
	s, err := open(t.Context(), location, limits)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// got panics on an error, so that a query can stand inside a comparison.
func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ledger(s *Store, who ids.User) (lines []play.PaidRecord) {
	for line, err := range s.Ledger(who) {
		lines = append(lines, got(line, err))
	}
	return lines
}

func errOf[T any](_ T, err error) error { return err }

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func is(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got the error %v, want %v", err, want)
	}
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one that says %q", err, want)
	}
}

// toy is a seatless session in the club.
func toy(id play.ID, changes ...func(*Row)) Row {
	r := Row{Session: play.Session{ID: id, Place: play.Place{Guild: club, Channel: hall}}, Kind: "toy", Format: 1, State: `{"card":"K♠"}`, MovedAt: noon}
	for _, change := range changes {
		change(&r)
	}
	return r
}

func due(after time.Duration) func(*Row) { return func(r *Row) { r.Deadline = noon.Add(after) } }

func shared(r *Row) { r.Seat = play.SharedSeat }

func personal(who ids.User) func(*Row) {
	return func(r *Row) { r.Seat, r.Owner = play.PersonalSeat, who }
}

func insert(rows ...Row) func(*Tx) error {
	return func(tx *Tx) error {
		for _, row := range rows {
			if err := tx.Insert(row); err != nil {
				return err
			}
		}
		return nil
	}
}

func stored(s *Store, id play.ID) bool {
	_, err := s.Session(id)
	if err != nil && !errors.Is(err, play.ErrNotFound) {
		panic(err)
	}
	return err == nil
}

// together submits writes while the writer is busy, so that they share a commit.
func together(s *Store, writes ...func(*Tx) error) (results []<-chan error) {
	busy, free := make(chan struct{}), make(chan struct{})
	s.Submit(func(*Tx) error {
		close(busy)
		<-free
		return nil
	})
	<-busy
	for _, write := range writes {
		results = append(results, s.Submit(write))
	}
	close(free)
	return results
}
