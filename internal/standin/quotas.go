package standin

import (
	"net/http"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/standin/ratelimit"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

var (
	// Discord publishes no figure for this one; it is the one that bot authors report.
	oldEditRule = ratelimit.Rule{Bucket: "old-edit", Limit: 3, Window: 20 * time.Second}
	invalidRule = ratelimit.Rule{Bucket: "invalid", Limit: 10_000, Window: 10 * time.Minute}
	banRule     = ratelimit.Rule{Bucket: "ban", Window: time.Hour}
)

// ban is the block on an address that has made too many invalid requests.
type ban struct{ until atomic.Pointer[time.Time] }

// invalid reports whether a reply counts towards a ban.
func invalid(status int, scope Scope) bool {
	return status == http.StatusUnauthorized || status == http.StatusForbidden ||
		status == http.StatusTooManyRequests && scope != ratelimit.Shared
}

func (s *Server) countInvalid(c *call) {
	if s.banned() > 0 || s.limiter.Take(invalidRule, "").Remaining > 0 {
		return
	}
	s.journal.violate(Violation{Method: c.Method, Path: c.path, Reason: "10,000 invalid requests in ten minutes, so the address is banned"})
	s.Ban(s.limiter.Take(banRule, "").ResetAfter)
}

// Ban refuses every REST request for a while of real time, as the edge in front of Discord does.
func (s *Server) Ban(d time.Duration) { s.ban.until.Store(new(time.Now().Add(d))) }

func (s *Server) banned() time.Duration { return time.Until(wire.Or(s.ban.until.Load(), time.Time{})) }

// refuseBanned returns the body of a ban's 429, or nil. It is JSON, but says nothing of a scope.
func (s *Server) refuseBanned(h http.Header) []byte {
	left := s.banned()
	if left <= 0 {
		return nil
	}
	h.Set("Retry-After", ratelimit.Verdict{ResetAfter: left}.RetryAfter())
	return encode(wire.Error{Message: "This address is blocked for exceeding rate limits."})
}

// refuseOldEdit returns the body of a 429 for too many edits to a channel's old messages, or nil.
func (s *Server) refuseOldEdit(h http.Header, c *call) []byte {
	if s.options.Now().Sub(c.message.Time()) <= time.Hour {
		return nil
	}
	verdict := s.limiter.Take(oldEditRule, c.channel.String())
	if verdict.Allowed {
		return nil
	}
	h.Set("Retry-After", verdict.RetryAfter())
	h.Set("X-RateLimit-Scope", string(ratelimit.Shared))
	return encode(wire.Object{
		"code": 30046, "message": "Maximum number of edits to messages older than 1 hour reached.",
		"retry_after": verdict.ResetAfter.Seconds(), "global": false,
	})
}
