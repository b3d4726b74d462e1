package rest

import (
	"cmp"
	"context"
	"maps"
	"sync"
	"time"
)

// buckets holds the limits of routes, apart for each channel or server. A bucket has one request
// in flight, so the last reply's headers are the whole truth about it, and an idle one holds
// nothing worth keeping.
type buckets struct {
	mu      sync.Mutex
	names   map[string]string // route → Discord's name for its limit, which routes can share
	live    map[bucketKey]*bucket
	sweepAt int // the size of live at which idle buckets are next dropped
}

type bucketKey struct{ name, major string }

type bucket struct {
	// One caller of each priority contends for the bucket, and the others queue here. So a daily
	// post that waits at the global limiter does not hold up a game in the same channel.
	lanes [priorities]chan struct{}

	users     int
	inFlight  chan struct{} // closed when the request ends; nil when there is none
	shutUntil time.Time
}

const fewestSwept = 64

func newBuckets() *buckets {
	return &buckets{names: map[string]string{}, live: map[bucketKey]*bucket{}, sweepAt: fewestSwept}
}

// acquire waits until both the call's bucket and the global limiter let it go. release must follow.
func (t *buckets) acquire(ctx context.Context, call *call, global *limiter) (*bucket, error) {
	if err := t.awaitHold(ctx, call); err != nil {
		return nil, err
	}
	b := t.join(call)
	err := t.contend(ctx, b, call.priority, global)
	if err != nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		b.users--
	}
	return b, err
}

// hold stops the calls to one path, such as the edits of one message, and leaves their bucket open.
func (t *buckets) hold(call *call, pause time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.live[bucketKey{call.route, call.path}] = &bucket{shutUntil: time.Now().Add(pause)}
}

func (t *buckets) awaitHold(ctx context.Context, call *call) error {
	t.mu.Lock()
	held := t.live[bucketKey{call.route, call.path}]
	t.mu.Unlock()
	if held == nil {
		return nil
	}
	return t.awaitOpen(ctx, held)
}

func (t *buckets) join(call *call) *bucket {
	t.mu.Lock()
	defer t.mu.Unlock()
	key := bucketKey{cmp.Or(t.names[call.route], call.route), call.major}
	b := t.live[key]
	if b == nil {
		t.sweep()
		b = new(bucket)
		for p := range b.lanes {
			b.lanes[p] = make(chan struct{}, 1)
		}
		t.live[key] = b
	}
	b.users++
	return b
}

func (t *buckets) sweep() {
	if len(t.live) < t.sweepAt {
		return
	}
	now := time.Now()
	maps.DeleteFunc(t.live, func(_ bucketKey, b *bucket) bool { return b.users == 0 && !now.Before(b.shutUntil) })
	t.sweepAt = 2*len(t.live) + fewestSwept
}

func (t *buckets) contend(ctx context.Context, b *bucket, p Priority, global *limiter) error {
	select {
	case b.lanes[p] <- struct{}{}:
		defer func() { <-b.lanes[p] }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for {
		if err := t.awaitOpen(ctx, b); err != nil {
			return err
		}
		// The global limiter comes last, so that requests leave at its pace.
		if err := global.wait(ctx, p); err != nil {
			return err
		}
		if t.take(b) {
			return nil
		}
	}
}

func (t *buckets) awaitOpen(ctx context.Context, b *bucket) error {
	for {
		t.mu.Lock()
		inFlight, shut := b.inFlight, time.Until(b.shutUntil)
		t.mu.Unlock()
		var reopened <-chan time.Time
		switch {
		case shut > retryWindow:
			return longWait(shut)
		case shut > 0:
			reopened = time.After(shut)
		case inFlight == nil:
			return nil
		}
		select {
		case <-inFlight:
		case <-reopened:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (t *buckets) take(b *bucket) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if b.inFlight != nil || time.Now().Before(b.shutUntil) {
		return false
	}
	b.inFlight = make(chan struct{})
	return true
}

// release ends the request, shuts the bucket for pause, and learns Discord's name for it, if given.
func (t *buckets) release(b *bucket, call *call, name string, pause time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	close(b.inFlight)
	b.inFlight = nil
	b.users--
	b.shutUntil = later(b.shutUntil, time.Now().Add(pause))
	if name == "" {
		return
	}
	t.names[call.route] = name
	key := bucketKey{name, call.major}
	if named := t.live[key]; named != nil {
		named.shutUntil = later(named.shutUntil, b.shutUntil)
	} else {
		t.live[key] = b
	}
}
