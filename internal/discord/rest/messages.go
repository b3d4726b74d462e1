package rest

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/wire"
)

const (
	// MaxNonce is the longest nonce, in characters.
	MaxNonce = 25
	// PageSize is the most that one page of history holds.
	PageSize = 100

	maxReactorPages = 100
	reactionGap     = 250 * time.Millisecond
)

type created struct {
	ID ids.Message `json:"id"`
}

// create makes a call whose reply is a message, and returns that message's id.
func (c *Client) create(ctx context.Context, call *call) (ids.Message, error) {
	got, err := fetch(ctx, c, call, func(m created) bool { return m.ID != 0 })
	return got.ID, err
}

// Post sends a message. For a few minutes Discord answers a repeat of the nonce, in any channel,
// with the first message, so retries cannot double it. An empty nonce gets a random one.
func (c *Client) Post(ctx context.Context, p Priority, channel ids.Channel, nonce string, m discord.Message) (ids.Message, error) {
	const route = "POST /channels/{channel}/messages"
	if n := utf8.RuneCountInString(nonce); n > MaxNonce {
		return 0, because(route, fmt.Errorf("%w: the nonce has %d characters, where %d are allowed", discord.ErrInvalid, n, MaxNonce))
	}
	nonce = cmp.Or(nonce, rand.Text()[:MaxNonce])
	var id ids.Message
	err := c.deliver(outlet{channel: channel}, m, func(m discord.Message) (err error) {
		payload := wire.New(m, false)
		payload.Nonce, payload.EnforceNonce = nonce, true
		call := newCall(p, route, channel.String())
		call.carry(payload, m.Files, m.Check())
		id, err = c.create(ctx, call)
		return err
	})
	return id, err
}

// Edit replaces the whole of a message: its text, embeds, controls and files.
func (c *Client) Edit(ctx context.Context, p Priority, channel ids.Channel, id ids.Message, m discord.Message) error {
	return c.deliver(outlet{channel: channel}, m, func(m discord.Message) error {
		call := newCall(p, "PATCH /channels/{channel}/messages/{message}", channel.String(), id.String())
		call.carry(wire.Edit(m), m.Files, m.Check())
		_, err := c.create(ctx, call)
		return err
	})
}

// Message reads one message.
func (c *Client) Message(ctx context.Context, p Priority, channel ids.Channel, id ids.Message) (discord.Sent, error) {
	call := newCall(p, "GET /channels/{channel}/messages/{message}", channel.String(), id.String())
	got, err := fetch(ctx, c, call, func(m wire.Sent) bool { return m.ID != 0 })
	return got.Value(), err
}

// Newest reads a channel's last PageSize messages, oldest first.
// Without Read Message History, Discord returns none and no error.
func (c *Client) Newest(ctx context.Context, p Priority, channel ids.Channel) ([]discord.Sent, error) {
	return c.history(ctx, p, channel, "")
}

// HistoryAfter is Newest for the first PageSize messages after an id.
func (c *Client) HistoryAfter(ctx context.Context, p Priority, channel ids.Channel, after ids.Message) ([]discord.Sent, error) {
	return c.history(ctx, p, channel, fmt.Sprintf("&after=%d", max(after, 0)))
}

func (c *Client) history(ctx context.Context, p Priority, channel ids.Channel, anchor string) ([]discord.Sent, error) {
	call := newCall(p, "GET /channels/{channel}/messages", channel.String())
	call.path += fmt.Sprintf("?limit=%d%s", PageSize, anchor)
	page, err := fetch[[]wire.Sent](ctx, c, call, nil)
	var history []discord.Sent
	for i := range page {
		history = append(history, page[i].Value())
	}
	slices.SortFunc(history, func(a, b discord.Sent) int { return cmp.Compare(a.ID, b.ID) })
	return history, err
}

// React adds the bot's reaction. If ctx ends while it waits for its turn, nothing is sent.
func (c *Client) React(ctx context.Context, channel ids.Channel, id ids.Message, emoji discord.Emoji) error {
	call := newCall(Reaction, "PUT /channels/{channel}/messages/{message}/reactions/{emoji}/@me", channel.String(), id.String(), qualified(emoji))
	call.gap = c.scaled(reactionGap)
	return c.do(ctx, call)
}

// Reactors lists who reacted with an emoji, by id, up to 10,000. Super reactions are listed apart, with burst.
func (c *Client) Reactors(ctx context.Context, p Priority, channel ids.Channel, id ids.Message, emoji discord.Emoji, burst bool) ([]discord.User, error) {
	query := fmt.Sprintf("?limit=%d&type=0", PageSize)
	if burst {
		query = fmt.Sprintf("?limit=%d&type=1", PageSize)
	}
	var users []discord.User
	var last ids.User
	for range maxReactorPages {
		call := newCall(p, "GET /channels/{channel}/messages/{message}/reactions/{emoji}", channel.String(), id.String(), qualified(emoji))
		call.path += query
		if last != 0 {
			call.path += "&after=" + last.String()
		}
		page, err := fetch[[]wire.User](ctx, c, call, nil)
		if err != nil {
			return nil, err
		}
		for _, user := range page {
			users = append(users, user.Value())
			last = max(last, user.ID)
		}
		if len(page) < PageSize {
			break
		}
	}
	return users, nil
}

// qualified spells a keycap as Discord's clients do, so that the bot's reaction and theirs are one.
func qualified(e discord.Emoji) string {
	if key, ok := strings.CutSuffix(string(e.Plain()), "\u20E3"); ok {
		return key + "\uFE0F\u20E3"
	}
	return string(e)
}
