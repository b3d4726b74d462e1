package standin_test

import (
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/ratelimit"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

func TestOldMessagesHaveAnEditQuota(t *testing.T) {
	t.Parallel()
	c := newClub(t, standin.Options{Speedup: 0.01})
	old := c.at(c.post(hello).message().ID)
	c.skipped.Store(int64(61 * time.Minute))
	for range 3 {
		c.do("PATCH", old, hello).is(200, 0)
	}
	c.do("PATCH", old, hello).is(429, 30046)
	c.do("PATCH", c.at(c.post(hello).message().ID), hello).is(200, 0)
}

func TestInvalidRequestsEarnABan(t *testing.T) {
	if testing.Short() {
		t.Skip("a burst")
	}
	t.Parallel()
	c := newClub(t, standin.Options{Speedup: 1, Load: true})
	c.Inject(standin.Fault{RateLimit: ratelimit.Shared})
	c.post(hello).is(429, 0)
	equal(t, "invalid after a shared 429", c.Stats().Invalid, 0)

	c.Inject(standin.Fault{Status: 403, Times: 10_000})
	for range 9_999 {
		c.post(hello)
	}
	equal(t, "violations one short", c.Violations(), "[]")
	c.post(hello).is(403, 0)
	h := c.callback(&standin.Interaction{ID: 1, Token: "t"}, `{"type":5}`).is(429, 0).header
	equal(t, "scope", h.Get("X-RateLimit-Scope"), "")
	equal(t, "violations", len(c.Violations()), 1)
}

func TestADelayedRequestGetsItsTrueAnswer(t *testing.T) {
	c := parallelClub(t)
	const delay = 100 * time.Millisecond
	c.Inject(standin.Fault{Delay: delay})
	began := time.Now()
	equal(t, "content", c.post(hello).message().Content, "hello")
	equal(t, "waited", time.Since(began) >= delay, true)
}

func TestAVoiceChannelsChatNeedsConnect(t *testing.T) {
	c := parallelClub(t)
	voice := c.AddChannel(c.guild, "lounge", wire.Voice)
	c.do("POST", messages(voice), hello).is(200, 0)
	c.RevokeBot(voice, wire.Connect)
	c.do("POST", messages(voice), hello).is(403, 50001)
	c.do("GET", messages(voice), "").is(403, 50001)
}

func TestALockedThreadTakesNoEdits(t *testing.T) {
	c := parallelClub(t)
	thread := c.AddThread(c.general, "round")
	sent := c.do("POST", messages(thread), hello).message()
	c.SetThread(thread, false, true)
	c.do("PATCH", messages(thread)+"/"+sent.ID.String(), hello).is(403, 160005)
}

func TestALateRepeatOfAResponseIsNoViolation(t *testing.T) {
	t.Parallel()
	const window = 2 * time.Second
	c := newClub(t, standin.Options{ResponseWindow: window})
	in := c.deal()
	c.callback(in, `{"type":5}`).is(200, 0)
	time.Sleep(window / 2)
	c.callback(in, `{"type":5}`).is(400, 40060)
	equal(t, "after the same response", c.Violations(), "[]")
	c.callback(in, modal).is(400, 40060)
	equal(t, "after another", len(c.Violations()), 1)
}
