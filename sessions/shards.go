package sessions

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/store"
)

// shards is the part of the servers that this process answers for.
type shards struct {
	mu    sync.RWMutex
	count int
	owned map[ids.Shard]hearing
}

// hearing is whether a shard's players can reach Fitch. While they cannot, its live games wait.
type hearing struct {
	// connected is the gateway's state; hears follows it once lost time has been given back.
	connected, hears bool
	// deafSince counts while it does not hear, and hearsSince while it does.
	deafSince, hearsSince time.Time
}

func (s *shards) of(g ids.Guild) (h hearing, owned bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	h, owned = s.owned[ids.ShardOf(g, max(s.count, 1))]
	return h, owned
}

func (s *shards) owns(g ids.Guild) bool {
	_, owned := s.of(g)
	return owned
}

func (s *shards) hears(g ids.Guild) bool {
	h, _ := s.of(g)
	return h.hears
}

func (s *shards) deafSince(g ids.Guild) (time.Time, bool) {
	h, owned := s.of(g)
	return h.deafSince, owned && !h.hears
}

// heardSince reports whether a server's shard has been connected without a break since a time.
func (s *shards) heardSince(g ids.Guild, since time.Time) bool {
	h, _ := s.of(g)
	return h.hears && !h.hearsSince.After(since)
}

func (s *shards) update(shard ids.Shard, change func(*hearing)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.owned == nil {
		s.owned = map[ids.Shard]hearing{}
	}
	h := s.owned[shard]
	change(&h)
	s.count, s.owned[shard] = shard.Count, h
}

func (s *shards) hearing() (all []ids.Shard) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	for shard, h := range s.owned {
		if h.hears {
			all = append(all, shard)
		}
	}
	return all
}

// Own makes a shard's schedules and posts this engine's job. Its live games wait for Connected.
func (e *Engine) Own(shard ids.Shard) error {
	alive, err := e.store.AliveAt(shard)
	if err != nil {
		return err
	}
	e.shards.update(shard, func(h *hearing) { h.deafSince = alive })
	e.chores.Add(chore{job: sweep})
	return nil
}

// Connected says whether an owned shard's gateway is up. It never blocks.
func (e *Engine) Connected(shard ids.Shard, up bool) {
	e.shards.update(shard, func(h *hearing) {
		if h.connected = up; !up && h.hears {
			h.hears, h.deafSince = false, e.clock.Now()
		}
	})
	if up {
		e.chores.Add(chore{job: resume, shard: shard})
	}
}

const resumedTogether = 64

func waitAll(waits []func() error) (first error) {
	for _, wait := range waits {
		first = cmp.Or(first, wait())
	}
	return first
}

// resume gives a shard's games back their lost time, and then lets their deadlines run.
func (e *Engine) resume(shard ids.Shard) error {
	live, err := e.store.Live()
	if err != nil {
		return err
	}
	var waits []func() error
	for _, ref := range live {
		if ids.ShardOf(ref.Guild, shard.Count) != shard || !is[play.Resumer](e.kinds, ref.Kind) {
			continue
		}
		wait := e.submit(func(t *table) error {
			_, err := t.Move(ref.ID, func(play.Game, *play.Turn) error { return nil }) // any move does it
			return err
		})
		waits = append(waits, func() error {
			err := wait()
			if err != nil && !errors.Is(err, store.ErrCommit) {
				e.log.Error("game failed to resume", "session", ref.ID, "error", err)
				return nil
			}
			return err
		})
		// Every deadline waits for this, so the games share their commits.
		if len(waits) == resumedTogether {
			if err := waitAll(waits); err != nil {
				return err
			}
			waits = nil
		}
	}
	if err := waitAll(waits); err != nil {
		return err
	}
	e.shards.update(shard, func(h *hearing) {
		if !h.hears {
			h.hears, h.hearsSince = h.connected, e.clock.Now()
		}
	})
	// Posts that failed with the network are tried at once, and not at the end of their back-off.
	return e.sweep()
}

// beat records that the shards are alive, so that the next start knows how long it was away.
// It writes only while a game is on, which spares an idle machine's disk.
func (e *Engine) beat(ctx context.Context) {
	const every = 3 // seconds; a crash gives back at most this much too much
	for stopping := false; !stopping; {
		select {
		case <-ctx.Done():
			stopping = true
		case <-time.After(every * e.second):
		}
		now := e.clock.Now()
		if next, err := e.store.NextLive(now); err != nil || next.IsZero() {
			continue
		}
		for _, shard := range e.shards.hearing() {
			if err := e.store.Write(func(tx *store.Tx) error { return tx.MarkAlive(shard, now) }); err != nil {
				e.log.Warn("cannot record that the shard is alive", "shard", shard.ID, "error", err)
			}
		}
	}
}

// Listeners lists a shard's live games that are played by reactions.
func (e *Engine) Listeners(shard ids.Shard) ([]play.ID, error) {
	live, err := e.store.Live()
	var listeners []play.ID
	for _, ref := range live {
		if ids.ShardOf(ref.Guild, shard.Count) == shard && is[play.Listener](e.kinds, ref.Kind) {
			listeners = append(listeners, ref.ID)
		}
	}
	return listeners, err
}
