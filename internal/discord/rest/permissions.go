package rest

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/wire"
)

type memberInfo struct {
	wire.Member
	TimedOutUntil time.Time `json:"communication_disabled_until"`
}

// BotPermissions works out what the bot may do in a channel, from roles and overwrites.
// Where permissions would not help, it gives the Refused error that a post would meet: in a channel
// or private thread that the bot cannot see, in a locked thread, and during a time-out.
func (c *Client) BotPermissions(ctx context.Context, channel ids.Channel, bot ids.User) (discord.Permissions, discord.ChannelType, error) {
	place, err := c.channel(ctx, channel)
	if err != nil {
		return 0, 0, err
	}
	kind, locked := place.Type, place.Thread.Locked
	if place.Guild == 0 {
		return discord.Invited, kind, nil
	}
	if kind.Thread() {
		if place, err = c.channel(ctx, place.Parent); err != nil {
			return 0, kind, err
		}
	}
	roles, err := fetch[[]wire.Role](ctx, c, newCall(Board, "GET /guilds/{guild}/roles", place.Guild.String()), nil)
	if err != nil {
		return 0, kind, err
	}
	member, err := fetch[memberInfo](ctx, c, newCall(Board, "GET /guilds/{guild}/members/{user}", place.Guild.String(), bot.String()), nil)
	if err != nil {
		return 0, kind, err
	}
	may := permissions(place, kind, roles, member, bot)
	refusal := &Error{Route: "POST /channels/{channel}/messages", Status: http.StatusForbidden, detail: "not sent, since Discord would refuse it"}
	switch reading, known := c.LastReading(); {
	case known && member.TimedOutUntil.Sub(reading.Date) > time.Second && !may.Has(discord.Administrator):
		refusal.Code, refusal.timedOut = codeMissingPermission, true
	case locked && !may.Has(discord.ManageThreads):
		refusal.Code = codeThreadLocked
	default:
		return may, kind, nil
	}
	return 0, kind, refusal
}

func (c *Client) channel(ctx context.Context, id ids.Channel) (wire.Channel, error) {
	return fetch(ctx, c, newCall(Board, "GET /channels/{channel}", id.String()), func(c wire.Channel) bool { return c.ID != 0 })
}

// permissions follows Discord's order: roles, then the overwrites for everyone, for roles and
// for the member, then the permissions that the loss of another takes with it.
func permissions(place wire.Channel, kind discord.ChannelType, roles []wire.Role, member memberInfo, user ids.User) discord.Permissions {
	everyone := ids.Role(place.Guild)
	var may discord.Permissions
	for _, role := range roles {
		if role.ID == everyone || slices.Contains(member.Roles, role.ID) {
			may |= discord.Permissions(role.Permissions)
		}
	}
	if may&discord.Administrator != 0 {
		return ^discord.Permissions(0)
	}
	for _, applies := range []func(id int64) bool{
		func(id int64) bool { return ids.Role(id) == everyone },
		func(id int64) bool { return ids.Role(id) != everyone && slices.Contains(member.Roles, ids.Role(id)) },
		func(id int64) bool { return ids.User(id) == user },
	} {
		var allow, deny wire.Permissions
		for _, o := range place.Overwrites {
			if applies(o.ID) {
				allow, deny = allow|o.Allow, deny|o.Deny
			}
		}
		may = may&^discord.Permissions(deny) | discord.Permissions(allow)
	}

	send := discord.SendMessages
	if kind.Thread() {
		send = discord.SendInThreads
	}
	switch {
	case may&discord.ViewChannel == 0:
		return 0
	case may&send == 0:
		return may &^ (discord.EmbedLinks | discord.AttachFiles | discord.MentionEveryone)
	default:
		return may
	}
}
