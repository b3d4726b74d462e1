package router

import (
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
)

// RoleFault does not ask again about a role that it has found fit, since that takes three requests.
func (c *call) RoleFault(role ids.Role, asker ids.User) (discord.RoleFault, error) {
	if role == c.fitRole && asker == 0 {
		return 0, nil
	}
	c.stepAside()
	fault, err := c.REST.RoleFault(c.ctx, rest.Board, c.in.Guild, role, c.Self, asker)
	if fault == 0 && err == nil {
		c.fitRole = role
	}
	return fault, err
}
