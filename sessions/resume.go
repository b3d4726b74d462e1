package sessions

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/store"
)

// resumedTogether is how many games get in line before any waits, which is one commit's worth.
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
