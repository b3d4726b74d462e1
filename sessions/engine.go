// Package sessions is the engine under every game: it keeps each channel's state, applies moves
// in order, wakes games at their deadlines and sees that what they owe the channel is posted.
// It knows no game and no Discord.
//
// It serves Fitch's own bot package. Its calls take Fitch's internal types, so it has no use
// as a library.
package sessions

import (
	"context"
	crand "crypto/rand"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/base/clock"
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/store"
)

// Options are what an Engine works with. All but Rand are required.
type Options struct {
	Store *store.Store
	// Stage is where sessions are shown.
	Stage play.Publisher
	Clock *clock.Clock
	Log   *slog.Logger
	Busy  *queue.Busy
	// Games makes an empty value of each kind, for stored state to be read into.
	Games []func() play.Game
	// Rand deals the cards. Nil is a cryptographic source.
	Rand *rand.Rand
	// Second is the unit of the engine's real-time waits, which tests shorten.
	Second time.Duration
}

// Engine runs sessions.
type Engine struct {
	store     *store.Store
	publisher play.Publisher
	clock     *clock.Clock
	log       *slog.Logger
	busy      *queue.Busy
	kinds     kinds
	rand      *rand.Rand // used only inside writes, which run one at a time
	second    time.Duration

	shards  shards
	flights flights
	holds   holds
	// seedings holds a seeding for each game that has one under way, and doubted those that doubt has noted.
	seedings, doubted sync.Map
	// probed holds each game whose newest message is being looked for.
	probed sync.Map
	// beats holds each post that is showing its teaser.
	beats  sync.Map
	alarm  alarm
	broken bell // rung at each break in time

	wakes, schedules            *queue.Pool[play.ID]
	posts, announcements, edits *queue.Pool[play.ID]
	seeds, reviews, errands     *queue.Pool[play.ID]
	chores                      *queue.Pool[chore]

	stop func()
}

// backlog is more posts than Discord takes between two sweeps. Any further ones wait in the store for the next.
const backlog = 4096

// Start makes an Engine. It takes moves at once, and wakes and posts for the shards that it is told to Own.
func Start(o Options) *Engine {
	e := &Engine{
		store: o.Store, publisher: o.Stage, clock: o.Clock, log: o.Log, busy: o.Busy,
		kinds: newKinds(o.Games), rand: o.Rand, second: o.Second,
		alarm: alarm{reset: make(bell, 1)}, broken: make(bell, 1),
	}
	if e.rand == nil {
		var seed [32]byte
		_, _ = crand.Read(seed[:]) // it never fails
		e.rand = rand.New(rand.NewChaCha8(seed))
	}

	ctx, cancel := context.WithCancel(context.Background())
	e.wakes = newPool(ctx, e, "deadlines", 64, e.wake)
	e.schedules = newPool(ctx, e, "schedules", 8, e.wake)
	e.posts = newPool(ctx, e, "posts", 96, e.sendPosts)
	// Enough to fill Discord's 50 requests a second when each takes half a second. Each worker holds a picture.
	e.announcements = newPool(ctx, e, "announcements", 32, e.sendAnnouncements)
	e.edits = newPool(ctx, e, "edits", 32, e.editStale)
	e.edits.Rest = e.second
	e.posts.Backlog, e.edits.Backlog = backlog, backlog
	e.seeds = newPool(ctx, e, "reactions", 32, e.seed)
	e.reviews = newPool(ctx, e, "reviews", 8, e.catchUp)
	e.errands = newPool(ctx, e, "errands", 16, e.runErrand)
	e.chores = newPool(ctx, e, "chores", 4, e.doChore)

	var loops sync.WaitGroup
	watchClock := e.clock.Watch(e.interrupted)
	loops.Go(func() { watchClock(ctx) })
	loops.Go(func() { e.watchDeadlines(ctx) })
	loops.Go(func() { e.beat(ctx) })
	loops.Go(func() { e.sweepEachMinute(ctx) })
	e.stop = func() {
		cancel()
		loops.Wait()
	}
	e.clock.Attach(keeper{e})
	return e
}

func newPool[K comparable](ctx context.Context, e *Engine, name string, workers int, work func(context.Context, K) error) *queue.Pool[K] {
	return &queue.Pool[K]{Ctx: ctx, Work: work, Workers: workers, Retry: e.second, Busy: e.busy, Log: e.log.With("queue", name)}
}

// paced is a real-time wait in the engine's own seconds.
func (e *Engine) paced(d time.Duration) time.Duration {
	return time.Duration(d.Seconds() * float64(e.second))
}

// Close stops all background work. What is still owed stays in the store for the next start.
func (e *Engine) Close() {
	e.stop()
	e.clock.Attach(nil)
}

// Reader sees what is committed.
func (e *Engine) Reader() play.Reader { return e.reader(e.store.Reader) }

// Submit puts a move in line behind all earlier ones, and returns a function that must be called:
// it waits until the move is durable. A move made for an interaction is made only once; for a second
// delivery the result is play.ErrRepeat.
func (e *Engine) Submit(cause ids.Interaction, move func(play.Tx) error) (wait func() error) {
	return e.submit(func(t *transaction) error {
		if cause != 0 {
			if err := t.tx.Claim(cause); err != nil {
				return err
			}
		}
		return move(t)
	})
}

func (e *Engine) submit(write func(*transaction) error) (wait func() error) {
	t := &transaction{engine: e}
	done := e.store.Submit(func(tx *store.Tx) error {
		t.tx, t.reader, t.now = tx, e.reader(tx.Reader), e.clock.Now()
		defer func() { t.crowds.Reader = e.store.Reader }()
		return write(t)
	})
	return func() error {
		if err := <-done; err != nil {
			return err
		}
		for _, s := range t.saved {
			if s.Over {
				e.holds.forget(s.ID)
				e.doubted.Delete(s.ID)
			}
			e.schedule(s)
		}
		for _, p := range t.pending {
			e.dispatch(p)
		}
		e.queueErrands(t.lanes)
		if t.erased {
			e.chores.Add(chore{job: scrub})
		}
		return nil
	}
}

func (e *Engine) commit(write func(*transaction) error) error { return e.submit(write)() }
