package router

import (
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
)

// RoleFault asks Discord at most once about a chosen role, since that takes three requests.
func (c *call) RoleFault(role ids.Role, asker discord.Wearer) (discord.RoleFault, error) {
	chosen, among := c.in.Roles[role]
	if chosen.Judged {
		return chosen.Fault, nil
	}
	c.stepAside()
	fault, err := c.REST.RoleFault(c.ctx, rest.Board, c.in.Guild, role, c.Self, asker)
	if among && asker.ID != 0 {
		chosen.Judged, chosen.Fault = err == nil, fault
		c.in.Roles[role] = chosen
	}
	return fault, err
}
