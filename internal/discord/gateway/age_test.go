package gateway

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/standin"
	socket "github.com/fitchbot/fitch/internal/standin/gateway"
)

// farClock is a clock for Discord that is years from the host's, and moves only when told to.
type farClock struct{ moved atomic.Int64 }

func (c *farClock) now() time.Time {
	return time.Date(2021, 3, 4, 5, 6, 7, 0, time.UTC).Add(time.Duration(c.moved.Load()))
}

func (c *farClock) move(d time.Duration) { c.moved.Add(int64(d)) }

func (f *fixture) register() {
	if err := f.rest.RegisterCommands(f.t.Context(), ids.App(f.discord.BotID()), 0, []discord.Command{{Name: "deal", Description: "Deal"}}); err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) interaction() *discord.Interaction {
	f.t.Helper()
	select {
	case in := <-f.interactions:
		return in
	case <-time.After(hung):
		f.t.Fatal("no interaction came")
		return nil
	}
}

func TestAReplayedInteractionIsAsOldAsDiscordSays(t *testing.T) {
	var clock farClock
	f := setUp(t, standin.Options{Now: clock.now})
	f.register()
	f.connect()
	f.socket.Refuse(true)
	f.socket.Inject(socket.Fault{Action: socket.Drop})
	f.expect("down")
	must(f.ada.Slash("deal", nil))
	clock.move(time.Hour)
	must(f.ada.Slash("deal", nil))
	back := time.Now()
	f.socket.Refuse(false)
	if old, fresh := f.interaction(), f.interaction(); time.Since(old.Received) < time.Hour || fresh.Received.Before(back) {
		t.Errorf("they are %v and %v old, want an hour and nothing", time.Since(old.Received), time.Since(fresh.Received))
	}
}

func TestALiveInteractionIsFreshWhateverTheClocksDo(t *testing.T) {
	var clock farClock
	f := setUp(t, standin.Options{Now: clock.now})
	f.register()
	f.connect()
	for _, step := range []time.Duration{48 * time.Hour, -48 * time.Hour} {
		clock.move(-step)
		must(f.rest.ReadClock(t.Context()))
		clock.move(step)
		sent := time.Now()
		must(f.ada.Slash("deal", nil))
		if in := f.interaction(); in.Received.Before(sent) {
			t.Errorf("after a step of %v it is %v old", step, time.Since(in.Received))
		}
	}
}

func TestAnInteractionThatWaitedInTheSocketIsOld(t *testing.T) {
	var clock farClock
	f := setUp(t, standin.Options{Now: clock.now})
	f.connect()
	made := ids.MessageAt(clock.now().Add(-time.Minute))
	f.dispatch("INTERACTION_CREATE", `{"id":"`+made.String()+`","token":"t","type":3,"user":{"id":"1"}}`)
	if age := time.Since(f.interaction().Received); age < time.Minute {
		t.Errorf("it is %v old", age)
	}
}

func TestLagIsMeasuredAgainstTheQuickestOfLate(t *testing.T) {
	const ms = time.Millisecond
	var l lag
	discordsZero, hostsZero := new(farClock).now(), time.Now()
	for _, step := range []struct {
		what             string
		made, read, want time.Duration
	}{
		{"the first", 0, 0, 0},
		{"one as quick", 100 * ms, 100 * ms, 0},
		{"one that waited", 110 * ms, 900 * ms, 790 * ms},
		{"a quicker one", 1000 * ms, 950 * ms, 0},
		{"one as quick as the first", 1100 * ms, 1100 * ms, 50 * ms},
		{"a step of Discord's clock", -time.Hour, 1200 * ms, 0},
		{"one that waited after the step", -time.Hour, 1500 * ms, 300 * ms},
		{"a route that has become slower", -time.Hour + 7000*ms, 8500 * ms, 0},
	} {
		if got := l.of(ids.Interaction(ids.MessageAt(discordsZero.Add(step.made))), hostsZero.Add(step.read)); got != step.want {
			t.Errorf("%s is %v behind, want %v", step.what, got, step.want)
		}
	}
}
