package sessions_test

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/base/clock"
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/store"
	"github.com/fitchbot/fitch/sessions"
)

// toy is a game that counts, and breaks on request.
type toy struct {
	play.Impersonal
	Count  int
	Guests play.Crowd[guest]
	Broken bool
	Woken  bool
	Lost   time.Duration
	Ending play.Ending
	Fates  []play.Fate
}

func (*toy) Kind() play.Kind { return "toy" }

func (*toy) Format() play.Format { return play.Format{Version: 1} }

func (*toy) Host() ids.User { return 0 }

func (g *toy) Wake(t *play.Turn) error {
	if g.Broken {
		panic("broken toy")
	}
	g.Woken = true
	t.End()
	return nil
}

func (g *toy) Stop(_ *play.Turn, why play.Ending) {
	if g.Broken {
		panic("broken toy")
	}
	g.Ending = why
}

func (g *toy) Resume(t *play.Turn, lost time.Duration) {
	g.Lost += lost
	t.Deadline = t.Deadline.Add(lost)
}

func (g *toy) Posted(_ *play.Turn, d play.Delivery) error {
	if g.Broken {
		panic("broken toy")
	}
	g.Fates = append(g.Fates, d.Fate)
	return nil
}

// channel is a publisher that remembers what landed. Unlike Discord it honours no nonce,
// so a second Send always shows as a second message.
type channel struct {
	mu     sync.Mutex
	landed []play.PostName
	shows  map[play.PostName]int
	// failure is what Send and Edit return; with lands, Send takes effect first.
	failure error
	lands   bool
	blind   bool
	// searching, if set, is told of each Find.
	searching func()
	// beat gives every post a teaser, and teasing says that one is what shows.
	beat    time.Duration
	teasing bool
}

var errPassing = errors.New("the network blinked")

func (c *channel) set(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
}

func (c *channel) Send(_ context.Context, s play.Session, p play.Post) (play.Shown, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.failure == nil || c.lands {
		c.landed = append(c.landed, p.Name)
		c.shows[p.Name] = s.Game.(*toy).Count
	}
	return play.Shown{Message: ids.Message(len(c.landed)), Beat: c.tease(p)}, c.failure
}

func (c *channel) Edit(_ context.Context, s play.Session, p play.Post) (play.Shown, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.failure == nil {
		c.shows[p.Name] = s.Game.(*toy).Count
	}
	return play.Shown{Message: p.Message, Beat: c.tease(p)}, c.failure
}

func (c *channel) tease(p play.Post) time.Duration {
	if c.teasing = c.beat > 0 && !p.Teased; c.teasing {
		return c.beat
	}
	return 0
}

func (c *channel) Find(_ context.Context, _ play.Session, p play.Post) (ids.Message, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.searching != nil {
		c.searching()
	}
	if c.blind {
		return 0, play.ErrCannotTell
	}
	for i, name := range c.landed {
		if name == p.Name {
			return ids.Message(i + 1), nil
		}
	}
	return 0, nil
}

func (*channel) Deleted(context.Context, play.Session, play.Post) bool { return false }

func (*channel) React(context.Context, ids.Channel, ids.Message, play.Emoji) error { return nil }

func (*channel) Reactions(context.Context, play.ReactionQuery) ([]play.Reaction, int, error) {
	return nil, 0, nil
}

var (
	shard  = ids.Shard{Count: 1}
	here   = play.Place{Guild: 1, Channel: 2}
	shared = play.Opening{Place: here, Seat: play.SharedSeat}
)

// table is an engine on a real database.
type table struct {
	*sessions.Engine
	t       *testing.T
	store   *store.Store
	clock   *clock.Clock
	channel *channel
}

func newTable(t *testing.T) *table {
	t.Parallel()
	return openTable(t)
}

func openTable(t *testing.T) *table {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "fitch.db"))
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{t: t, store: db, clock: clock.At(time.Date(2027, 1, 4, 8, 0, 0, 0, time.UTC)), channel: &channel{shows: map[play.PostName]int{}}}
	tb.boot()
	tb.connect()
	t.Cleanup(func() {
		tb.Close()
		tb.must(db.Close())
	})
	return tb
}

func (tb *table) boot() {
	tb.Engine = sessions.Start(sessions.Options{
		Store: tb.store, Stage: tb.channel, Clock: tb.clock, Log: slog.New(slog.DiscardHandler), Busy: new(queue.Busy),
		Games: []func() play.Game{func() play.Game { return new(toy) }}, Second: 200 * time.Millisecond,
	})
	tb.must(tb.Own(shard))
}

func (tb *table) connect() {
	tb.Connected(shard, true)
	tb.settle()
}

// restart has the engine away for a while, and does something meanwhile.
func (tb *table) restart(away time.Duration, meanwhile func()) {
	tb.Close()
	tb.advance(away)
	tb.channel.set(meanwhile)
	tb.boot()
	tb.connect()
}

// restartBehind restarts the engine on a machine whose clock has fallen behind, as one with no battery does.
func (tb *table) restartBehind(by time.Duration, meanwhile func()) {
	tb.Close()
	tb.clock = clock.At(tb.clock.Now().Add(-by))
	tb.restart(0, meanwhile)
}

func (tb *table) settle() { tb.must(tb.clock.Settle(tb.t.Context())) }

func (tb *table) advance(d time.Duration) { tb.must(tb.clock.Advance(tb.t.Context(), d)) }

func (tb *table) must(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) tryStart(o play.Opening, begin func(*toy, *play.Turn)) (id play.ID, err error) {
	err = tb.Submit(0, func(tx play.Tx) error {
		s, err := tx.Start(o, func(t *play.Turn) (play.Game, error) {
			game := new(toy)
			begin(game, t)
			return game, nil
		})
		id = s.ID
		return err
	})()
	tb.settle()
	return id, err
}

func (tb *table) start(o play.Opening, begin func(*toy, *play.Turn)) play.ID {
	tb.t.Helper()
	id, err := tb.tryStart(o, begin)
	tb.must(err)
	return id
}

func (tb *table) move(cause ids.Interaction, id play.ID, rule func(*toy, *play.Turn) error) (wait func() error) {
	return tb.Submit(cause, func(tx play.Tx) error {
		_, err := play.Move(tx, id, rule)
		return err
	})
}

func (tb *table) load(id play.ID) *toy {
	tb.t.Helper()
	game, err := play.Load[*toy](tb.Reader(), id)
	tb.must(err)
	return game
}

func (tb *table) seatFree() bool {
	_, err := tb.Reader().Seated(here.Channel, 0)
	return errors.Is(err, play.ErrNotFound)
}

func forAnHour(_ *toy, t *play.Turn) { t.WakeIn(time.Hour) }

func withBoard(g *toy, t *play.Turn) {
	forAnHour(g, t)
	t.Show("board")
}

func count(g *toy, t *play.Turn) error {
	g.Count++
	t.Show("board")
	return nil
}
