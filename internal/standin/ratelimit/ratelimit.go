// Package ratelimit counts requests in fixed windows of real time and words
// the outcome in Discord's headers.
package ratelimit

import (
	"fmt"
	"maps"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// Scope says whose limit a 429 is about.
type Scope string

// The values of X-RateLimit-Scope.
const (
	User   Scope = "user"
	Global Scope = "global"
	Shared Scope = "shared"
)

// Rule allows Limit requests in each Window.
type Rule struct {
	Bucket string
	Limit  int
	Window time.Duration
}

type key struct{ bucket, resource string }

type window struct {
	used int
	ends time.Time
}

// Limiter holds the open windows. It is safe for concurrent use.
type Limiter struct {
	speedup float64

	mu      sync.Mutex
	windows map[key]window
	sweepAt int
}

// New returns a limiter whose windows are shorter than the rules' by the factor speedup.
func New(speedup float64) *Limiter { return &Limiter{speedup: speedup, windows: map[key]window{}} }

// Verdict is the state of a bucket after a request.
type Verdict struct {
	Rule       Rule
	Allowed    bool
	Remaining  int
	ResetAfter time.Duration
}

// Take counts one request against the rule's bucket for a resource, such as a channel.
func (l *Limiter) Take(rule Rule, resource string) Verdict {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if len(l.windows) > l.sweepAt {
		maps.DeleteFunc(l.windows, func(_ key, w window) bool { return !now.Before(w.ends) })
		l.sweepAt = 2*len(l.windows) + 1024
	}
	k := key{rule.Bucket, resource}
	w := l.windows[k]
	if !now.Before(w.ends) {
		w = window{ends: now.Add(time.Duration(float64(rule.Window) / l.speedup))}
	}
	w.used++
	l.windows[k] = w
	return Verdict{Rule: rule, Allowed: w.used <= rule.Limit, Remaining: max(rule.Limit-w.used, 0), ResetAfter: w.ends.Sub(now)}
}

// seconds rounds up, so that a client that waits as told is never early.
func seconds(d time.Duration) string {
	return strconv.FormatFloat(math.Ceil(d.Seconds()*1000)/1000, 'f', 3, 64)
}

// Describe sets the X-RateLimit headers of a route's bucket.
func (v Verdict) Describe(h http.Header) {
	h.Set("X-RateLimit-Bucket", v.Rule.Bucket)
	h.Set("X-RateLimit-Limit", strconv.Itoa(v.Rule.Limit))
	h.Set("X-RateLimit-Remaining", strconv.Itoa(v.Remaining))
	h.Set("X-RateLimit-Reset", seconds(time.Duration(time.Now().UnixNano())+v.ResetAfter))
	h.Set("X-RateLimit-Reset-After", seconds(v.ResetAfter))
}

// RetryAfter is the value of that header, in whole seconds.
func (v Verdict) RetryAfter() string { return strconv.Itoa(int(math.Ceil(v.ResetAfter.Seconds()))) }

// Refuse sets the headers of a 429 and returns its body. A global one names no bucket.
func (v Verdict) Refuse(h http.Header, scope Scope) []byte {
	h.Set("Retry-After", v.RetryAfter())
	h.Set("X-RateLimit-Scope", string(scope))
	message := "You are being rate limited."
	switch scope {
	case Global:
		h.Set("X-RateLimit-Global", "true")
	case Shared:
		message = "The resource is being rate limited."
		v.Describe(h)
	case User:
		v.Describe(h)
	}
	return fmt.Appendf(nil, `{"message":%q,"retry_after":%s,"global":%t}`, message, seconds(v.ResetAfter), scope == Global)
}
