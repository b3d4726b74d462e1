package standin

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fitchbot/fitch/internal/standin/gateway"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// message is the stored form. Its slices are replaced, never changed, so copies are snapshots.
type message struct {
	Message
	channel   *channel
	mentions  Pings // of the present content
	edited    time.Time
	nonce     string
	answers   *wire.InteractionMetadata
	reference *wire.MessageReference
	dismissed bool
	deleted   bool
}

func (m *message) visibleTo(user UserID) bool {
	return !m.Ephemeral || m.Invoker == user && !m.dismissed
}

func (c *channel) search(id MessageID) (int, bool) {
	return slices.BinarySearchFunc(c.messages, id, func(m *message, id MessageID) int { return cmp.Compare(m.ID, id) })
}

func (c *channel) find(id MessageID) *message {
	if i, ok := c.search(id); ok {
		return c.messages[i]
	}
	return nil
}

func (s *Server) newMessage(c *channel, author *wire.User) *message {
	id := MessageID(s.newID())
	return &message{channel: c, Message: Message{ID: id, Channel: c.ID, Author: *author, Time: id.Time()}}
}

// publish adds the newest message to its channel.
func (s *Server) publish(m *message) {
	c := m.channel
	c.messages = append(c.messages, m)
	if !m.Ephemeral {
		c.LastMessageID = new(m.ID)
		if c.Thread.Archived {
			c.Thread.Archived = false
			s.emitChannel(c, "UPDATE")
		}
	}
	s.emitMessage("MESSAGE_CREATE", m)
	if s.options.Load {
		if oldest, full := s.messageAges.push(m); full {
			oldest.unlist()
			if s.nonces[oldest.nonce] == oldest {
				delete(s.nonces, oldest.nonce)
			}
		}
	}
}

func (m *message) unlist() {
	switch i, ok := m.channel.search(m.ID); {
	case ok && i == 0: // Load mode always takes the oldest, and must not shift the rest.
		m.channel.messages[0] = nil
		m.channel.messages = m.channel.messages[1:]
	case ok:
		m.channel.messages = slices.Delete(m.channel.messages, i, i+1)
	}
	m.deleted = true
}

func (s *Server) deleteMessage(m *message) {
	m.unlist()
	if !m.Ephemeral {
		s.emitIn(m.channel, "MESSAGE_DELETE", gateway.GuildMessages, gateway.DMMessages, func() any {
			return m.channel.locate(wire.Object{"id": m.ID})
		})
	}
}

func (c *channel) locate(event wire.Object) wire.Object {
	event["channel_id"] = c.ID
	if c.guild != nil {
		event["guild_id"] = c.GuildID
	}
	return event
}

// emitIn sends an event about a channel, if the bot can see it and has the intent.
func (s *Server) emitIn(c *channel, name string, intent, dmIntent gateway.Intents, build func() any) {
	if c.guild == nil {
		intent = dmIntent
	}
	if s.gateway.Wants(intent) && s.permissions(c, s.bot.ID) != 0 {
		s.gateway.Dispatch(gateway.Event{Name: name, Guild: c.GuildID, Intent: intent, Data: build()})
	}
}

func (s *Server) emitMessage(name string, m *message) {
	if m.Ephemeral {
		return
	}
	s.emitIn(m.channel, name, gateway.GuildMessages, gateway.DMMessages, func() any {
		event := s.renderRedacted(m)
		event.GuildID, event.Member = m.channel.GuildID, s.member(m.channel.guild, m.Author.ID)
		return event
	})
}

// renderRedacted hides what a bot without the Message Content intent cannot read.
func (s *Server) renderRedacted(m *message) wire.Message {
	out := s.render(m)
	if m.channel.guild != nil && m.Author.ID != s.bot.ID && !slices.Contains(m.mentions.Users, s.bot.ID) {
		out.Content, out.Embeds, out.Components = "", []Embed{}, []Component{}
	}
	return out
}

