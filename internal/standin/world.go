package standin

import (
	"fmt"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/standin/gateway"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// What a new guild grants to everyone, and so to the bot.
const everyonePermissions = wire.ViewChannel | wire.SendMessages | wire.SendMessagesInThreads | wire.AddReactions |
	wire.EmbedLinks | wire.AttachFiles | wire.ReadMessageHistory | wire.UseExternalEmojis | wire.UseCommands | wire.Connect | wire.UseExternalApps

type guild struct {
	id       GuildID
	name     string
	roles    []wire.Role // @everyone first
	members  map[UserID][]RoleID
	nicks    map[UserID]string
	channels map[ChannelID]*channel
	events   []wire.Event
	down     bool
	// commandsOnly says that the application was added without its bot user.
	commandsOnly bool
	// foreign says that the bot has no cause to think itself a member.
	foreign        bool
	uploadsLimited bool
	timedOutUntil  time.Time // the bot's
}

type channel struct {
	wire.Channel
	guild    *guild   // nil for a DM
	parent   *channel // set for a thread
	threads  []ChannelID
	invited  []UserID // to a private thread
	closed   bool     // of a DM
	messages []*message
}

func must[K comparable, V any](things map[K]*V, id K) *V {
	thing := things[id]
	if thing == nil {
		panic(fmt.Sprintf("standin: no %T has the id %v", thing, id))
	}
	return thing
}

// AddUser makes a person's account.
func (s *Server) AddUser(name string) UserID {
	return s.addUser(&wire.User{Username: name, GlobalName: &name, Discriminator: "0"})
}

// AddBotUser makes another bot's account.
func (s *Server) AddBotUser(name string) UserID {
	return s.addUser(&wire.User{Username: name, Discriminator: "2752", Bot: true})
}

func (s *Server) addUser(user *wire.User) UserID {
	defer s.change()()
	user.ID = UserID(s.newWorldID())
	s.users[user.ID] = user
	return user.ID
}

// AddGuild makes a guild with the bot in it and no channels. Successive guilds fall on successive shards.
func (s *Server) AddGuild(name string) GuildID {
	defer s.change()()
	g := s.addGuild(name)
	g.members[s.bot.ID] = []RoleID{}
	s.announce(g, false)
	return g.id
}

func (s *Server) addGuild(name string) *guild {
	s.lastWorldID += 1 << wire.TimeShift
	id := GuildID(s.newWorldID())
	g := &guild{
		id: id, name: name, members: map[UserID][]RoleID{}, nicks: map[UserID]string{}, channels: map[ChannelID]*channel{},
		roles: []wire.Role{{ID: RoleID(id), Name: "@everyone", Permissions: everyonePermissions}},
	}
	s.guilds[id] = g
	return g
}

// AddRole makes a role.
func (s *Server) AddRole(in GuildID, name string, permissions Permissions, mentionable bool) RoleID {
	defer s.change()()
	return s.addRole(must(s.guilds, in), wire.Role{Name: name, Permissions: permissions, Mentionable: mentionable})
}

func (s *Server) addRole(g *guild, role wire.Role) RoleID {
	role.ID, role.Position = RoleID(s.newWorldID()), len(g.roles)
	g.roles = append(g.roles, role)
	s.emit(g, "GUILD_ROLE_CREATE", wire.Object{"guild_id": g.id, "role": role})
	return role.ID
}

// AddMember puts a user in a guild, or replaces a member's roles. Permissions
// beyond everyone's, if any, come through a role made for the purpose.
func (s *Server) AddMember(in GuildID, user UserID, extra Permissions, roles ...RoleID) {
	defer s.change()()
	g, name := must(s.guilds, in), must(s.users, user).Username
	held := append([]RoleID{}, roles...)
	if extra != 0 {
		held = append(held, s.addRole(g, wire.Role{Name: name + "'s powers", Permissions: extra}))
	}
	joined := g.members[user] == nil
	if g.members[user] = held; user == s.bot.ID && !joined { // a bot hears of its own roles without the members' intent
		s.emit(g, "GUILD_MEMBER_UPDATE", struct {
			*wire.Member
			Guild GuildID `json:"guild_id"`
		}{s.member(g, user), g.id})
	}
}

// SetNickname names a member in one guild; "" takes the nickname away.
func (s *Server) SetNickname(in GuildID, user UserID, nick string) {
	defer s.change()()
	must(s.guilds, in).nicks[user] = nick
}

// SetDisplayName names a user wherever they have no nickname; "" leaves them their username.
func (s *Server) SetDisplayName(user UserID, name string) {
	defer s.change()()
	renamed := *must(s.users, user) // events on their way share the old one
	renamed.GlobalName = nil
	if name != "" {
		renamed.GlobalName = &name
	}
	s.users[user] = &renamed
}

// RemoveMember makes a user leave a guild.
func (s *Server) RemoveMember(from GuildID, user UserID) {
	defer s.change()()
	g := must(s.guilds, from)
	if user == s.bot.ID {
		s.emit(g, "GUILD_DELETE", wire.Object{"id": g.id})
		delete(s.commands, g.id)
		g.commandsOnly = false
	}
	delete(g.members, user)
	delete(g.nicks, user)
}

// RemoveBot kicks the bot from a guild.
func (s *Server) RemoveBot(from GuildID) { s.RemoveMember(from, s.bot.ID) }

// InviteBot brings the bot back to a guild.
func (s *Server) InviteBot(to GuildID) {
	defer s.change()()
	g := must(s.guilds, to)
	g.members[s.bot.ID], g.foreign = []RoleID{}, false
	s.announce(g, false)
}

// SetOutage makes a guild unavailable, or brings it back.
func (s *Server) SetOutage(id GuildID, down bool) {
	defer s.change()()
	g := must(s.guilds, id)
	if down {
		s.emit(g, "GUILD_DELETE", wire.Object{"id": g.id, "unavailable": true})
	}
	g.down = down
	s.announce(g, true)
}

// AddChannel makes a text, announcement, voice or forum channel.
func (s *Server) AddChannel(in GuildID, name string, kind wire.ChannelKind) ChannelID {
	defer s.change()()
	return s.addChannel(&channel{guild: must(s.guilds, in), Channel: wire.Channel{Name: name, Kind: kind, Overwrites: []wire.Overwrite{}}})
}

// AddThread makes a public thread, or a post when the parent is a forum.
func (s *Server) AddThread(parent ChannelID, name string) ChannelID {
	return s.addThread(parent, name, wire.Thread, nil)
}

// AddPrivateThread makes a thread that only those invited, and those who manage threads, can enter.
func (s *Server) AddPrivateThread(parent ChannelID, name string, invited ...UserID) ChannelID {
	return s.addThread(parent, name, wire.PrivateThread, invited)
}

func (s *Server) addThread(parent ChannelID, name string, kind wire.ChannelKind, invited []UserID) ChannelID {
	defer s.change()()
	p := must(s.channels, parent)
	state := wire.ThreadMetadata{AutoArchiveDuration: 1440, ArchiveTimestamp: wire.Timestamp(s.options.Now())}
	return s.addChannel(&channel{guild: p.guild, parent: p, invited: invited, Channel: wire.Channel{Name: name, Kind: kind, ParentID: parent, Thread: state}})
}

func (s *Server) addChannel(c *channel) ChannelID {
	if c.ID == 0 {
		c.ID = ChannelID(s.newWorldID())
	}
	if c.parent != nil {
		c.parent.threads = append(c.parent.threads, c.ID)
	}
	s.channels[c.ID] = c
	if c.guild != nil {
		c.GuildID, c.Position = c.guild.id, len(c.guild.channels)
		c.guild.channels[c.ID] = c
	}
	s.emitChannel(c, "CREATE")
	return c.ID
}

// JoinThread lets a user, or the bot, into a private thread, as a mention there does.
func (s *Server) JoinThread(id ChannelID, user UserID) {
	defer s.change()()
	c := must(s.channels, id)
	c.invited = with(c.invited, user)
}

// SetThread archives or locks a thread, or undoes that.
func (s *Server) SetThread(id ChannelID, archived, locked bool) {
	defer s.change()()
	c := must(s.channels, id)
	c.Thread.Archived, c.Thread.Locked = archived, locked
	s.emitChannel(c, "UPDATE")
}

// DeleteChannel deletes a channel with its messages and threads.
func (s *Server) DeleteChannel(id ChannelID) {
	defer s.change()()
	c := must(s.channels, id)
	s.emitChannel(c, "DELETE")
	for _, gone := range append(c.threads, id) {
		delete(s.channels, gone)
		if c.guild != nil {
			delete(c.guild.channels, gone)
		}
	}
}

// DeleteMessage deletes a message as a moderator would, and reports whether it was there.
func (s *Server) DeleteMessage(in ChannelID, id MessageID) bool {
	defer s.change()()
	m := must(s.channels, in).find(id)
	if m != nil {
		s.deleteMessage(m)
	}
	return m != nil
}

// RevokeBot denies the bot permissions in a channel. A thread's are those of its parent.
func (s *Server) RevokeBot(in ChannelID, p Permissions) { s.OverwriteMember(in, s.bot.ID, 0, p) }

// GrantBot allows the bot permissions in a channel.
func (s *Server) GrantBot(in ChannelID, p Permissions) { s.OverwriteMember(in, s.bot.ID, p, 0) }

// OverwriteMember allows and denies a member permissions in a channel, on top of earlier calls.
func (s *Server) OverwriteMember(in ChannelID, user UserID, allow, deny Permissions) {
	s.overwrite(in, wire.Overwrite{ID: uint64(user), Type: 1, Allow: allow, Deny: deny})
}

// OverwriteRole does the same for a role. The id of @everyone is the guild's.
func (s *Server) OverwriteRole(in ChannelID, role RoleID, allow, deny Permissions) {
	s.overwrite(in, wire.Overwrite{ID: uint64(role), Allow: allow, Deny: deny})
}

func (s *Server) overwrite(in ChannelID, next wire.Overwrite) {
	defer s.change()()
	c := must(s.channels, in).governor()
	old := c.overwriteFor(next.ID)
	next.Allow, next.Deny = old.Allow&^next.Deny|next.Allow, old.Deny&^next.Allow|next.Deny
	others := slices.DeleteFunc(slices.Clone(c.Overwrites), func(o wire.Overwrite) bool { return o.ID == next.ID })
	c.Overwrites = slices.Concat(others, []wire.Overwrite{next})
	s.emitChannel(c, "UPDATE")
}

func (s *Server) inGuild(g *guild) bool { return g.members[s.bot.ID] != nil }

func (s *Server) emit(g *guild, name string, data any) {
	if s.inGuild(g) && !g.down {
		s.gateway.Dispatch(gateway.Event{Name: name, Guild: g.id, Intent: gateway.Guilds, Data: data})
	}
}

func (s *Server) emitChannel(c *channel, verb string) {
	switch {
	case c.parent != nil:
		s.emit(c.guild, "THREAD_"+verb, c.Channel)
	case c.guild != nil:
		s.emit(c.guild, "CHANNEL_"+verb, c.Channel)
	}
}

func (s *Server) announce(g *guild, known bool) {
	if s.gateway.Wants(gateway.Guilds) {
		s.emit(g, "GUILD_CREATE", s.guildCreate(g, known))
	}
}

// Posted is what must be kept of one of the bot's messages for its controls to work on another server.
type Posted struct {
	ID      MessageID `json:"id"`
	Channel ChannelID `json:"channel"`
	// For is who alone can see it; zero when it is public.
	For        UserID      `json:"for,omitzero"`
	Components []Component `json:"components,omitempty"`
}

// Restore puts back a message that the bot posted long ago, under its old id. It sends no event.
func (s *Server) Restore(p Posted) {
	defer s.change()()
	c := must(s.channels, p.Channel)
	m := &message{channel: c, Message: Message{ID: p.ID, Channel: c.ID, Author: *s.bot, Time: p.ID.Time(), Components: p.Components}}
	m.Flags = formatOf(p.Components)
	if p.For != 0 {
		m.Flags, m.Ephemeral, m.Invoker = m.Flags|wire.Ephemeral, true, p.For
	}
	at, _ := c.search(p.ID)
	c.messages, s.lastID = slices.Insert(c.messages, at, m), max(s.lastID, uint64(p.ID))
}
