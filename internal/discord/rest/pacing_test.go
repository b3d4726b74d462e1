package rest

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/standin"
)

func TestLimiterStaysWithinItsShare(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ share, least, most float64 }{{1, 45, 50}, {0.5, 22.5, 25}, {0.25, 10.5, 12.5}, {0.1, 3, 5}} {
		synctest.Test(t, func(t *testing.T) {
			l := newLimiter(1)
			l.setShare(c.share)
			var left []time.Time
			for burst := range 2 {
				time.Sleep(time.Minute) // idleness earns no burst
				began := time.Now()
				for range 500 {
					_ = l.wait(t.Context(), Daily)
					left = append(left, time.Now())
				}
				if rate := 500 / time.Since(began).Seconds(); rate < c.least {
					t.Errorf("share %v, burst %d: %.1f a second", c.share, burst, rate)
				}
			}
			for i, n := 0, int(c.most); i+n < len(left); i++ {
				if left[i+n].Sub(left[i]) <= time.Second {
					t.Fatalf("share %v: %d requests within a second", c.share, n+1)
				}
			}
		})
	}
}

func TestLimiterServesByPriorityAfterAPause(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		l, began := newLimiter(1), time.Now()
		l.pause(time.Second)
		gone, leave := context.WithCancel(t.Context())
		go func() { _ = l.wait(gone, Game) }()
		served := make(chan Priority)
		for _, p := range []Priority{Daily, Reaction, Daily, Game, Board} {
			go func() {
				_ = l.wait(t.Context(), p)
				served <- p
			}()
		}
		synctest.Wait()
		leave()
		got := []Priority{<-served}
		if waited := time.Since(began); waited != time.Second {
			t.Errorf("the first left after %v", waited)
		}
		if got = append(got, <-served, <-served, <-served, <-served); !slices.IsSorted(got) {
			t.Errorf("served in the order %v", got)
		}
	})
}

func postCall(p Priority, channel int) *call {
	return newCall(p, "POST /channels/{channel}/messages", strconv.Itoa(channel))
}

func TestQueuedDailyPostDoesNotHoldUpItsChannel(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		table, global := newBuckets(), newLimiter(1)
		send := func(call *call) { table.release(must(table.acquire(t.Context(), call, global)), call, "posts", 0) }
		var dailies sync.WaitGroup
		for channel := range 200 {
			dailies.Go(func() { send(postCall(Daily, channel)) })
			synctest.Wait()
		}
		began := time.Now()
		send(postCall(Game, 199))
		if waited := time.Since(began); waited > time.Second/40 {
			t.Errorf("the game waited %v", waited)
		}
		dailies.Wait()
	})
}

func TestIdleBucketsAreDroppedAndShutOnesKept(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		table, global := newBuckets(), newLimiter(1)
		for channel := range 20_000 {
			call, pause := postCall(Game, channel), time.Second
			if channel == 0 {
				pause = time.Hour
			}
			table.release(must(table.acquire(t.Context(), call, global)), call, "posts", pause)
		}
		if n := len(table.live); n > 300 {
			t.Errorf("%d buckets are kept", n)
		}
		if _, err := table.acquire(t.Context(), postCall(Game, 0), global); err == nil {
			t.Error("a limit that still holds was forgotten")
		}
	})
}

func TestBurstsEarnNo429(t *testing.T) {
	t.Parallel()
	f := setUpWith(t, standin.Options{Speedup: 5})
	var burst sync.WaitGroup
	for i := range 100 {
		channel := f.channel
		if i >= 7 {
			channel = f.addChannel()
		}
		burst.Go(func() {
			if _, err := f.Post(t.Context(), Priority(i%priorities), channel, "", hello); err != nil {
				t.Error(err)
			}
		})
	}
	burst.Wait()
	// A stalled test machine can bunch requests, so the global limit is proved on a fake clock above.
	if n := f.discord.Stats().RateLimited["user"]; n != 0 || len(f.ada.Messages()) != 7 {
		t.Errorf("%d route 429s, %d messages", n, len(f.ada.Messages()))
	}
}

func TestInteractionsShareNoLock(t *testing.T) {
	f := setUp(t)
	const players = 20
	var waiting []*discord.Interaction
	for range players {
		in, _ := f.slash()
		f.ok(f.Respond(t.Context(), in, discord.Response{Type: discord.DeferredMessage}))
		waiting = append(waiting, in)
	}
	f.session.Ratelimiter = (*discordgo.RateLimiter)(nil) // any use of its everlasting buckets would panic
	f.global.pause(time.Hour)

	// No edit is answered until all have arrived.
	var arrived, done sync.WaitGroup
	arrived.Add(players)
	f.discord.Inject(standin.Fault{Method: "PATCH", Times: players, Hook: func(standin.Request) {
		arrived.Done()
		arrived.Wait()
	}})
	for _, in := range waiting {
		done.Go(func() {
			if _, err := f.EditResponse(t.Context(), in, hello); err != nil {
				t.Error(err)
			}
		})
	}
	done.Wait()
	if n := len(f.discord.Requests("PATCH", "")); n != players {
		t.Errorf("%d edits took %d requests", players, n)
	}
}

// BenchmarkRespond answers with a 30 KB picture. The figures include the stand-in's own work.
func BenchmarkRespond(b *testing.B) {
	f := setUpWith(b, standin.Options{Load: true})
	f.slash()
	response := replyWith(picture("a.png"))
	b.SetParallelism(16)
	b.ReportAllocs()
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			in, _ := f.received(f.ada.Slash("deal", nil))
			if err := f.Respond(b.Context(), in, response); err != nil {
				b.Error(err)
			}
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "responses/s")
}

func TestBusyGamesDoNotStarveADailyPost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLimiter(1)
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		var games atomic.Int64
		for range 3 {
			go func() {
				for l.wait(ctx, Game) == nil {
					games.Add(1)
				}
			}()
		}
		time.Sleep(time.Second)
		before := games.Load()
		err := l.wait(ctx, Daily)
		if ahead := games.Load() - before; err != nil || ahead > 2*fairShare {
			t.Errorf("%d requests of games went first: %v", ahead, err)
		}
	})
}
