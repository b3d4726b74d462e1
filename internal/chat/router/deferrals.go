package router

import (
	"log/slog"
	"math"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/discord"
)

const (
	// deferAfter leaves half of the three seconds for the two trips over the network.
	deferAfter = answerWithin / 2
	// mostDeferring is how many deferrals are on their way at once.
	mostDeferring = 256
)

// deferrals sees that everyone is heard and deferred in time, in a burst too large to be served in time.
// That comes before all handling, since only a first response has a deadline.
type deferrals struct {
	line *queue.Lanes[struct{}]
	// unread is until when, in Unix milliseconds, events are taken to be waiting in the gateway's socket.
	unread atomic.Int64
}

func newDeferrals(busy *queue.Busy, log *slog.Logger) *deferrals {
	return &deferrals{line: &queue.Lanes[struct{}]{PerLane: math.MaxInt, Total: math.MaxInt, AtOnce: mostDeferring, Busy: busy, Log: log}}
}

// schedule has an interaction deferred unless the timer is stopped. Thousands of deferrals take time too, so a long line starts on them early.
func (d *deferrals) schedule(in *discord.Interaction, inHand int, send func()) *time.Timer {
	const perEvent, least = time.Millisecond, 100 * time.Millisecond
	if inHand > 2*mostHandled && in.Behind > least {
		d.unread.Store(time.Now().Add(least).UnixMilli())
	}
	patience := max(deferAfter-in.Behind-time.Duration(inHand)*perEvent, least)
	return time.AfterFunc(patience-time.Since(in.Received), func() {
		d.line.Add(struct{}{}, func(release func()) {
			release()
			send()
		})
	})
}

// giveWay waits while events are unread or deferrals unsent, which leaves the cores to them.
func (d *deferrals) giveWay() {
	for time.Now().UnixMilli() < d.unread.Load() || d.line.Unfinished() > mostDeferring {
		time.Sleep(10 * time.Millisecond)
	}
}
