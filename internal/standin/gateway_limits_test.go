package standin_test

import (
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
)

func TestUndocumentedFramesAreViolations(t *testing.T) {
	c := parallelClub(t)
	c.connect(1).isQuiet()
	equal(t, "as documented", c.Violations(), "[]")

	s := c.identify(`"intents":1,"properties":{"os":""},"presence":{"since":0,"game":{},"status":"online","afk":false}`)
	s.expect("READY")
	s.expect("GUILD_CREATE")
	s.say(`{"op":1,"d":0}`).expect("op 11")
	equal(t, "for properties, activities and the sequence", len(c.Violations()), 3)
}

func TestAClientWithoutHeartbeatsTimesOut(t *testing.T) {
	t.Parallel()
	c := newClub(t, standin.Options{Heartbeat: 100 * time.Millisecond, HeartbeatGrace: time.Second})
	s := c.connect(1)
	s.expect("close 4009")
	s.resume().expect("op 9")
}

func TestThe121stFrameInAMinuteClosesTheConnection(t *testing.T) {
	t.Parallel()
	s := newClub(t, standin.Options{Speedup: 1}).connect(1)
	const presence = `{"op":3,"d":{"since":null,"activities":[],"status":"online","afk":false}}`
	for range 119 {
		s.say(presence)
	}
	s.isQuiet()
	s.say(presence).expect("close 4008")
}
