package gateway

import "slices"

// Action is something that goes wrong with a connection.
type Action int

// The actions.
const (
	Drop             Action = iota // cut the socket with no close frame
	Close                          // close with Fault.Code
	Reconnect                      // op 7
	InvalidResumable               // op 9 with true
	InvalidSession                 // op 9 with false; the session is gone
	WithholdACKs                   // events flow, but heartbeats go unanswered
	Silence                        // the socket stays open and nothing more is sent
	SendACK                        // an op 11 that nobody asked for
	RequestHeartbeat               // op 1
	Stall                          // in a handshake: heartbeats are answered but no session comes, as in an outage
)

// Stage is when a fault strikes.
type Stage int

// The stages.
const (
	Now         Stage = iota // on every open connection
	BeforeHello              // on a coming connection, as its first frame
	AfterLogin               // as the first frame after a coming identify or resume
	AfterReady               // straight after a coming READY or RESUMED
)

// Always is the Times of a fault that strikes until Heal.
const Always = -1

// Fault is one way for the gateway to misbehave. At a stage of the handshake
// it replaces that step, except SendACK, RequestHeartbeat and WithholdACKs,
// after which the handshake goes on.
type Fault struct {
	Action Action
	Code   int
	Stage  Stage
	Times  int // handshakes to strike; zero means one
}

// Scramble holds the chances, from 0 to 1, that an event is lost, sent twice,
// or held until after the next one (or the next Flush).
type Scramble struct{ Drop, Repeat, Reorder float64 }

// Inject makes a fault happen now, or arms it for coming handshakes.
func (g *Server) Inject(f Fault) {
	g.locked(func() {
		if f.Stage != Now {
			g.faults = append(g.faults, &f)
			return
		}
		for c := range g.conns {
			g.strike(f, c)
		}
	})
}

// SetScramble makes delivery unreliable from now on.
func (g *Server) SetScramble(s Scramble) { g.locked(func() { g.scramble = s }) }

// Refuse turns new connections away with a 503, or lets them in again.
func (g *Server) Refuse(refuse bool) { g.locked(func() { g.refusing = refuse }) }

// RevokeToken closes every connection with 4004. REST calls get 401 from then on.
func (g *Server) RevokeToken() { g.locked(g.revoke) }

// Heal disarms all faults, ends scrambling and accepts connections. Those already struck stay so.
func (g *Server) Heal() {
	g.locked(func() {
		g.faults, g.scramble, g.refusing = nil, Scramble{}, false
		for _, s := range g.sessions {
			s.release()
		}
	})
}

func (g *Server) revoke() {
	g.revoked, g.sessions = true, nil
	for c := range g.conns {
		c.hangUp(closeBadToken)
	}
}

// strikeAt applies the first fault armed for a stage, and reports whether it stops the handshake.
func (g *Server) strikeAt(stage Stage, c *conn) bool {
	i := slices.IndexFunc(g.faults, func(f *Fault) bool { return f.Stage == stage })
	if i < 0 {
		return false
	}
	f := g.faults[i]
	if f.Times != Always {
		if f.Times--; f.Times <= 0 {
			g.faults = slices.Delete(g.faults, i, i+1)
		}
	}
	g.strike(*f, c)
	return f.Action != SendACK && f.Action != RequestHeartbeat && f.Action != WithholdACKs
}

func (g *Server) strike(f Fault, c *conn) {
	switch f.Action {
	case Drop:
		c.hangUp(0)
	case Close:
		if f.Code == closeBadToken || f.Code == closeBadSequence || f.Code >= closeTimedOut {
			g.end(c.session)
		}
		c.hangUp(f.Code)
	case Reconnect:
		c.send(payload{Op: opReconnect})
		c.dismissed = true
	case InvalidResumable:
		c.detach()
		c.send(payload{Op: opInvalidSession, Data: true})
	case InvalidSession:
		g.end(c.session)
		c.send(payload{Op: opInvalidSession, Data: false})
	case WithholdACKs:
		c.noACKs = true
	case Silence:
		c.silent = true
	case Stall:
	case SendACK:
		c.send(payload{Op: opACK})
	case RequestHeartbeat:
		c.send(payload{Op: opHeartbeat})
	}
}

func (g *Server) deliver(s *session, e Event) {
	happens := func(chance float64) bool { return chance > 0 && g.random.Float64() < chance }
	switch {
	case happens(g.scramble.Drop):
	case s.held == nil && happens(g.scramble.Reorder):
		s.held = &e
	default:
		s.send(e)
		if happens(g.scramble.Repeat) {
			g.repeated = true
			s.send(e)
		}
		s.release()
	}
}

// Repeats reports whether any event has been sent twice by a Scramble.
func (g *Server) Repeats() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.repeated
}
