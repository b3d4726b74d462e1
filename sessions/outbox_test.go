package sessions_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fitchbot/fitch/internal/play"
)

func TestPostsKeepTheirOrderThroughAFailure(t *testing.T) {
	tb := newTable(t)
	tb.channel.set(func() { tb.channel.failure = errPassing })
	id := tb.start(shared, func(g *toy, t *play.Turn) {
		t.Show("welcome")
		withBoard(g, t)
	})
	tb.must(tb.move(0, id, count)())
	tb.restart(time.Second, func() { tb.channel.failure = nil })
	if got := tb.channel.landed; !slices.Equal(got, []play.PostName{"welcome", "board"}) || tb.channel.shows["board"] != 1 {
		t.Errorf("landed %v, with the board showing %d", got, tb.channel.shows["board"])
	}
}

func TestAPostWhoseFateIsUnclear(t *testing.T) {
	t.Parallel()
	announce := func(_ *toy, t *play.Turn) { t.Announce("daily", t.Now.Add(time.Hour)) }
	for name, c := range map[string]struct {
		begin         func(*toy, *play.Turn)
		landed, blind bool
		away          time.Duration
		copies        int
		fate          play.Fate
	}{
		"found":                          {announce, true, false, 10 * time.Minute, 1, play.Landed},
		"not there":                      {announce, false, false, 10 * time.Minute, 1, play.Landed},
		"unknowable, so never repeated":  {announce, true, true, 10 * time.Minute, 1, play.Unknown},
		"too late to send":               {announce, false, false, 2 * time.Hour, 0, play.Missed},
		"too late, but it was there":     {announce, true, false, 2 * time.Hour, 1, play.Landed},
		"a game's, found":                {withBoard, true, false, 10 * time.Minute, 1, play.Landed},
		"a game's, unknowable, so shown": {withBoard, false, true, 10 * time.Minute, 1, play.Landed},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.channel.set(func() { tb.channel.failure, tb.channel.lands = errPassing, c.landed })
			id := tb.start(play.Opening{Place: here}, c.begin)
			tb.restart(c.away, func() {
				tb.channel.failure, tb.channel.blind = nil, c.blind
				tb.channel.landed = slices.Compact(tb.channel.landed) // quick retries, which the nonce merges
			})
			if copies, fates := len(tb.channel.landed), tb.load(id).Fates; copies != c.copies || !slices.Equal(fates, []play.Fate{c.fate}) {
				t.Errorf("%d copies and fates %v, want %d and %v", copies, fates, c.copies, c.fate)
			}
		})
	}
}

func TestAGameThatCannotBeShownEnds(t *testing.T) {
	t.Parallel()
	refusal := &play.Undeliverable{Reason: "no"}
	for name, fail := range map[string]func(*table) play.ID{
		"its post is refused": func(tb *table) play.ID {
			tb.channel.set(func() { tb.channel.failure = refusal })
			return tb.start(shared, withBoard)
		},
		"its board is gone": func(tb *table) play.ID {
			id := tb.start(shared, withBoard)
			tb.channel.set(func() { tb.channel.failure = refusal })
			tb.must(tb.move(0, id, count)())
			return id
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			id := fail(tb)
			if tb.settle(); !tb.seatFree() || tb.load(id).Ending != play.Unseen {
				t.Errorf("the seat is free: %t, and the ending is %q", tb.seatFree(), tb.load(id).Ending)
			}
		})
	}
}

func TestAGameWaitsForItsPostWithItsClockHeld(t *testing.T) {
	t.Parallel()
	for ending, failure := range map[play.Ending]error{play.CutOff: errPassing, play.Barred: &play.Undeliverable{Obstacle: play.NotAllowed}} {
		for _, edit := range []bool{false, true} {
			t.Run(fmt.Sprint(ending, " ", edit), func(t *testing.T) {
				tb := newTable(t)
				id := tb.start(shared, func(_ *toy, t *play.Turn) {
					if t.WakeIn(time.Minute); edit {
						t.Show("board")
					}
				})
				fail := func(failure error, d time.Duration) {
					tb.channel.set(func() { tb.channel.failure = failure })
					tb.must(tb.move(0, id, count)())
					tb.advance(d)
				}
				fail(failure, 6*time.Minute)
				fail(nil, 30*time.Second)
				if game := tb.load(id); game.Woken || tb.channel.shows["board"] != 2 || game.Lost.Round(time.Minute) != 6*time.Minute {
					t.Fatalf("after six minutes the board shows %d of %+v", tb.channel.shows["board"], game)
				}
				if fail(failure, 29*time.Minute); tb.seatFree() {
					t.Fatal("the game ended within half an hour")
				}
				if tb.advance(2 * time.Minute); !tb.seatFree() || tb.load(id).Ending != ending {
					t.Fatalf("the ending is %q", tb.load(id).Ending)
				}
				tb.advance(10 * time.Minute)
				tb.channel.set(func() { tb.channel.failure = nil })
				if tb.advance(time.Minute); tb.channel.shows["board"] != 3 {
					t.Error("the ended game's last state was never shown")
				}
			})
		}
	}
}

func TestAnAnnouncementThatCertainlyFailedNeedsNoHistory(t *testing.T) {
	tb := newTable(t)
	tb.channel.set(func() { tb.channel.failure, tb.channel.blind = errors.Join(errPassing, play.ErrNotSent), true })
	tb.start(play.Opening{Place: here}, func(_ *toy, t *play.Turn) { t.Announce("daily", t.Now.Add(time.Hour)) })
	tb.advance(10 * time.Minute)
	tb.channel.set(func() { tb.channel.failure = nil })
	if tb.advance(time.Minute); len(tb.channel.landed) != 1 {
		t.Errorf("%v landed", tb.channel.landed)
	}
}

