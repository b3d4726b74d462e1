package standin

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/standin/ratelimit"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// Always is the Times of a fault that strikes until it is removed.
const Always = -1

// Fault makes REST requests go wrong. Its effects come in the order of the
// fields; with only Hook or Delay, the request still gets its true answer.
type Fault struct {
	// Method and Path choose requests; empty matches all. Path is a path.Match
	// pattern below /api/v10, such as "/channels/*/messages".
	Method, Path string
	// Times limits the strikes. Zero means once, or without limit when Chance is set.
	Times int
	// Chance, when set, is the seeded probability that a matching request is struck.
	Chance float64
	// After lets the request take effect first, so that only the reply is harmed.
	After bool

	// Hook runs with no lock held, and may call the server.
	Hook  func(Request)
	Delay time.Duration
	// Hang sends nothing until the client gives up or the fault is removed; Cut closes the connection.
	Hang, Cut bool
	// RateLimit answers 429 in this scope, asking for a wait of RetryAfter (default 50 ms).
	RateLimit  Scope
	RetryAfter time.Duration
	// Status answers with this status, and Discord's error Code in the body.
	Status, Code int
	// HTML makes the body a proxy's error page instead of JSON.
	HTML bool
}

// Injected is an armed Fault.
type Injected struct {
	fault   Fault
	hits    atomic.Int64
	removed chan struct{}
	remove  func()
}

// Hits counts the requests struck so far.
func (i *Injected) Hits() int { return int(i.hits.Load()) }

// Remove disarms the fault and cuts the requests that hang on it.
func (i *Injected) Remove() { i.remove() }

type faults struct {
	mu     sync.Mutex
	armed  []*Injected
	random *rand.Rand
}

type strike struct {
	*Fault
	removed <-chan struct{}
}

// Inject arms a fault. When several match a request, the oldest strikes.
func (s *Server) Inject(fault Fault) *Injected {
	if _, err := path.Match(fault.Path, ""); err != nil {
		panic(fmt.Sprintf("standin: fault path %q: %v", fault.Path, err))
	}
	if fault.Times == 0 && fault.Chance > 0 {
		fault.Times = Always
	}
	fault.Times = cmp.Or(fault.Times, 1)
	f, injected := &s.faults, &Injected{fault: fault, removed: make(chan struct{})}
	injected.remove = sync.OnceFunc(func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.armed = slices.DeleteFunc(f.armed, func(other *Injected) bool { return other == injected })
		close(injected.removed)
	})
	f.mu.Lock()
	defer f.mu.Unlock()
	f.armed = append(f.armed, injected)
	return injected
}

// Heal removes every REST and gateway fault.
func (s *Server) Heal() {
	s.faults.mu.Lock()
	armed := slices.Clone(s.faults.armed)
	s.faults.mu.Unlock()
	for _, injected := range armed {
		injected.Remove()
	}
	s.gateway.Heal()
}

func (f *faults) match(r Request) *strike {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, injected := range f.armed {
		fault := &injected.fault
		if injected.Hits() != fault.Times && r.Matches(fault.Method, fault.Path) && (fault.Chance == 0 || f.random.Float64() < fault.Chance) {
			injected.hits.Add(1)
			return &strike{fault, injected.removed}
		}
	}
	return nil
}

// strike applies a fault, and reports whether it replaced the reply. Status 0 cuts the connection.
func (s *Server) strike(f *strike, h http.Header, c *call, r Request, out *reply) bool {
	s.excuseRetry(c.token)
	if f.Hook != nil {
		f.Hook(r)
	}
	if f.Delay > 0 {
		select {
		case <-time.After(f.Delay):
		case <-s.closed:
		}
	}
	if f.Hang {
		select {
		case <-c.Context().Done():
		case <-f.removed:
		}
	}
	if !f.Hang && !f.Cut && f.RateLimit == "" && f.Status == 0 {
		return false
	}
	clear(h)
	verdict := ratelimit.Verdict{Rule: otherRule, ResetAfter: cmp.Or(f.RetryAfter, 50*time.Millisecond)}
	switch {
	case f.Hang || f.Cut:
		*out = reply{}
	case f.RateLimit != "":
		*out = reply{status: http.StatusTooManyRequests, body: verdict.Refuse(h, f.RateLimit)}
	default:
		body := wire.Error{Code: f.Code, Message: fmt.Sprintf("%d: %s", f.Status, http.StatusText(f.Status))}
		*out = reply{status: f.Status, code: f.Code, body: encode(body)}
	}
	if f.HTML {
		clear(h)
		if out.status == http.StatusTooManyRequests {
			h.Set("Retry-After", verdict.RetryAfter())
		}
		h.Set("Content-Type", "text/html")
		out.body = fmt.Appendf(nil, "<html><body><h1>%d %s</h1></body></html>", out.status, http.StatusText(out.status))
	}
	return true
}
