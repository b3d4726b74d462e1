// Package standin is a local Discord, as strict as the real one, for tests,
// load and the playground. A bot reaches it over HTTP and a websocket on
// loopback; Go code builds its world, acts as its users and watches the result.
//
// A Server is safe for concurrent use. Methods that build the world panic on
// an id that the server never issued; acting as a user returns errors.
// Snapshots share memory with the server and must not be modified.
package standin

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/standin/gateway"
	"github.com/fitchbot/fitch/internal/standin/ratelimit"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// Options configure a Server. The zero value is Discord as documented.
type Options struct {
	// Now is game time: it dates replies and snowflakes, and ages tokens, nonces and
	// the identify budget. It must not call the server. The default is time.Now.
	Now func() time.Time
	// Token is the bot token to accept; the default is made up.
	Token string
	// Shards is the advised shard count; the default is one per 1,000 guilds.
	Shards int
	// MaxConcurrency is the number of identifies allowed in five seconds; the default is 1.
	MaxConcurrency int
	// Heartbeat is the interval sent in Hello; the default is 41.25 s.
	Heartbeat time.Duration
	// HeartbeatGrace is how long a heartbeat is awaited beyond one and a half intervals.
	// The default, 5 s, keeps a very short interval from timing out a busy client.
	HeartbeatGrace time.Duration
	// Speedup divides the rate-limit and identify windows, but not the three seconds.
	Speedup float64
	// ResponseWindow is the real time allowed for a first response; the default is 3 s.
	ResponseWindow time.Duration
	// Seed drives faults that strike by chance.
	Seed uint64
	// Validate, when set, judges every request too. See package openapi.
	Validate func(method, path string, query url.Values, body []byte) error
	// Watch, when set, is given each of the bot's messages whenever it is posted or edited.
	// It must not call the server.
	Watch func(Message)
	// LabelsOnly makes a violation of a modal whose inputs are not in labels.
	LabelsOnly bool
	// Load keeps memory flat: it drops file bodies and the request log, and
	// forgets all but the newest messages and interactions.
	Load bool
	// Listening sets up the socket.
	Listening net.ListenConfig
}

// Server is a running stand-in.
type Server struct {
	options Options
	origin  string
	http    *http.Server
	closed  chan struct{}
	close   func()
	gateway *gateway.Server
	limiter *ratelimit.Limiter
	bot     *wire.User
	journal journal
	faults  faults
	ban     ban

	// mu guards the world. It is taken before the gateway's lock, and never
	// held while reading, decoding, encoding or writing.
	mu           sync.Mutex
	lastID       uint64
	lastWorldID  uint64
	users        map[UserID]*wire.User
	guilds       map[GuildID]*guild
	channels     map[ChannelID]*channel
	dms          map[UserID]ChannelID
	commands     map[GuildID][]Command // zero holds the global ones
	interactions map[string]*Interaction
	nonces       map[string]*message
	install      Install
	accounts     map[UserID]bool // that have added the application
	// The order in which load mode forgets.
	messageAges     ring[*message]
	interactionAges ring[*Interaction]
}

