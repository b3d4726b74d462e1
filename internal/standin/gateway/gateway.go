// Package gateway is the websocket half of the stand-in: sessions, shards,
// heartbeats and the ways in which they fail. It knows nothing of what events say.
package gateway

import (
	"context"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/fitchbot/fitch/internal/standin/ratelimit"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// Intents is a set of event families.
type Intents int

// The intents that the stand-in's events belong to.
const (
	Guilds         Intents = 1 << 0
	GuildMessages  Intents = 1 << 9
	GuildReactions Intents = 1 << 10
	DMMessages     Intents = 1 << 12
	DMReactions    Intents = 1 << 13

	privileged   Intents = 1<<1 | 1<<8 | 1<<15
	knownIntents Intents = 1<<17 - 1 | 1<<20 | 1<<21 | 1<<24 | 1<<25
)

// DailyIdentifies is the number of sessions that a bot may start in a day.
const DailyIdentifies = 1000

// ResumePath is where sessions resume, below the gateway's address.
const ResumePath = "/resume"

// Event is one dispatch. Data is encoded later, off every lock, so it must not change.
type Event struct {
	Name   string
	Guild  wire.GuildID // zero in a DM
	Intent Intents      // zero when every session gets it
	Data   any
}

// Shard is a connection's index and the number of shards.
type Shard [2]int

// Holds reports whether a guild's events go to this shard. DMs go to shard 0.
func (s Shard) Holds(guild wire.GuildID) bool { return int(guild>>wire.TimeShift)%s[1] == s[0] }

// Config is what the gateway needs from the rest of the stand-in.
type Config struct {
	URL, Token     string
	Heartbeat      time.Duration
	HeartbeatGrace time.Duration // beyond one and a half intervals
	MaxConcurrency int
	Replay         int // the number of events kept for a resume
	Seed           uint64
	Now            func() time.Time
	Limiter        *ratelimit.Limiter
	// Welcome passes start the READY payload and a GUILD_CREATE for each of
	// the shard's guilds, and lets no event happen until start returns.
	Welcome func(shard Shard, start func(ready wire.Object, guilds []Event))
	// Changed and Violation must not call back into the gateway.
	Changed   func()
	Violation func(reason string)
}

// Stats counts what clients have done.
type Stats struct {
	Connections int   // ever accepted
	Open        int   // open now
	Identifies  int   // received, accepted or not
	Resumes     int   // received, accepted or not
	StrayResume int   // resumes sent to the ordinary address instead of resume_gateway_url
	Heartbeats  int   // received
	CloseCodes  []int // sent by clients, oldest first
}

// Server is the gateway. It is safe for concurrent use.
type Server struct {
	config Config

	mu          sync.Mutex
	conns       map[*conn]bool
	sessions    []*session
	stats       Stats
	budget      int
	budgetReset time.Time
	revoked     bool
	refusing    bool
	repeated    bool
	faults      []*Fault
	scramble    Scramble
	random      *rand.Rand
}

// New returns a gateway with no sessions.
func New(config Config) *Server {
	return &Server{config: config, conns: map[*conn]bool{}, random: rand.New(rand.NewPCG(config.Seed, 1))}
}

func (g *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	g.mu.Lock()
	refusing := g.refusing
	g.mu.Unlock()
	if refusing {
		http.Error(w, "no healthy upstream", http.StatusServiceUnavailable)
		return
	}
	ws, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	g.serve(newConn(ws, r), r.URL.Query())
}

// Dispatch sends an event to each session that asked for it, connected or waiting to resume.
func (g *Server) Dispatch(e Event) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, s := range g.sessions {
		if s.intents&e.Intent == e.Intent && s.shard.Holds(e.Guild) {
			g.deliver(s, e)
		}
	}
}

// Wants reports whether any session has the intent, so that unwanted events need not be built.
func (g *Server) Wants(intent Intents) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.ContainsFunc(g.sessions, func(s *session) bool { return s.intents&intent != 0 })
}

// Ready reports whether every shard has a connected session.
func (g *Server) Ready() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	live, perCount := map[Shard]bool{}, map[int]int{}
	for _, s := range g.sessions {
		if s.conn != nil && !s.conn.silent && !s.conn.dismissed && !live[s.shard] {
			live[s.shard] = true
			if perCount[s.shard[1]]++; perCount[s.shard[1]] == s.shard[1] {
				return true
			}
		}
	}
	return false
}

// Flush returns once every connected client has read all events so far, or has gone.
func (g *Server) Flush(ctx context.Context) error {
	pongs := map[*conn]<-chan struct{}{}
	g.mu.Lock()
	for _, s := range g.sessions {
		s.release()
		if s.conn != nil && !s.conn.silent {
			pongs[s.conn] = s.conn.ping()
		}
	}
	g.mu.Unlock()
	for c, pong := range pongs {
		select {
		case <-pong:
		case <-c.done:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// Stats returns the counts so far.
func (g *Server) Stats() Stats {
	g.mu.Lock()
	defer g.mu.Unlock()
	stats := g.stats
	stats.Open, stats.CloseCodes = len(g.conns), slices.Clone(stats.CloseCodes)
	return stats
}

// Accepts reports whether token is the bot's and has not been revoked.
func (g *Server) Accepts(token string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return token == g.config.Token && !g.revoked
}

// IdentifiesLeft returns what remains of today's sessions, and the game time until more are granted.
func (g *Server) IdentifiesLeft() (int, time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	resetAfter := g.renewBudget()
	return g.budget, resetAfter
}

// SetIdentifiesLeft sets what remains of today's sessions. Identifying with none left revokes the token.
func (g *Server) SetIdentifiesLeft(n int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.renewBudget()
	g.budget = n
}

func (g *Server) renewBudget() time.Duration {
	now := g.config.Now()
	if !now.Before(g.budgetReset) {
		g.budget, g.budgetReset = DailyIdentifies, now.Add(24*time.Hour)
	}
	return g.budgetReset.Sub(now)
}

// Close cuts every connection and refuses new ones.
func (g *Server) Close() {
	g.mu.Lock()
	g.refusing = true
	conns := slices.Collect(maps.Keys(g.conns))
	g.mu.Unlock()
	for _, c := range conns {
		c.ws.Close()
	}
}
