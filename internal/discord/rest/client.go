// Package rest is the one path by which Fitch calls Discord. It checks limits before sending,
// paces requests, retries those that are safe to repeat, and keeps tokens out of errors.
package rest

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/fitchbot/fitch/internal/base/ids"
)

// Options configures a Client.
type Options struct {
	// Token is the bot's token, without "Bot ".
	Token string
	// APIURL is the base of every route, with the API's version. It has no default.
	APIURL string
	// Version is Fitch's own, for the User-Agent.
	Version string
	Log     *slog.Logger
	// Speedup divides Fitch's own pacing and back-off, for tests; zero means real time.
	// Waits that Discord asks for are never shortened.
	Speedup float64
	// Observe is told of every attempt. The route holds no ids; status is zero when no reply came.
	Observe func(route string, status int, took time.Duration)
	// Heard is given the Date header of every reply that is Discord's own. It is whole seconds, rounded down.
	Heard func(date time.Time)
}

// Priority is the order of service at the global limiter.
type Priority int

// The priorities, most urgent first.
const (
	Game Priority = iota
	Board
	Reaction
	Daily
	Errand

	priorities = iota
)

// Client calls Discord. It is safe for concurrent use.
type Client struct {
	token   string
	base    string
	log     *slog.Logger
	observe func(route string, status int, took time.Duration)
	heard   func(date time.Time)
	speedup float64
	timeout time.Duration
	session *discordgo.Session
	global  *limiter
	buckets *buckets
	revoked chan struct{}
	revoke  func()
	guard   *banGuard
	uploads *streaks[outlet]
	reading atomic.Pointer[Reading]
	app     atomic.Int64
	toUsers atomic.Bool

	// A connection keeps its write buffer, so the thousands of small requests in a burst have connections of their own.
	light, heavy *http.Transport

	mu         sync.Mutex
	commandIDs map[ids.Guild]map[string]ids.Command
}

// New makes a client. It calls nothing yet.
func New(o Options) (*Client, error) {
	base, err := url.Parse(o.APIURL)
	if err != nil || base.Host == "" || base.RawQuery != "" || (base.Scheme != "http" && base.Scheme != "https") {
		return nil, errors.New("the API's address must look like https://discord.com/api/v10")
	}
	if o.Token == "" || strings.ContainsFunc(o.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("the bot's token is empty, or holds a space or another character that no token has")
	}
	session, err := discordgo.New("Bot " + o.Token)
	if err != nil {
		return nil, fmt.Errorf("starting discordgo: %w", err)
	}
	session.LogLevel = discordgo.LogError - 1 // its log can hold tokens
	session.UserAgent = fmt.Sprintf("DiscordBot (https://github.com/fitchbot/fitch, %s)", cmp.Or(o.Version, "dev"))

	c := &Client{
		token:      o.Token,
		base:       strings.TrimRight(o.APIURL, "/"),
		log:        cmp.Or(o.Log, slog.New(slog.DiscardHandler)),
		observe:    o.Observe,
		heard:      o.Heard,
		speedup:    max(o.Speedup, 1),
		session:    session,
		light:      newTransport(lightBytes),
		heavy:      newTransport(rowBytes), // a row of cards leaves in one write
		buckets:    newBuckets(),
		revoked:    make(chan struct{}),
		commandIDs: map[ids.Guild]map[string]ids.Command{},
	}
	c.timeout = max(c.scaled(attemptTimeout), shortestTimeout)
	c.global = newLimiter(c.speedup)
	c.guard = &banGuard{window: c.scaled(banWindow), share: 1, places: newStreaks[string](c.scaled(streakRest))}
	c.uploads = newStreaks[outlet](c.scaled(streakRest))
	c.revoke = sync.OnceFunc(func() { close(c.revoked) })
	return c, nil
}

// newTransport speaks HTTP/1.1, where a connection that dies silently costs one attempt and not all those in flight.
func newTransport(writeBuffer int) *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 5 * time.Second, KeepAliveConfig: KeepAlive(attemptTimeout)}).DialContext,
		TLSHandshakeTimeout: 5 * time.Second,
		MaxIdleConnsPerHost: 64,
		IdleConnTimeout:     time.Minute,
		WriteBufferSize:     writeBuffer,
	}
}

// Close drops the idle connections. Calls in hand end with their contexts.
func (c *Client) Close() {
	c.light.CloseIdleConnections()
	c.heavy.CloseIdleConnections()
}

// SetShare gives this process a fraction of the bot's 50 requests a second, and of its invalid ones.
func (c *Client) SetShare(fraction float64) {
	c.global.setShare(fraction)
	c.guard.setShare(fraction)
}

// Revoked is closed once Discord has refused the bot's token. No call is made after that.
func (c *Client) Revoked() <-chan struct{} { return c.revoked }

func (c *Client) scaled(d time.Duration) time.Duration { return time.Duration(float64(d) / c.speedup) }
