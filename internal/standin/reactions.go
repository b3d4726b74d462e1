package standin

import (
	"net/http"
	"regexp"
	"slices"

	"github.com/fitchbot/fitch/internal/standin/gateway"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

const maxReactions = 20

var customEmoji = regexp.MustCompile(`^(\w+):(\d+)$`)

func emojiObject(emoji string) wire.Emoji {
	if match := customEmoji.FindStringSubmatch(emoji); match != nil {
		return wire.Emoji{Name: match[1], ID: &match[2]}
	}
	return wire.Emoji{Name: emoji}
}

func (m *message) reaction(emoji string) int {
	return slices.IndexFunc(m.Reactions, func(r Reaction) bool { return wire.BareEmoji(r.Emoji) == wire.BareEmoji(emoji) })
}

type reacting struct {
	user       UserID
	emoji      string
	burst, add bool
}

func (r reacting) refusal(m *message, p Permissions) *wire.Error {
	first := r.add && m.reaction(r.emoji) < 0
	switch {
	case !wire.IsEmoji(r.emoji) && !customEmoji.MatchString(r.emoji):
		return wire.ErrUnknownEmoji
	case m.Ephemeral:
		return wire.ErrUnknownMessage
	case m.channel.Thread.Archived:
		return wire.ErrThreadArchived
	case r.add && !p.Has(wire.ReadMessageHistory), first && !p.Has(wire.AddReactions):
		return wire.ErrMissingPermissions
	case first && len(m.Reactions) == maxReactions:
		return wire.ErrTooManyReactions
	}
	return nil
}

// react changes a reaction. One that is already as wished sends no event.
func (s *Server) react(m *message, r reacting) {
	reactions, i := slices.Clone(m.Reactions), m.reaction(r.emoji)
	if i < 0 {
		reactions, i = append(reactions, Reaction{Emoji: r.emoji}), len(reactions)
	}
	users, kind := &reactions[i].Users, 0
	if r.burst {
		users, kind = &reactions[i].Burst, 1
	}
	if slices.Contains(*users, r.user) == r.add {
		return
	}
	name := "MESSAGE_REACTION_ADD"
	if r.add {
		*users = with(*users, r.user)
	} else {
		name = "MESSAGE_REACTION_REMOVE"
		*users = slices.DeleteFunc(slices.Clone(*users), func(user UserID) bool { return user == r.user })
	}
	m.Reactions = slices.DeleteFunc(reactions, func(r Reaction) bool { return len(r.Users)+len(r.Burst) == 0 })
	s.emitIn(m.channel, name, gateway.GuildReactions, gateway.DMReactions, func() any {
		event := wire.Object{"user_id": r.user, "message_id": m.ID, "emoji": emojiObject(r.emoji), "burst": r.burst, "type": kind}
		if r.add {
			event["message_author_id"] = m.Author.ID
			if member := s.member(m.channel.guild, r.user); member != nil {
				event["member"] = member
			}
		}
		return m.channel.locate(event)
	})
}

func (s *Server) setOwnReaction(c *call) (any, *wire.Error) {
	defer s.change()()
	m, p, err := s.target(c, 0)
	if err != nil {
		return nil, err
	}
	r := reacting{user: s.bot.ID, emoji: c.PathValue("emoji"), add: c.Method == http.MethodPut}
	if err := r.refusal(m, p); err != nil {
		return nil, err
	}
	s.react(m, r)
	return nil, nil
}

func (s *Server) listReactors(c *call) (any, *wire.Error) {
	var f wire.Form
	query := c.URL.Query()
	limit, after, kind := c.limit(&f, 25), readID[UserID](&f, "after", query.Get("after")), readID[uint64](&f, "type", query.Get("type"))
	f.Range("type", int(kind), 0, 1)
	if err := f.Err(); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	m, _, err := s.target(c, wire.ReadMessageHistory)
	if err != nil {
		return nil, err
	}
	page := []*wire.User{}
	if i := m.reaction(c.PathValue("emoji")); i >= 0 {
		users := m.Reactions[i].Users
		if kind == 1 {
			users = m.Reactions[i].Burst
		}
		for _, user := range slices.Sorted(slices.Values(users)) {
			if user > after && len(page) < limit {
				page = append(page, s.users[user])
			}
		}
	}
	return page, nil
}

// React adds a reaction: Unicode in either keycap form, or "name:id". The event repeats that form.
func (a Actor) React(to MessageID, emoji string) error {
	return a.react(to, reacting{emoji: emoji, add: true})
}

// Unreact takes a reaction back.
func (a Actor) Unreact(to MessageID, emoji string) error { return a.react(to, reacting{emoji: emoji}) }

// ReactBurst adds a super reaction.
func (a Actor) ReactBurst(to MessageID, emoji string) error {
	return a.react(to, reacting{emoji: emoji, add: true, burst: true})
}

// UnreactBurst takes a super reaction back.
func (a Actor) UnreactBurst(to MessageID, emoji string) error {
	return a.react(to, reacting{emoji: emoji, burst: true})
}

func (a Actor) react(to MessageID, r reacting) error {
	defer a.server.change()()
	m, err := a.see(to)
	if err != nil {
		return err
	}
	r.user = a.User
	if refusal := r.refusal(m, a.server.permissions(m.channel, a.User)); refusal != nil && !a.forced {
		return impossible("%s", refusal.Message)
	}
	a.server.react(m, r)
	return nil
}
