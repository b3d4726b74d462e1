package store

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
)

func TestSessionsAndSeats(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s := opened(t, location)
		round, hand, setting := toy("round", shared, due(time.Minute)), toy("hand", personal(ada), due(time.Hour)), toy("setting")
		must(t, s.Write(insert(round, hand, setting)), s.Probe())

		same(t, got(s.Session("setting")), setting)
		same(t, got(s.Seated(hall, 0)), round)
		same(t, got(s.Seated(hall, ada)), hand)
		is(t, errOf(s.Seated(hall, ben)), play.ErrNotFound)
		same(t, got(s.AllOf(club, "toy")), []Row{setting})
		same(t, len(got(s.AllOf(club, "other"))), 0)
		same(t, len(got(s.LiveAt(hall))), 2)
		same(t, len(got(s.LiveAt(hall+1))), 0)
		if s.Write(insert(toy("second", shared))) == nil {
			t.Error("two games share a seat")
		}

		round.Seat, round.Over, round.State, round.Deadline, round.KeepUntil = play.NoSeat, true, "{}", time.Time{}, noon.Add(time.Hour)
		must(t, s.Write(func(tx *Tx) error {
			// A write reads by other SQL, which locks.
			same(t, got(tx.Seated(hall, ada)), hand)
			same(t, len(got(tx.LiveAt(hall))), 2)
			same(t, got(tx.AllOf(club, "toy")), []Row{setting})
			return errors.Join(tx.Update(round), tx.Delete("hand"), tx.Insert(toy("second", shared)))
		}))
		same(t, got(s.Session("round")), round)
		is(t, errOf(s.Session("hand")), play.ErrNotFound)

		claim := func(tx *Tx) error { return tx.Claim(1 << 62) }
		must(t, s.Write(claim))
		is(t, s.Write(claim), play.ErrRepeat)
	})
}

func TestWhatIsDue(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s, shard := opened(t, location), ids.Shard{ID: 1, Count: 2}
		same(t, got(s.NextLive(noon)), time.Time{})
		must(t, s.Write(insert(toy("now", shared, due(0)), toy("late", personal(ada), due(-time.Second)), toy("soon", personal(ben), due(time.Second)),
			toy("today", due(0)), toy("tomorrow", due(24*time.Hour)), toy("never"))))

		same(t, len(got(s.Live())), 3)
		same(t, got(s.LiveDue(noon)), []Ref{{"late", club, "toy"}, {"now", club, "toy"}})
		same(t, got(s.ScheduledDue(noon)), []Ref{{"today", club, "toy"}})
		same(t, got(s.NextLive(noon)), noon.Add(time.Second))
		same(t, got(s.NextScheduled(noon)), noon.Add(24*time.Hour))
		same(t, got(Inspect(t.Context(), location)).Scheduled, []play.Place{{Guild: club, Channel: hall}})

		same(t, got(s.AliveAt(shard)), time.Time{})
		must(t, s.Write(func(tx *Tx) error {
			return errors.Join(tx.MarkAlive(shard, noon.Add(-time.Hour)), tx.MarkAlive(shard, noon))
		}))
		same(t, got(s.AliveAt(shard)), noon)
	})
}

func TestPruningTakesOnlyWhatHasExpired(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s := opened(t, location)
		rows := []Row{toy("for ever"), toy("for now", func(r *Row) { r.KeepUntil = noon.Add(time.Millisecond) })}
		for i := range 201 {
			rows = append(rows, toy(play.ID(fmt.Sprint(i)), func(r *Row) { r.KeepUntil = noon }))
		}
		claim := func(ago time.Duration) error {
			return s.Write(func(tx *Tx) error { return tx.Claim(ids.Interaction(ids.MessageAt(noon.Add(-ago)))) })
		}
		must(t, s.Write(insert(rows...)), claim(time.Minute), claim(2*time.Hour))
		must(t, s.Write(func(tx *Tx) error {
			same(t, []bool{got(tx.Prune(noon)), got(tx.Prune(noon))}, []bool{true, false})
			return nil
		}))
		same(t, len(got(s.AllOf(club, "toy"))), 2)
		is(t, claim(time.Minute), play.ErrRepeat)
		must(t, claim(2*time.Hour))
	})
}

func TestPosts(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		const message ids.Message = 1 << 62
		s := opened(t, location)
		board := play.Post{Session: "game", Name: "board", Manner: play.AsReply, Tried: noon, Until: noon.Add(time.Minute), Wanted: 1}
		answer := play.Post{Session: "game", Name: "answer", Manner: play.Announcement, Until: noon.Add(time.Hour), Wanted: 1}
		must(t, s.Write(insert(toy("game"))), s.Write(func(tx *Tx) error {
			same(t, got(tx.Want(board)), board)
			return errOf(tx.Want(answer))
		}))
		same(t, got(s.PostsOf("game")), []play.Post{board, answer})
		same(t, len(got(pending(s))), 2)
		is(t, errOf(s.PostAt(0)), play.ErrNotFound)

		board.Message, board.Shown, answer.Tried, answer.Abandoned = message, 1, noon, true
		must(t, s.Write(func(tx *Tx) error {
			same(t, got(tx.MarkShown(board, message, 1)), false)
			return errors.Join(tx.MarkTried(answer, noon), tx.Abandon(answer))
		}))
		same(t, got(s.PostsOf("game")), []play.Post{board, answer})
		same(t, got(s.PostAt(message)), board)
		same(t, len(got(pending(s))), 0)

		must(t, s.Write(func(tx *Tx) error { return errOf(tx.Want(board)) }))
		same(t, got(pending(s)), []Pending{{play.Post{Session: "game", Manner: play.AsReply, Message: message}, club}})
		must(t, s.Write(func(tx *Tx) error { return tx.Delete("game") }))
		is(t, errOf(s.PostAt(message)), play.ErrNotFound)
	})
}

