package rest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/wire"
)

const (
	maxAttempts = 5
	// No attempt starts later than this after the first, and no longer rate limit is waited out.
	retryWindow    = 25 * time.Second
	firstBackoff   = 500 * time.Millisecond
	attemptTimeout = 10 * time.Second
	// A shorter time-out would fire on a busy machine, so Speedup stops here.
	shortestTimeout = 2 * time.Second
)

// call is one request, with the rules for repeating it.
type call struct {
	route    string // "PATCH /channels/{channel}/messages/{message}"
	path     string
	major    string // the first id in the path, by which Discord keeps limits apart
	priority Priority
	// token is set on an interaction's routes, which wait for no limiter.
	token discord.Token
	// answerBy is set on a first response, which is not retried after it.
	answerBy time.Time
	// once forbids a repeat of an attempt that Discord may have acted on.
	once bool
	// gap is the pause after it in its bucket, where Discord's headers give none.
	gap time.Duration

	contentType string
	body        []byte
	// borrowed holds the body, if that is in one of rowBuffers. unwritten counts the connections that may still read it.
	borrowed  *rowBuffer
	unwritten atomic.Int32
	// read takes a successful reply. Its error makes the attempt an unclear failure.
	read func(body []byte) error
	// err is a fault found before sending.
	err error
}

// newCall fills the route's {placeholders} with args, in order.
func newCall(p Priority, route string, args ...string) *call {
	c := &call{route: route, priority: min(max(p, Game), Errand)}
	_, pattern, _ := strings.Cut(route, " ")
	for _, arg := range args {
		before, after, _ := strings.Cut(pattern, "{")
		_, pattern, _ = strings.Cut(after, "}")
		c.path += before + url.PathEscape(arg)
	}
	c.path += pattern
	if len(args) > 0 {
		c.major = args[0]
	}
	return c
}

// fetch makes the call and decodes its reply. complete, if given, tells Discord's reply from other JSON.
func fetch[T any](ctx context.Context, client *Client, c *call, complete func(T) bool) (T, error) {
	var result T
	c.read = func(body []byte) error {
		var value T
		if err := wire.Decode(body, &value); err != nil {
			return err
		}
		if complete != nil && !complete(value) {
			return errors.New("a field is missing")
		}
		result = value
		return nil
	}
	err := client.do(ctx, c)
	return result, err
}

// do makes the call, with retries. Any error is an *Error.
func (c *Client) do(ctx context.Context, call *call) error {
	if call.err != nil {
		return because(call.route, call.err)
	}
	defer call.giveBack()
	unclear, slow, lastStart := false, false, call.answerBy
	for attempt := 1; ; attempt++ {
		sent, failed := c.attempt(ctx, call, attempt)
		if failed == nil {
			return nil
		}
		slow = slow || failed.Unclear && time.Since(sent) >= answerWindow/2
		unclear = unclear || failed.Unclear
		failed.Unclear, failed.slow = unclear, slow
		if lastStart.IsZero() {
			lastStart = sent.Add(retryWindow)
		}
		pause := max(failed.RetryAfter, c.backoff(call, attempt))
		if Refused(failed) || ctx.Err() != nil || attempt == maxAttempts ||
			(unclear && call.once) || time.Now().Add(pause).After(lastStart) {
			return failed
		}
		c.log.Debug("retrying a call to Discord", "error", failed, "attempt", attempt, "in", pause)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			failed.cause = ctx.Err()
			return failed
		}
	}
}

func (c *Client) backoff(call *call, attempt int) time.Duration {
	pause := firstBackoff << (attempt - 1)
	if !call.answerBy.IsZero() {
		pause /= 5 // all the attempts fit in three seconds
	}
	return c.scaled(pause/2 + rand.N(pause/2))
}

// attempt waits for the limits, sends the request once and learns from the reply.
func (c *Client) attempt(ctx context.Context, call *call, n int) (sent time.Time, failed *Error) {
	var got reply
	if failed := c.stopped(ctx, call); failed != nil {
		return time.Now(), failed
	}
	if call.token == "" {
		b, err := c.buckets.acquire(ctx, call, c.global)
		if wait, ok := errors.AsType[longWait](err); ok {
			return time.Now(), &Error{Route: call.route, Status: http.StatusTooManyRequests, RetryAfter: time.Duration(wait), detail: wait.Error()}
		} else if err != nil {
			return time.Now(), because(call.route, err)
		}
		defer func() { c.buckets.release(b, call, got.header.Get("X-RateLimit-Bucket"), got.bucketPause(call.gap)) }()
		if failed := c.stopped(ctx, call); failed != nil {
			return time.Now(), failed
		}
	}

	sent = time.Now()
	got = c.exchange(ctx, call, c.timeoutFor(call, n))
	if c.observe != nil {
		c.observe(call.route, got.status, time.Since(sent))
	}
	failed = got.judge(call)
	c.hear(&got, failed == nil && call.read != nil)
	if c.guard.note(call, &got) {
		c.log.Warn("Discord is refusing many requests, so Fitch holds back to avoid a ban", "route", call.route, "status", got.status)
	}
	if failed == nil {
		return sent, nil
	}
	failed.detail, failed.cause = c.redact(failed.detail, call), ctx.Err()
	switch {
	case got.status == http.StatusUnauthorized && call.token == "" && !failed.foreign:
		failed.unauthorized = true
		c.revoke()
	case got.limitedGlobally():
		c.log.Warn("Discord paused all requests", "for", failed.RetryAfter)
		c.global.pause(failed.RetryAfter)
	case failed.Code == codeOldEdits:
		c.buckets.hold(call, failed.RetryAfter)
	}
	return sent, failed
}

// stopped says why no request may leave, if so. Repeated 401s get an address banned.
func (c *Client) stopped(ctx context.Context, call *call) *Error {
	select {
	case <-c.revoked:
		return &Error{Route: call.route, Status: http.StatusUnauthorized, unauthorized: true, detail: "not sent, since Discord has refused the bot's token"}
	case <-ctx.Done():
		return because(call.route, ctx.Err())
	default:
	}
	if wait := c.guard.wait(call); wait > 0 {
		return &Error{Route: call.route, Status: http.StatusTooManyRequests, RetryAfter: wait, detail: "not sent, since Discord has lately refused too many requests"}
	}
	return nil
}

// timeoutFor allows for an upload at 200 KB a second. A first response gives up on its
// first attempt early, to leave time for another.
func (c *Client) timeoutFor(call *call, attempt int) time.Duration {
	upload := min(time.Duration(len(call.body))*5*time.Microsecond, attemptTimeout)
	switch {
	case call.answerBy.IsZero():
		return c.timeout + upload
	case attempt == 1:
		return answerWindow/2 + upload
	default:
		return answerWindow + upload
	}
}

// redact guards against a server or proxy that echoes the request.
func (c *Client) redact(text string, call *call) string {
	for _, secret := range []string{c.token, string(call.token), url.PathEscape(string(call.token))} {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, call.token.String())
		}
	}
	return fmt.Sprintf("%.500s", text)
}
