package publish

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"github.com/fitchbot/fitch/internal/discord"
)

func TestALoanKeepsTheTokenAndNotTheTappedMessage(t *testing.T) {
	pub := New(Options{})
	in := &discord.Interaction{Token: "token", Source: &discord.Sent{ID: 7, Text: "A long message."}}
	message := weak.Make(in.Source)
	pub.Lend("game", in)(Silently)
	runtime.GC()
	if message.Value() != nil {
		t.Error("the tapped message is still in memory")
	}
	if l, ok := pub.borrow(t.Context(), "game"); !ok || l.tap().Token != "token" || l.tapped != 7 {
		t.Errorf("the loan is %+v, want the token and message 7", l)
	}
}

func TestALoanLapses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pub := New(Options{})
		pub.Lend("game", &discord.Interaction{Source: new(discord.Sent)})(WithMessage)
		time.Sleep(loanLife - time.Second)
		if _, ok := pub.borrow(t.Context(), "game"); !ok {
			t.Error("it lapsed early")
		}
		time.Sleep(time.Second)
		if _, ok := pub.borrow(t.Context(), "game"); ok {
			t.Error("it outlived its time")
		}
	})
}
