package wire

import (
	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
)

// Role is Discord's role object.
type Role struct {
	ID          ids.Role    `json:"id"`
	Permissions Permissions `json:"permissions"`
	Position    int32       `json:"position"`
	Managed     bool        `json:"managed"`
	Mentionable bool        `json:"mentionable"`
}

// Value is the part of the role that says who may give it.
func (r Role) Value() discord.Role {
	return discord.Role{ID: r.ID, May: discord.Permissions(r.Permissions), Position: r.Position, Managed: r.Managed}
}

// Channel is Discord's channel object.
type Channel struct {
	ID         ids.Channel         `json:"id"`
	Type       discord.ChannelType `json:"type"`
	Guild      ids.Guild           `json:"guild_id"`
	Parent     ids.Channel         `json:"parent_id"`
	Overwrites []Overwrite         `json:"permission_overwrites"`
	Thread     struct {
		Locked bool `json:"locked"`
	} `json:"thread_metadata"`
}

// Overwrite is what one channel allows and denies.
type Overwrite struct {
	ID    int64       `json:"id,string"` // a role's or a member's
	Allow Permissions `json:"allow"`
	Deny  Permissions `json:"deny"`
}

// Grants lists those whom the channel lets moderate it. A member's id among them matches no role.
func (c Channel) Grants() (grants []discord.Grant) {
	for _, o := range c.Overwrites {
		if discord.Permissions(o.Allow)&discord.Moderating != 0 {
			grants = append(grants, discord.Grant{Channel: c.ID, Role: ids.Role(o.ID)})
		}
	}
	return grants
}

// Guild is Discord's guild object. Only GUILD_CREATE has its channels and members.
type Guild struct {
	ID       ids.Guild `json:"id"`
	Owner    ids.User  `json:"owner_id"`
	Roles    []Role    `json:"roles"`
	Channels []Channel `json:"channels"`
	Members  []Member  `json:"members"`
}

// Hierarchy is the server's, as it stands for a bot.
func (g Guild) Hierarchy(bot ids.User) *discord.Hierarchy {
	h := &discord.Hierarchy{Guild: g.ID, Owner: g.Owner, Bot: discord.Wearer{ID: bot}, Roles: each.Map(g.Roles, Role.Value)}
	for _, channel := range g.Channels {
		h.Grants = append(h.Grants, channel.Grants()...)
	}
	for _, member := range g.Members {
		if member.User.ID == bot {
			h.Bot.Roles = member.Roles
		}
	}
	return h
}
