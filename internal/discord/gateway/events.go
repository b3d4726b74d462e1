package gateway

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord/wire"
)

const (
	eventReady       = "READY"
	eventResumed     = "RESUMED"
	eventGuildCreate = "GUILD_CREATE"
)

type reader func(c *connection, data []byte) error

// readers holds the events that Fitch reads.
var readers = map[string]reader{
	eventReady:                (*connection).ready,
	eventResumed:              (*connection).resumed,
	"INTERACTION_CREATE":      (*connection).interaction,
	"MESSAGE_REACTION_ADD":    func(c *connection, data []byte) error { return c.reaction(data, false) },
	"MESSAGE_REACTION_REMOVE": func(c *connection, data []byte) error { return c.reaction(data, true) },
	eventGuildCreate:          (*connection).guildCreate,
	"GUILD_DELETE":            (*connection).guildDelete,
	"GUILD_UPDATE":            amending(saveGuild),
	"GUILD_ROLE_CREATE":       amending(saveRole),
	"GUILD_ROLE_UPDATE":       amending(saveRole),
	"GUILD_ROLE_DELETE":       amending(deleteRole),
	"CHANNEL_CREATE":          amending(saveChannel),
	"CHANNEL_UPDATE":          amending(saveChannel),
	"CHANNEL_DELETE":          amending(deleteChannel),
	"GUILD_MEMBER_UPDATE":     amending(saveMember),
}

func (c *connection) receive(e *frame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.over {
		return // its number is not recorded, so a Resume brings it again
	}
	if read := readers[e.Type]; read != nil {
		c.guard(e.Type, func() error { return read(c, e.Data) })
	}
	c.session.sequence = max(c.session.sequence, e.Sequence)
}

// guard lets an unreadable event, or a panic in the handler, cost that event alone.
func (c *connection) guard(event string, handle func() error) {
	defer func() {
		if cause := recover(); cause != nil {
			c.log.Error("panic while handling a gateway event", "event", event, "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	if err := handle(); err != nil {
		c.log.Warn("skipped a gateway event", "event", event, "error", err)
	}
}

func (c *connection) ready(data []byte) error {
	var ready struct {
		SessionID string    `json:"session_id"`
		ResumeURL string    `json:"resume_gateway_url"`
		Self      wire.User `json:"user"`
		Guilds    []subject `json:"guilds"`
	}
	// A list that was only partly read would pass for the bot's removal from servers.
	if err := json.Unmarshal(data, &ready); err != nil || ready.SessionID == "" || ready.Guilds == nil {
		err = fmt.Errorf("%w: its READY could not be read", errSessionOver)
		c.end(err)
		return err
	}
	c.session = session{id: ready.SessionID, url: ready.ResumeURL}
	c.self, c.servers = ready.Self.ID, make(servers, len(ready.Guilds))
	list := make([]ids.Guild, 0, len(ready.Guilds))
	for _, g := range ready.Guilds {
		if g.ID != 0 {
			c.servers[g.ID] = nil
			list = append(list, g.ID)
		}
	}
	c.goLive()
	c.log.Info("connected to Discord", "servers", len(list))
	c.handler.Ready(c.shard, list)
	return nil
}

func (c *connection) resumed([]byte) error {
	c.goLive()
	c.log.Info("resumed the session with Discord")
	c.handler.Resumed(c.shard)
	return nil
}

func (c *connection) goLive() {
	c.liveSince = time.Now()
	c.answered()
}

func (c *connection) interaction(data []byte) error {
	received := time.Now()
	in, err := wire.Interaction(data)
	if err != nil {
		return err
	}
	in.Received = c.ages.began(in.ID, received, c.liveSince.IsZero())
	in.Behind = c.lag.of(in.ID, received)
	// A server's install without the bot scope looks like any other, but for the list of servers.
	if in.Guild != 0 && !c.servers.has(in.Guild) && ids.ShardOf(in.Guild, c.shard.Count) == c.shard {
		in.NoBotUser = true
	}
	c.servers.judge(in)
	c.handler.Interaction(in)
	return nil
}

func (c *connection) reaction(data []byte, removed bool) error {
	r, unicode, err := wire.Reaction(data)
	if unicode {
		r.Removed = removed
		c.handler.Reaction(r)
	}
	return err
}