func TestLosingAnOldMessageEndsNothing(t *testing.T) {
	tb := newTable(t)
	id := tb.start(shared, func(g *toy, t *play.Turn) {
		withBoard(g, t)
		t.Show("newer")
	})
	tb.channel.set(func() { tb.channel.failure = &play.Undeliverable{Reason: "deleted"} })
	tb.must(tb.move(0, id, count)())
	if tb.settle(); tb.seatFree() {
		t.Error("the game ended")
	}
}

func TestAGameOutlastsALostNetwork(t *testing.T) {
	tb := newTable(t)
	tb.channel.set(func() { tb.channel.failure = errPassing })
	id := tb.start(shared, withBoard)
	tb.Connected(shard, false)
	tb.advance(10 * time.Minute)
	// The gateway is back a little before the first post gets through.
	tb.connect()
	tb.advance(time.Minute)
	tb.channel.set(func() { tb.channel.failure = nil })
	if tb.advance(time.Second); tb.seatFree() || len(tb.channel.landed) != 1 {
		t.Errorf("the ending is %q, and %v landed", tb.load(id).Ending, tb.channel.landed)
	}
}

func TestAClockThatFellBehindDoublesNoPost(t *testing.T) {
	tb := newTable(t)
	tb.channel.set(func() { tb.channel.failure, tb.channel.lands = errPassing, true })
	tb.start(play.Opening{Place: here}, func(_ *toy, t *play.Turn) { t.Announce("daily", t.Now.Add(time.Hour)) })
	tb.restartBehind(30*time.Minute, func() { tb.channel.failure, tb.channel.landed = nil, slices.Compact(tb.channel.landed) })
	if copies := len(tb.channel.landed); copies != 1 {
		t.Errorf("%d copies", copies)
	}
}

func TestAPostIsSentOnceThoughItsGameBreaksOnHearingOfIt(t *testing.T) {
	t.Parallel()
	for name, opening := range map[string]play.Opening{"seated": shared, "seatless": {Place: here}} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.channel.set(func() { tb.channel.blind = true })
			tb.start(opening, func(g *toy, t *play.Turn) {
				g.Broken = true
				withBoard(g, t)
			})
			if tb.advance(5 * time.Minute); len(tb.channel.landed) != 1 || !tb.seatFree() {
				t.Errorf("%d copies, and the seat is free: %t", len(tb.channel.landed), tb.seatFree())
			}
		})
	}
}

func TestATeaserGivesWayToItsRevealAlsoAcrossARestart(t *testing.T) {
	t.Parallel()
	for name, restart := range map[string]bool{"running": false, "restarted": true} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				tb := openTable(t)
				id := tb.start(shared, withBoard)
				teasing := func() (is bool) {
					synctest.Wait()
					tb.channel.set(func() { is = tb.channel.teasing })
					return is
				}
				tb.channel.set(func() { tb.channel.beat = 10 * time.Second }) // two of this table's seconds
				tb.must(tb.move(0, id, count)())
				tb.must(tb.move(0, id, count)())
				if time.Sleep(time.Second); !teasing() {
					t.Fatal("the teaser was cut short")
				}
				if restart {
					tb.Close()
					tb.boot()
					tb.connect()
				}
				if time.Sleep(2 * time.Second); teasing() {
					t.Error("the reveal never came")
				}
			})
		})
	}
}

func TestAGamesPostIsLookedForAfterEveryUnclearTry(t *testing.T) {
	tb := newTable(t)
	// As when a tap's reply carried the post, and the answer was lost: no nonce would stop a second copy.
	tb.channel.set(func() {
		tb.channel.failure, tb.channel.lands = &play.Undeliverable{Obstacle: play.NotAllowed, Unclear: true}, true
	})
	id := tb.start(play.Opening{Place: here}, withBoard)
	tb.channel.set(func() { tb.channel.failure = nil })
	tb.advance(time.Minute)
	if copies, fates := len(tb.channel.landed), tb.load(id).Fates; copies != 1 || !slices.Equal(fates, []play.Fate{play.Landed}) {
		t.Errorf("%d copies and fates %v", copies, fates)
	}
}

func TestASearchWaitsForATryThatIsStillOnItsWay(t *testing.T) {
	tb := newTable(t)
	opening := play.Opening{ID: "asked", Place: here, Reply: "board"}
	sent := tb.Reserve(opening)
	tb.start(opening, withBoard)
	var searched time.Time
	tb.channel.set(func() { tb.channel.searching = func() { searched = time.Now() } })
	gaveUp := time.Now()
	sent(play.Session{}, play.Shown{})
	tb.settle()
	if waited := searched.Sub(gaveUp); waited < 200*time.Millisecond { // one of the engine's seconds
		t.Errorf("the channel was searched %v after the reply was given up", waited)
	}
}

func TestAReplyThatNeverLeftNeedsNoSearch(t *testing.T) {
	tb := newTable(t)
	opening := play.Opening{ID: "asked", Place: here, Reply: "board"}
	sent := tb.Reserve(opening)
	tb.start(opening, withBoard)
	tb.channel.set(func() { tb.channel.searching = func() { t.Error("the channel was searched") } })
	sent(play.Session{}, play.Shown{Unsent: true})
	if tb.settle(); len(tb.channel.landed) != 1 {
		t.Errorf("%d copies", len(tb.channel.landed))
	}
}
