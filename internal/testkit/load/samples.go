package main

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// players is how many interactions are in flight at once.
const players = 32

// together runs play once for each player, and stops them all at the first error.
func together(ctx context.Context, play func(ctx context.Context, player int) error) error {
	return atOnce(ctx, players, play)
}

// atOnce is together for any number.
func atOnce(ctx context.Context, n int, play func(context.Context, int) error) error {
	return eachOf(ctx, n, n, play)
}

// eachOf is atOnce, with only so many playing at once.
func eachOf(ctx context.Context, n, most int, play func(context.Context, int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(most)
	for i := range n {
		group.Go(func() error { return play(ctx, i) })
	}
	return group.Wait()
}

// samples are the times that one thing took.
type samples []time.Duration

// percentile is the least sample that p per cent of them do not exceed; zero when there are none.
func (s samples) percentile(p float64) time.Duration {
	if len(s) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(s))[int(math.Ceil(p/100*float64(len(s))))-1]
}

func (s samples) median() time.Duration { return s.percentile(50) }

func ms(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.2f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.0f ms", d.Seconds()*1000)
}
