package chat

import (
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
)

// RoleChecker is the part of a Backend that knows this server's roles.
type RoleChecker interface {
	// RoleFault finds why Fitch may not give a role away. An asker, unless zero, is the user, who must be able to give it too.
	RoleFault(role ids.Role, asker discord.Wearer) (discord.RoleFault, error)
}

// GrantLink asks for more permissions. It names the optional ones that Fitch holds too, since Discord replaces those of Fitch's role with a link's.
func (r *Request) GrantLink(more discord.Permissions) string {
	const optional = discord.CreateThreads | discord.ManageRoles | discord.CreateEvents
	return discord.GrantLink(r.App, r.Guild, more|r.BotMay&optional)
}