func (s *Server) render(m *message) wire.Message {
	out := wire.Message{
		ID: m.ID, ChannelID: m.Channel, Author: s.users[m.Author.ID], Content: m.Content, Timestamp: wire.Timestamp(m.Time),
		Flags: m.Flags, Interaction: m.answers, Reference: m.reference, MentionEveryone: m.mentions.Everyone,
		Embeds: orEmpty(m.Embeds), Components: orEmpty(m.Components), MentionRoles: orEmpty(m.mentions.Roles),
		Mentions: []*wire.User{}, Attachments: []wire.Attachment{},
	}
	const reply, slashReply, menuReply = 19, 20, 23
	switch {
	case strings.HasPrefix(m.Command, "/"):
		out.Type = slashReply
	case m.Command != "":
		out.Type = menuReply
	case m.reference != nil:
		out.Type = reply
	}
	if m.answers != nil {
		out.WebhookID, out.ApplicationID = s.bot.ID, s.bot.ID
	}
	if m.Edits > 0 {
		out.EditedTimestamp = new(wire.Timestamp(m.edited))
	}
	for _, user := range m.mentions.Users {
		out.Mentions = append(out.Mentions, s.users[user])
	}
	for _, file := range m.Attachments {
		if !file.Embedded {
			out.Attachments = append(out.Attachments, file.Attachment)
		}
	}
	for _, r := range m.Reactions {
		counted := wire.Reaction{Emoji: emojiObject(r.Emoji), Count: len(r.Users) + len(r.Burst), Me: slices.Contains(r.Users, s.bot.ID), BurstColors: []string{}}
		counted.CountDetails.Normal, counted.CountDetails.Burst = len(r.Users), len(r.Burst)
		out.Reactions = append(out.Reactions, counted)
	}
	return out
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// compose applies a checked draft to a message, wholly or not at all.
func (s *Server) compose(m *message, d *wire.Draft, c *call, editing bool) *wire.Error {
	next := *m
	switch {
	case !editing:
		next.Flags |= d.Flags.Value & (wire.SuppressEmbeds | wire.SuppressNotifications | wire.ComponentsV2)
	case d.Flags.Set:
		next.Flags = next.Flags&^wire.SuppressEmbeds | d.Flags.Value&(wire.SuppressEmbeds|wire.ComponentsV2)
	}
	if d.Flags.Value&wire.Ephemeral != 0 && !m.Ephemeral {
		c.lapses = append(c.lapses, "the ephemeral flag has no effect here, so everyone sees this message")
	}
	next.Flags, next.Loading = next.Flags&^wire.Loading, false
	if d.Content.Set {
		next.Content = strings.TrimSpace(d.Content.Value)
	}
	if d.Embeds.Set {
		next.Embeds = d.Embeds.Value
	}
	// Interaction edits have been seen to ignore null, so only [] is sure to remove buttons.
	if d.Components.Set && (!d.Components.Null || c.token == "") {
		next.Components = d.Components.Value
	}
	if err := s.attach(&next, d, c, editing); err != nil {
		return err
	}
	v2 := next.Flags&wire.ComponentsV2 != 0
	if err := wire.CheckLayout(next.Components, v2); err != nil {
		return err
	}
	switch words := next.Content != "" || len(next.Embeds) > 0; {
	case v2 && words:
		return wire.Invalid("content", "MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2", "Content and embeds cannot be used with IS_COMPONENTS_V2")
	case !words && len(next.Components) == 0 && len(next.Attachments) == 0:
		return wire.ErrEmptyMessage
	}
	if d.Content.Set || v2 {
		s.mention(&next, d.AllowedMentions)
	}
	*m = next
	return nil
}

func (s *Server) edit(m *message, d *wire.Draft, c *call) *wire.Error {
	filling := m.Loading
	if m.channel.Thread.Archived && !m.Ephemeral {
		return wire.ErrThreadArchived
	}
	if err := s.compose(m, d, c, true); err != nil {
		return err
	}
	if !filling {
		m.Edits, m.edited = m.Edits+1, s.options.Now()
	}
	s.emitMessage("MESSAGE_UPDATE", m)
	return nil
}

var mentionPattern = regexp.MustCompile(`<@([!&]?)(\d+)>|@everyone|@here`)

// mention works out whom the message's text reaches. Embeds never ping.
func (s *Server) mention(m *message, allowed *wire.AllowedMentions) {
	if allowed == nil {
		allowed = &wire.AllowedMentions{Parse: []string{"users", "roles", "everyone"}}
		if m.answers != nil {
			allowed.Parse = allowed.Parse[:1]
		}
	}
	text := m.Content
	if m.Flags&wire.ComponentsV2 != 0 {
		for _, c := range wire.Walk(m.Components) {
			text += "\n" + c.Content
		}
	}
	m.mentions = Pings{}
	if !strings.Contains(text, "@") {
		return
	}
	mighty := s.permissions(m.channel, m.Author.ID).Has(wire.MentionEveryone)
	parses := func(kind string) bool { return slices.Contains(allowed.Parse, kind) }
	for _, match := range mentionPattern.FindAllStringSubmatch(text, -1) {
		id, _ := wire.ParseID[uint64](match[2])
		switch user, role := UserID(id), RoleID(id); {
		case match[2] == "":
			m.mentions.Everyone = mighty && parses("everyone")
		case match[1] == "&":
			found, ok := m.channel.guild.role(role)
			if ok && (found.Mentionable || mighty) && (parses("roles") || slices.Contains(allowed.Roles, role)) {
				m.mentions.Roles, m.Pinged.Roles = with(m.mentions.Roles, role), with(m.Pinged.Roles, role)
			}
		case s.users[user] != nil && (parses("users") || slices.Contains(allowed.Users, user)):
			m.mentions.Users, m.Pinged.Users = with(m.mentions.Users, user), with(m.Pinged.Users, user)
		}
	}
	m.Pinged.Everyone = m.Pinged.Everyone || m.mentions.Everyone
}

func (g *guild) role(id RoleID) (wire.Role, bool) {
	if g != nil {
		if i := slices.IndexFunc(g.roles, func(r wire.Role) bool { return r.ID == id }); i >= 0 {
			return g.roles[i], true
		}
	}
	return wire.Role{}, false
}

// with adds to a set without touching the memory that snapshots share.
func with[T comparable](set []T, item T) []T {
	if slices.Contains(set, item) {
		return set
	}
	return append(slices.Clip(set), item)
}