// Start listens on a free loopback port.
func Start(options Options) (*Server, error) {
	listener, err := options.Listening.Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the stand-in: %w", err)
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	options.Token = cmp.Or(options.Token, "stand-in.bot.token")
	options.MaxConcurrency = cmp.Or(options.MaxConcurrency, 1)
	options.ResponseWindow = cmp.Or(options.ResponseWindow, 3*time.Second)
	s := &Server{
		options: options, origin: "http://" + listener.Addr().String(), closed: make(chan struct{}),
		limiter:     ratelimit.New(cmp.Or(options.Speedup, 1)),
		lastWorldID: wire.Snowflake(time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)),
		users:       map[UserID]*wire.User{}, guilds: map[GuildID]*guild{}, channels: map[ChannelID]*channel{},
		dms: map[UserID]ChannelID{}, commands: map[GuildID][]Command{},
		interactions: map[string]*Interaction{}, nonces: map[string]*message{}, accounts: map[UserID]bool{},
	}
	s.faults.random = rand.New(rand.NewPCG(options.Seed, 0))
	s.journal.rateLimited = map[Scope]int{}
	s.bot = s.users[s.AddBotUser("Fitch")]
	s.gateway = gateway.New(gateway.Config{
		URL: s.gatewayURL(), Token: options.Token, Heartbeat: cmp.Or(options.Heartbeat, 41250*time.Millisecond),
		MaxConcurrency: options.MaxConcurrency, Replay: 4096, Seed: options.Seed, Now: options.Now, Limiter: s.limiter,
		HeartbeatGrace: cmp.Or(options.HeartbeatGrace, 5*time.Second), Welcome: s.welcome, Changed: s.journal.notify,
		Violation: func(reason string) { s.journal.violate(Violation{Method: "GATEWAY", Reason: reason}) },
	})
	s.http = &http.Server{Handler: s.routes(), ReadHeaderTimeout: time.Minute}
	s.close = sync.OnceFunc(func() {
		close(s.closed)
		s.http.Close()
		s.gateway.Close()
	})
	go s.http.Serve(listener) //nolint:errcheck // It ends with Close.
	return s, nil
}

// APIURL is the value for DISCORD_API_URL.
func (s *Server) APIURL() string { return s.origin + apiPrefix }

// Token is the value for DISCORD_TOKEN.
func (s *Server) Token() string { return s.options.Token }

// BotID is the id of the bot's user and of its application.
func (s *Server) BotID() UserID { return s.bot.ID }

// Gateway gives the gateway's counters and faults.
func (s *Server) Gateway() *gateway.Server { return s.gateway }

// Close cuts every connection and stops listening.
func (s *Server) Close() { s.close() }

// Flush returns once every connected client has read all events sent so far.
func (s *Server) Flush(ctx context.Context) error { return s.gateway.Flush(ctx) }

// WaitReady returns once every shard is connected and has read its guilds.
func (s *Server) WaitReady(ctx context.Context) error {
	// A killed bot's socket can outlive it for a moment; the first flush finds that out.
	alive := func() bool { return s.gateway.Ready() && s.Flush(ctx) == nil && s.gateway.Ready() }
	if err := s.Wait(ctx, alive); err != nil {
		return fmt.Errorf("wait for every shard to connect: %w", err)
	}
	return s.Flush(ctx)
}

func (s *Server) gatewayURL() string { return "ws" + s.origin[len("http"):] + "/gateway" }

// change locks the world, and returns what unlocks it and wakes the watchers.
func (s *Server) change() (done func()) {
	s.mu.Lock()
	return func() {
		s.mu.Unlock()
		s.journal.notify()
	}
}

// newID dates an id by game time, yet keeps ids rising when that stands still.
func (s *Server) newID() uint64 {
	s.lastID = max(s.lastID+1, wire.Snowflake(s.options.Now()))
	return s.lastID
}

// newWorldID returns an old id, the same in every run.
func (s *Server) newWorldID() uint64 {
	s.lastWorldID++
	return s.lastWorldID
}

// loadMemory is how many messages, and how many interactions, load mode remembers.
const loadMemory = 30_000

type ring[T any] struct {
	items []T
	next  int
}

// push adds an item, and returns the oldest when that no longer fits.
func (r *ring[T]) push(item T) (oldest T, full bool) {
	if len(r.items) < loadMemory {
		r.items = append(r.items, item)
		return oldest, false
	}
	oldest, r.items[r.next] = r.items[r.next], item
	r.next = (r.next + 1) % loadMemory
	return oldest, true
}

// The ids and shapes that a driver meets. Package wire has their constants.
//
//nolint:revive // One comment serves the group.
type (
	GuildID     = wire.GuildID
	ChannelID   = wire.ChannelID
	UserID      = wire.UserID
	RoleID      = wire.RoleID
	MessageID   = wire.MessageID
	Permissions = wire.Permissions
	User        = wire.User
	Command     = wire.Command
	Embed       = wire.Embed
	Component   = wire.Component
	Modal       = wire.Modal
	Choice      = wire.Choice
	Scope       = ratelimit.Scope
)
