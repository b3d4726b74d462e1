package store

import (
	"errors"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/fitchbot/fitch/internal/play"
)

func TestHidingPagingAndClearing(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s := opened(t, location)
		hide := func(hidden bool) error { return s.Write(func(tx *Tx) error { return tx.Hide(club, ada, hidden) }) }
		must(t, s.Write(pay(club, "1", ada, 9)), s.Write(pay(club, "1", ben, 5)), s.Write(pay(club, "1", cy, 5)), s.Write(pay(otherClub, "2", ada, 1)))
		same(t, got(s.StandingsFrom(club, "all", 2, 5)), []play.Standing{{Rank: 2, Player: cy, Points: 5}})

		must(t, hide(true), hide(true))
		same(t, got(s.StandingsFrom(club, "all", 1, 5)), []play.Standing{{Rank: 1, Player: cy, Points: 5}})
		same(t, got(s.StandingOf(club, "all", cy)), play.Standing{Rank: 1, Player: cy, Points: 5})
		same(t, got(s.StandingOf(club, "all", ada)), play.Standing{Player: ada, Points: 9})
		same(t, got(s.StandingOf(otherClub, "all", ada)), play.Standing{Rank: 1, Player: ada, Points: 1})

		must(t, s.Write(func(tx *Tx) error { return tx.ClearPoints(club, ada) }))
		same(t, ledger(s, ada), []play.PaidRecord{{Server: otherClub, Game: "game", Step: "2", Points: 1, At: noon}})
		same(t, len(got(s.Hidden(club))), 1)
		must(t, hide(false))
		same(t, len(got(s.TotalsOf(ada))), 2)
		same(t, len(got(s.Standings(club, "all", 5))), 2)
	})
}

// BenchmarkAPage reads a table's first page and its tenth player's place, on boards of two sizes.
func BenchmarkAPage(b *testing.B) {
	s, err := Open(b.Context(), filepath.Join(b.TempDir(), "fitch.db"))
	if err != nil {
		b.Fatal(err)
	}
	defer s.Close()
	for _, players := range []int{1_000, 10_000} {
		board := play.Board(strconv.Itoa(players))
		err := s.Write(func(tx *Tx) error {
			return errors.Join(tx.Hide(club, 3, true), tx.exec(`WITH RECURSIVE p (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM p WHERE n < $3)
				INSERT INTO totals SELECT $1, $2, n, $3 - n FROM p`, club, board, players))
		})
		b.Run(string(board), func(b *testing.B) {
			for b.Loop() && err == nil {
				if _, err = s.Standings(club, board, 11); err == nil {
					_, err = s.StandingOf(club, board, 10)
				}
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