func pay(g ids.Guild, step string, who ids.User, points int) func(*Tx) error {
	return func(tx *Tx) error {
		return tx.Pay("game", g, play.Award{Step: step, Player: who, Points: points, Boards: []play.Board{"all", "week"}}, noon)
	}
}

func TestPoints(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s := opened(t, location)
		must(t, s.Write(pay(club, "1", ada, 2)), s.Write(pay(club, "1", ada, 2)), s.Write(pay(club, "2", ada, 3)),
			s.Write(pay(club, "1", ben, 5)), s.Write(pay(club, "1", cy, 1)), s.Write(pay(otherClub, "3", cy, 9)))
		top := []play.Standing{{Rank: 1, Player: ada, Points: 5}, {Rank: 1, Player: ben, Points: 5}, {Rank: 3, Player: cy, Points: 1}}
		same(t, got(s.Standings(club, "all", 10)), top)
		same(t, got(s.Standings(club, "week", 2)), top[:2])
		same(t, got(s.StandingOf(club, "all", cy)), top[2])
		same(t, got(s.StandingOf(otherClub, "all", ada)), play.Standing{Player: ada})
		same(t, ledger(s, ben), []play.PaidRecord{{Server: club, Game: "game", Step: "1", Points: 5, At: noon}})
		same(t, got(s.TotalsOf(ben)), []play.TotalRecord{{Server: club, Board: "all", Points: 5}, {Server: club, Board: "week", Points: 5}})
	})
}

func TestErasing(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s := opened(t, location)
		must(t, s.Write(insert(toy("game"), toy("own", func(r *Row) { r.Place = play.Place{} }))),
			s.Write(pay(club, "1", ada, 1)), s.Write(pay(club, "1", ben, 1)), s.Write(pay(otherClub, "2", ben, 1)))
		must(t, s.Write(func(tx *Tx) error {
			return errors.Join(tx.Involve("game", club, ada), tx.Involve("game", club, ada), tx.Involve("game", club, ben), tx.Involve("own", 0, ben))
		}))
		holdings := func(who ids.User) []int {
			return []int{len(got(s.SessionsOf(who))), len(ledger(s, who)), len(got(s.TotalsOf(who)))}
		}
		must(t, s.Write(func(tx *Tx) error {
			same(t, got(tx.SessionsOf(ada)), []Row{toy("game")})
			return tx.EraseMember(ada)
		}), s.Scrub(t.Context()))
		same(t, holdings(ada), []int{0, 0, 0})
		same(t, holdings(ben), []int{2, 2, 4})
		same(t, slices.Sorted(slices.Values(got(s.Guilds()))), []ids.Guild{club, otherClub})

		must(t, s.Write(func(tx *Tx) error {
			return errors.Join(tx.Depart(club, noon), tx.Depart(club, noon.Add(time.Hour)), tx.Depart(otherClub, noon), tx.Return(otherClub))
		}))
		same(t, got(s.Departed(noon)), []ids.Guild{club})
		same(t, len(got(s.Departed(noon.Add(-time.Second)))), 0)
		// The other club took Fitch back, which may happen after it was listed for erasing.
		must(t, s.Write(func(tx *Tx) error { return errors.Join(tx.EraseGuild(club), tx.EraseGuild(otherClub)) }))
		same(t, holdings(ben), []int{1, 1, 2})
		same(t, len(got(s.Departed(noon))), 0)
	})
}

func pending(s *Store) (all []Pending, err error) {
	err = s.EachPending(func(p Pending) { all = append(all, p) })
	return all, err
}

func TestAnOpenQuestionIsFoundAnywhereInAListOfAnyLength(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s := opened(t, location)
		must(t, s.Write(insert(toy("round", shared, due(time.Minute)))), s.Write(func(tx *Tx) error { return tx.Ask("round", "open") }))
		here := play.Place{Guild: club, Channel: hall}
		for length := range 12 {
			closed := slices.Repeat([]play.Question{"closed"}, length)
			same(t, got(s.Asked(closed, ada, here)), false)
			for at := range length + 1 {
				same(t, got(s.Asked(slices.Insert(slices.Clone(closed), at, "open"), ada, here)), true)
			}
		}
	})
}

func TestAServersQuestionIsClosedToThoseWhoHaveAGameThere(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s := opened(t, location)
		must(t, s.Write(insert(toy("round", shared, due(time.Minute)), toy("past"), toy("far", func(r *Row) { r.Place = play.Place{Guild: otherClub, Channel: hall + 1} }))))
		must(t, s.Write(func(tx *Tx) error {
			return errors.Join(tx.Ask("round", "open"), tx.Involve("past", club, ada), tx.Involve("far", otherClub, ben))
		}))
		inDM := play.Place{Channel: hall + 2}
		same(t, got(s.Asked([]play.Question{"open"}, ada, inDM)), true)
		same(t, got(s.Asked([]play.Question{"open"}, ben, inDM)), false)
	})
}
