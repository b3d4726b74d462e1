package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

const maxReplyBytes = 16 << 20

// reply is the outcome of one request.
type reply struct {
	status int
	header http.Header
	body   []byte
	err    error
	// connected is false when the request cannot have left: the name, socket, proxy or TLS failed.
	connected bool
	// problem is the body of a failure, where that was JSON.
	problem *problem
}

type problem struct {
	Code       int             `json:"code"`
	Message    string          `json:"message"`
	Errors     json.RawMessage `json:"errors"`
	RetryAfter float64         `json:"retry_after"`
	Global     bool            `json:"global"`
}

// recorder keeps a reply's status and headers, and shows discordgo a bare 200. So discordgo
// neither retries nor sleeps, and a redirect is never followed with the token.
type recorder struct {
	next http.RoundTripper
	got  reply
}

func (r *recorder) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := r.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	r.got.status, r.got.header = resp.StatusCode, resp.Header
	body := struct {
		io.Reader
		io.Closer
	}{io.LimitReader(resp.Body, maxReplyBytes), resp.Body}
	return &http.Response{StatusCode: http.StatusOK, Body: body}, nil
}

// exchange sends the request once, through discordgo.
func (c *Client) exchange(ctx context.Context, call *call, timeout time.Duration) reply {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) {
			connected.Store(true)
			call.unwritten.Add(1)
		},
		WroteRequest: func(httptrace.WroteRequestInfo) { call.unwritten.Add(-1) },
	})
	// discordgo never frees a bucket that it has made, so it is lent one for each request.
	var bucket discordgo.Bucket
	bucket.Lock()
	rec := recorder{next: c.light}
	if len(call.body) > lightBytes {
		rec.next = c.heavy
	}
	method, _, _ := strings.Cut(call.route, " ")
	body, err := c.session.RequestWithLockedBucket(method, c.base+call.path, call.contentType, call.body, &bucket, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(&http.Client{Transport: &rec}))
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	got := rec.got
	got.body, got.err, got.connected = body, err, connected.Load()
	if got.status >= http.StatusBadRequest {
		var p problem
		if json.Unmarshal(body, &p) == nil {
			got.problem = &p
		}
	}
	return got
}

// judge returns nil for a success, which it hands to the call's reader.
func (r *reply) judge(call *call) *Error {
	succeeded := r.status/100 == 2
	if succeeded && r.err == nil && r.readBy(call) {
		return nil
	}
	failed := &Error{Route: call.route, Status: r.status, Unclear: r.status/100 != 4 || r.status == http.StatusRequestTimeout, foreign: !r.fromDiscord()}
	switch {
	case r.err != nil:
		failed.detail = r.err.Error()
		failed.Unclear = failed.Unclear && r.connected
	case r.problem != nil:
		failed.Code = r.problem.Code
		failed.detail = strings.TrimSpace(r.problem.Message + " " + string(r.problem.Errors))
	default:
		failed.detail = "the reply was not Discord's JSON"
	}
	if r.status == http.StatusTooManyRequests {
		failed.RetryAfter = r.retryAfter()
	}
	return failed
}

// fromDiscord tells Discord's own reply from that of a proxy, a portal or the edge.
func (r *reply) fromDiscord() bool {
	if r.status >= http.StatusBadRequest {
		return r.problem != nil && (r.problem.Code != 0 || r.problem.Message != "")
	}
	return r.status == http.StatusNoContent || json.Valid(r.body)
}

func (r *reply) readBy(call *call) bool {
	if call.read != nil {
		return call.read(r.body) == nil
	}
	return len(r.body) == 0 || json.Valid(r.body)
}

func (r *reply) retryAfter() time.Duration {
	var stated time.Duration
	if r.problem != nil {
		stated = seconds(r.problem.RetryAfter)
	}
	return cmp.Or(stated, r.headerSeconds("Retry-After"), r.headerSeconds("X-RateLimit-Reset-After"), time.Second)
}

// limitedGlobally reports a 429 that concerns every route.
func (r *reply) limitedGlobally() bool {
	return r.status == http.StatusTooManyRequests &&
		(r.fromEdge() || r.problem.Global || r.header.Get("X-RateLimit-Global") == "true" || r.header.Get("X-RateLimit-Scope") == "global")
}

// fromEdge tells a 429 by the edge in front of Discord, which bans the whole address.
// It is a web page, or JSON that names no wait, cause or limit.
func (r *reply) fromEdge() bool {
	return r.problem == nil ||
		r.problem.RetryAfter == 0 && r.problem.Code == 0 && r.header.Get("X-RateLimit-Scope") == "" && r.header.Get("X-RateLimit-Bucket") == ""
}

// bucketPause is how long the request's bucket stays shut. gap applies where Discord does not say.
func (r *reply) bucketPause(gap time.Duration) time.Duration {
	// The quota on editing old messages does not bind the channel's new ones.
	if r.status == http.StatusTooManyRequests && !r.limitedGlobally() && r.problem.Code != codeOldEdits {
		return r.retryAfter()
	}
	switch r.header.Get("X-RateLimit-Remaining") {
	case "":
		return gap
	case "0":
		return r.headerSeconds("X-RateLimit-Reset-After")
	default:
		return 0
	}
}

func (r *reply) headerSeconds(name string) time.Duration {
	n, _ := strconv.ParseFloat(r.header.Get(name), 64) // a missing or garbled header counts as zero
	return seconds(n)
}

// seconds is rounded up past Discord's last decimal, and bounded, so that no reply can stop Fitch for long.
func seconds(n float64) time.Duration {
	if n > 0 {
		return time.Duration(min(n, time.Hour.Seconds())*float64(time.Second)) + time.Millisecond
	}
	return 0
}
