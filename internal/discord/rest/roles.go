package rest

import (
	"context"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/wire"
)

// SetRole gives a member a role or takes it off. Doing either twice is harmless.
func (c *Client) SetRole(ctx context.Context, g ids.Guild, who ids.User, role ids.Role, worn bool) error {
	route := "DELETE /guilds/{guild}/members/{user}/roles/{role}"
	if worn {
		route = "PUT /guilds/{guild}/members/{user}/roles/{role}"
	}
	return c.do(ctx, newCall(Errand, route, g.String(), who.String(), role.String()))
}

// RoleFault finds why the bot may not give a role away, by the server as Discord has it now and the channels that the bot can list.
func (c *Client) RoleFault(ctx context.Context, p Priority, g ids.Guild, role ids.Role, bot ids.User, asker discord.Wearer) (discord.RoleFault, error) {
	guild, err := fetch(ctx, c, newCall(p, "GET /guilds/{guild}", g.String()), func(g wire.Guild) bool { return len(g.Roles) > 0 })
	if err != nil {
		return 0, err
	}
	if guild.Channels, err = fetch[[]wire.Channel](ctx, c, newCall(p, "GET /guilds/{guild}/channels", g.String()), nil); err != nil {
		return 0, err
	}
	self, err := fetch[wire.Member](ctx, c, newCall(p, "GET /guilds/{guild}/members/{user}", g.String(), bot.String()), nil)
	if err != nil {
		return 0, err
	}
	hierarchy := guild.Hierarchy(bot)
	hierarchy.Bot.Roles = self.Roles
	return hierarchy.Fault(role, asker), nil
}
