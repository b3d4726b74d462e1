// Package gateway keeps shards connected to Discord's gateway and turns their events into values.
//
// Each connection gets a new discordgo Session, which times the greeting and dispatches.
// It reaches Discord through a link, which keeps from it the frames that it mishandles. What must
// outlive a connection, such as the session to resume, belongs to the shard's supervisor.
package gateway

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/gorilla/websocket"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
)

// Handler receives events. A shard calls it synchronously and in order, so its methods must
// only enqueue. Different shards call it concurrently.
type Handler interface {
	// Ready starts a new session, so events may have been missed. It lists all the shard's
	// servers, also unavailable ones.
	Ready(shard ids.Shard, guilds []ids.Guild)
	// Resumed follows the replay of every event that was missed.
	Resumed(shard ids.Shard)
	// Down comes once for each Ready or Resumed, when the connection is lost or Run ends.
	Down(shard ids.Shard)
	Interaction(*discord.Interaction)
	// Reaction is for Unicode emoji only.
	Reaction(discord.Reaction)
	// GuildJoined is for a server that Ready did not list, or one that is back after GuildLeft.
	GuildJoined(ids.Guild)
	// GuildLeft means that the bot was removed, never that there is an outage.
	GuildLeft(ids.Guild)
}

// Options configures a Gateway.
type Options struct {
	REST *rest.Client
	// Token is the bot's token, without "Bot ".
	Token   string
	Handler Handler
	Log     *slog.Logger
	// Book, if set, shares the identify lanes with other processes: it books a lane for a span
	// and returns zero, or returns how long to wait before asking again.
	Book func(lane int, span time.Duration) (time.Duration, error)
	// Speedup divides back-off and the spacing of identifies, for tests; zero means real time.
	Speedup float64
}

// Gateway runs shards, which share its identify limits.
type Gateway struct {
	rest       *rest.Client
	token      string
	handler    Handler
	log        *slog.Logger
	pace       pace
	identifies *identifies
	dialer     websocket.Dialer
	// patience is how long Discord gets for each step of a handshake, and for a heartbeat's ACK.
	patience time.Duration
	// resumeWait replaces it in the handshake of a Resume, which costs nothing to repeat.
	resumeWait time.Duration
}

// New makes a Gateway. It connects nothing yet.
func New(o Options) *Gateway {
	g := &Gateway{
		rest: o.REST, token: o.Token, handler: o.Handler,
		log: cmp.Or(o.Log, slog.New(slog.DiscardHandler)), pace: pace(max(o.Speedup, 1)),
		dialer: websocket.Dialer{Proxy: http.ProxyFromEnvironment},
	}
	g.patience = max(g.pace.of(10*time.Second), 2*time.Second) // any less would expire on a busy machine
	g.resumeWait = max(g.pace.of(5*time.Second), 2*time.Second)
	g.identifies = newIdentifies(o.REST.Gateway, g.pace, g.log)
	g.identifies.book = o.Book
	return g
}

// Run keeps one shard connected. It returns nil when ctx ends, and an error only when
// reconnecting cannot help. The handler is not called after it returns.
func (g *Gateway) Run(ctx context.Context, shard ids.Shard) error {
	if shard.ID < 0 || shard.ID >= shard.Count {
		return fmt.Errorf("there is no shard %d among %d: shards are numbered from 0 to one less than their count", shard.ID, shard.Count)
	}
	running, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		select {
		case <-g.rest.Revoked():
			stop()
		case <-running.Done():
		}
	}()
	s := &supervisor{Gateway: g, shard: shard, log: g.log.With("shard", shard.ID), servers: servers{}}
	if err := s.run(running); err != nil {
		return err
	}
	if ctx.Err() == nil {
		return ErrTokenRefused
	}
	return nil
}

// pace is how many times faster than real time Fitch's own waits pass.
type pace float64

func (p pace) of(d time.Duration) time.Duration { return time.Duration(float64(d) / float64(p)) }

// sleep reports false if ctx has ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
