// Package clock keeps game time: real time, plus however far a playground or a test has moved it.
//
// Deadlines and schedules follow it. The three seconds, heartbeats and rate limits follow real time.
package clock

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Clock is game time. The zero value shows real time.
type Clock struct {
	ahead atomic.Int64

	mu     sync.Mutex
	keeper Keeper
}

// Keeper is whatever has work that falls due by a Clock.
type Keeper interface {
	// NextDue is the earliest time at which there is work; zero when there is none.
	NextDue(ctx context.Context) (time.Time, error)
	// RunDue does all that is due, and returns when that work and its messages are finished.
	RunDue(ctx context.Context) error
	// Settle returns when the work in hand is finished, and looks for no more.
	Settle(ctx context.Context) error
}

// At returns a running clock that shows t now.
func At(t time.Time) *Clock {
	c := new(Clock)
	c.ahead.Store(int64(time.Until(t)))
	return c
}

// Now is the game time, in UTC.
func (c *Clock) Now() time.Time { return time.Now().Add(time.Duration(c.ahead.Load())).UTC() }

// Attach has Advance stop for k's work. Nil detaches it.
func (c *Clock) Attach(k Keeper) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.keeper = k
}

// Settle waits for the keeper's work in hand.
func (c *Clock) Settle(ctx context.Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.keeper == nil {
		return nil
	}
	return c.keeper.Settle(ctx)
}

// Advance moves the clock on by d. It stops at each due time on the way, so a week holds seven daily posts.
func (c *Clock) Advance(ctx context.Context, d time.Duration) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.keeper != nil {
		if err := c.keeper.RunDue(ctx); err != nil {
			return err
		}
		due, err := c.keeper.NextDue(ctx)
		if err != nil {
			return err
		}
		step := max(due.Sub(c.Now()), 0)
		if due.IsZero() || step > d {
			break
		}
		c.ahead.Add(int64(step))
		d -= step
	}
	c.ahead.Add(int64(d))
	if c.keeper == nil {
		return nil
	}
	return c.keeper.RunDue(ctx)
}
