package gateway

import (
	"cmp"
	"errors"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/wire"
)

// servers are those that have the bot. One has no hierarchy until its GUILD_CREATE, or after a change that could not be read.
type servers map[ids.Guild]*discord.Hierarchy

func (s servers) has(g ids.Guild) bool {
	_, has := s[g]
	return has
}

// judge settles what it can about the roles among a command's options. Discord may drop an event, so it leaves open
// a role that the command describes otherwise than the events did, and any fault that the command does not bear out.
func (s servers) judge(in *discord.Interaction) {
	for id, chosen := range in.Roles {
		if h := s[in.Guild]; h != nil && slices.Contains(h.Roles, chosen.Role) {
			chosen.Fault = h.Fault(id, in.Wearer())
			chosen.Judged = chosen.Fault == 0 || chosen.Fault == discord.NoManageRoles && !in.BotMay.Has(discord.ManageRoles)
			in.Roles[id] = chosen
		}
	}
}

// subject is the server that an event is about. It is read apart from the rest, so that one odd role cannot hide a server.
type subject struct {
	ID          ids.Guild `json:"id"`
	Guild       ids.Guild `json:"guild_id"`
	Unavailable bool      `json:"unavailable"`
}

func readSubject(data []byte) (s subject, err error) {
	err = json.Unmarshal(data, &s, lenient)
	if s.ID = cmp.Or(s.Guild, s.ID); err == nil && s.ID == 0 {
		err = errors.New("it names no server")
	}
	return s, err
}

func (c *connection) guildCreate(data []byte) error {
	s, err := readSubject(data)
	if err != nil {
		return err
	}
	if !c.servers.has(s.ID) {
		defer c.handler.GuildJoined(s.ID)
	}
	var g wire.Guild
	if c.servers[s.ID], err = nil, json.Unmarshal(data, &g, lenient); err == nil {
		c.servers[s.ID] = g.Hierarchy(c.self)
	}
	return err
}

func (c *connection) guildDelete(data []byte) error {
	s, err := readSubject(data)
	if err == nil && !s.Unavailable && c.servers.has(s.ID) {
		delete(c.servers, s.ID)
		c.handler.GuildLeft(s.ID)
	}
	return err
}

// amending reads an event that changes a server's hierarchy.
func amending[E any](amend func(*discord.Hierarchy, E)) reader {
	return func(c *connection, data []byte) error {
		s, err := readSubject(data)
		if err != nil || c.servers[s.ID] == nil {
			return err
		}
		var event E
		if err := json.Unmarshal(data, &event, lenient); err != nil {
			c.servers[s.ID] = nil
			return err
		}
		amend(c.servers[s.ID], event)
		return nil
	}
}

func saveGuild(h *discord.Hierarchy, g wire.Guild) { h.Owner = g.Owner }

type roleEvent struct {
	Saved   wire.Role `json:"role"`
	Deleted ids.Role  `json:"role_id"`
}

func deleteRole(h *discord.Hierarchy, e roleEvent) {
	h.Roles = slices.DeleteFunc(h.Roles, func(r discord.Role) bool { return r.ID == cmp.Or(e.Deleted, e.Saved.ID) })
}

func saveRole(h *discord.Hierarchy, e roleEvent) {
	deleteRole(h, e)
	h.Roles = append(h.Roles, e.Saved.Value())
}

func deleteChannel(h *discord.Hierarchy, channel wire.Channel) {
	h.Grants = slices.DeleteFunc(h.Grants, func(g discord.Grant) bool { return g.Channel == channel.ID })
}

func saveChannel(h *discord.Hierarchy, channel wire.Channel) {
	deleteChannel(h, channel)
	h.Grants = append(h.Grants, channel.Grants()...)
}

func saveMember(h *discord.Hierarchy, member wire.Member) {
	if member.User.ID == h.Bot.ID {
		h.Bot.Roles = member.Roles
	}
}
