package router

import (
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/discord"
)

func quietDeferrals() *deferrals {
	return newDeferrals(new(queue.Busy), slog.New(slog.DiscardHandler))
}

func TestALongLineOrALateEventIsDeferredSooner(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		inHand       int
		behind, want time.Duration
	}{
		{0, 0, 1500 * ms},
		{1000, 0, 500 * ms},
		{0, 700 * ms, 800 * ms},
		{5000, 2000 * ms, 100 * ms},
	} {
		synctest.Test(t, func(t *testing.T) {
			in, sent := &discord.Interaction{Received: time.Now(), Behind: c.behind}, make(chan time.Time)
			quietDeferrals().schedule(in, c.inHand, func() { sent <- time.Now() })
			if got := (<-sent).Sub(in.Received); got != c.want {
				t.Errorf("with %d in hand and %v behind it was deferred after %v, want %v", c.inHand, c.behind, got, c.want)
			}
		})
	}
}

func TestHandlersGiveWayOnlyToABurst(t *testing.T) {
	for _, c := range []struct {
		inHand int
		behind time.Duration
		waits  bool
	}{
		{1, time.Second, false},
		{1000, 0, false},
		{1000, time.Second, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			d, began := quietDeferrals(), time.Now()
			d.schedule(&discord.Interaction{Received: began, Behind: c.behind}, c.inHand, func() {}).Stop()
			if d.giveWay(); time.Now().After(began) != c.waits {
				t.Errorf("with %d in hand and %v behind a handler waited %v", c.inHand, c.behind, time.Since(began))
			}
		})
	}
}
