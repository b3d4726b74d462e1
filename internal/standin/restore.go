package standin

import (
	"fmt"
	"slices"

	"github.com/fitchbot/fitch/internal/standin/wire"
)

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
	c := s.channels[p.Channel]
	if c == nil {
		panic(fmt.Sprintf("standin: there is no channel %v", p.Channel))
	}
	m := &message{channel: c, Message: Message{ID: p.ID, Channel: c.ID, Author: *s.bot, Time: p.ID.Time(), Components: p.Components}}
	if p.For != 0 {
		m.Flags, m.Ephemeral, m.Invoker = wire.Ephemeral, true, p.For
	}
	at, _ := c.search(p.ID)
	c.messages, s.lastID = slices.Insert(c.messages, at, m), max(s.lastID, uint64(p.ID))
}
