package bot

import (
	"context"
	"errors"
	"time"

	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/store"
)

// openStore waits for a database that is down.
func (b *bot) openStore(ctx context.Context) error {
	return b.waitFor(ctx, "the database", func() (err error) {
		b.store, err = store.Open(ctx, b.Config.DatabaseURL.Reveal())
		return err
	})
}

// own serves the shards whenever this process can have them to itself. The rest of the time it
// stays off the gateway and acts on nothing.
func (b *bot) own(ctx context.Context, self ids.User, shards []ids.Shard) error {
	for {
		var held context.Context
		err := b.waitFor(ctx, "the shards", func() (err error) {
			held, err = b.store.Take(shards)
			return err
		})
		if err != nil {
			return err
		}
		if err := b.serve(ctx, held, self, shards); ctx.Err() != nil || held.Err() == nil {
			return err
		}
		b.Log.Warn("lost the shards, and left the gateway", "cause", context.Cause(held))
	}
}

// waitFor repeats a step while the database is out of reach or another process is in the way.
func (b *bot) waitFor(ctx context.Context, what string, try func() error) error {
	var told time.Time
	for {
		err := try()
		if !errors.Is(err, store.ErrUnreachable) && !errors.Is(err, store.ErrTaken) {
			return err
		}
		if time.Since(told) > time.Minute {
			b.Log.Warn("waiting for "+what, "cause", err)
			told = time.Now()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(b.second / 4): // this is the gap in a deploy
		}
	}
}
