package sessions

import (
	"context"

	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/store"
)

// chore is housekeeping that is retried until it succeeds.
type chore struct {
	job   job
	shard ids.Shard
}

type job string

const (
	sweep  job = "sweep"
	prune  job = "prune"
	resume job = "resume"
	scrub  job = "scrub"
)

func (e *Engine) doChore(ctx context.Context, c chore) error {
	switch c.job {
	case sweep:
		return e.sweep()
	case resume:
		return e.resume(c.shard)
	case scrub:
		return e.store.Scrub(ctx)
	default:
		return e.prune(ctx)
	}
}

func (e *Engine) prune(ctx context.Context) error {
	for more := true; more && ctx.Err() == nil; {
		err := e.store.Write(func(tx *store.Tx) (err error) {
			more, err = tx.Prune(e.clock.Now())
			return err
		})
		if err != nil {
			return err
		}
	}
	return e.eraseDeparted()
}
