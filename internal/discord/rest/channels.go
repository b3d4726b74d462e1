package rest

import (
	"context"
	"fmt"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord/wire"
)

// OpenThread opens a thread under a message. It takes the message's id, so a repeat finds it there.
func (c *Client) OpenThread(ctx context.Context, channel ids.Channel, under ids.Message, name string) (ids.Channel, error) {
	call := newCall(Errand, "POST /channels/{channel}/messages/{message}/threads", channel.String(), under.String())
	call.carry(struct {
		Name        string `json:"name"`
		IdleMinutes int    `json:"auto_archive_duration"`
	}{fmt.Sprintf("%.100s", name), 24 * 60}, nil, nil)
	_, err := fetch(ctx, c, call, func(thread wire.Channel) bool { return thread.ID != 0 })
	if err != nil && failure(err).Code != codeThreadExists {
		return 0, err
	}
	return ids.Channel(under), nil
}

// OpenDM gives the channel between the bot and a person, which is the same each time.
func (c *Client) OpenDM(ctx context.Context, who ids.User) (ids.Channel, error) {
	call := newCall(Errand, "POST /users/@me/channels")
	call.carry(map[string]ids.User{"recipient_id": who}, nil, nil)
	dm, err := fetch(ctx, c, call, func(dm wire.Channel) bool { return dm.ID != 0 })
	return dm.ID, err
}
