package rest

import (
	"context"
	"errors"
	"time"

	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/wire"
	"github.com/fitchbot/fitch/internal/ids"
)

// Identity says whose token the client holds.
type Identity struct {
	App  ids.App
	User ids.User
	Name string
	// Diverted says that Discord sends interactions to a web address, and so not over the gateway.
	Diverted bool
}

// Self asks who the bot is. An old application's id differs from its bot user's.
func (c *Client) Self(ctx context.Context) (Identity, error) {
	user, err := fetch(ctx, c, newCall(Game, "GET /users/@me"), func(u wire.User) bool { return u.ID != 0 })
	if err != nil {
		return Identity{}, err
	}
	type application struct {
		ID       ids.App `json:"id"`
		Endpoint string  `json:"interactions_endpoint_url"`
	}
	app, err := fetch(ctx, c, newCall(Game, "GET /applications/@me"), func(a application) bool { return a.ID != 0 })
	if err != nil {
		return Identity{}, err
	}
	return Identity{App: app.ID, User: user.ID, Name: user.Username, Diverted: app.Endpoint != ""}, nil
}

// GatewayInfo says where to connect, and how many sessions may be started.
type GatewayInfo struct {
	URL string
	// Shards is the number that Discord advises.
	Shards int
	// Remaining of the day's Total identifies are left, until ResetAfter has passed.
	Total, Remaining int
	ResetAfter       time.Duration
	// MaxConcurrency is the number of identifies allowed in five seconds.
	MaxConcurrency int
}

// Gateway asks for the gateway's address and limits.
func (c *Client) Gateway(ctx context.Context) (GatewayInfo, error) {
	type gateway struct {
		URL    string `json:"url"`
		Shards int    `json:"shards"`
		Limit  struct {
			Total          int   `json:"total"`
			Remaining      int   `json:"remaining"`
			ResetMillis    int64 `json:"reset_after"`
			MaxConcurrency int   `json:"max_concurrency"`
		} `json:"session_start_limit"`
	}
	g, err := fetch(ctx, c, newCall(Game, "GET /gateway/bot"), func(g gateway) bool { return g.URL != "" && g.Limit.Total > 0 })
	if err != nil {
		return GatewayInfo{}, err
	}
	return GatewayInfo{
		URL: g.URL, Shards: max(g.Shards, 1), Total: g.Limit.Total, Remaining: g.Limit.Remaining,
		ResetAfter: time.Duration(g.Limit.ResetMillis) * time.Millisecond, MaxConcurrency: max(g.Limit.MaxConcurrency, 1),
	}, nil
}

func commandsCall(method string, app ids.App, guild ids.Guild) *call {
	if guild == 0 {
		return newCall(Game, method+" /applications/{app}/commands", app.String())
	}
	call := newCall(Game, method+" /applications/{app}/guilds/{guild}/commands", app.String(), guild.String())
	call.major = guild.String()
	return call
}

// RegisterCommands replaces all the commands of one server, or the global ones if guild is zero.
func (c *Client) RegisterCommands(ctx context.Context, app ids.App, guild ids.Guild, commands []discord.Command) error {
	payload := make([]wire.Command, len(commands))
	var invalid error
	for i, command := range commands {
		var err error
		payload[i], err = wire.NewCommand(command, guild == 0)
		invalid = errors.Join(invalid, command.Check(), err)
	}
	call := commandsCall("PUT", app, guild)
	call.carry(payload, nil, invalid)
	return c.do(ctx, call)
}

// CommandNames lists the commands of one server, or the global ones if guild is zero.
func (c *Client) CommandNames(ctx context.Context, app ids.App, guild ids.Guild) ([]string, error) {
	type named struct {
		Name string `json:"name"`
	}
	commands, err := fetch[[]named](ctx, c, commandsCall("GET", app, guild), nil)
	var names []string
	for _, command := range commands {
		names = append(names, command.Name)
	}
	return names, err
}
