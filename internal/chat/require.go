package chat

import (
	"cmp"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/play"
)

// Require refuses a person who lacks a permission here.
func (r *Request) Require(want discord.Permissions) error {
	if missing := r.UserMay.Missing(want); missing != 0 {
		return Refusef("That takes the **%s** permission. Ask someone who has it.", missing)
	}
	return nil
}

// RequireBotUser refuses what needs Fitch to be a member, in a server that added only its commands.
func (r *Request) RequireBotUser() error {
	switch link := discord.InviteLink(r.App); {
	case !r.Venue.NoBotUser:
		return nil
	case r.Venue.OnAccount:
		return Refusef("That needs me to be a member of this server, and I am only visiting. An admin can [add me with this link](<%s>).", link)
	default:
		return Refusef("This server has my commands but not me, so I can't post here. An admin can [add me with this link](<%s>).", link)
	}
}

// ErrUnseen refuses what takes company, where Discord makes every reply private.
const ErrUnseen = Refusal(forcedPrivate + " So nobody could join in. These work alone: `/trick27`, `/deal`, `/magic`, `/puzzle` and `/learn`.")

// RequireCanPost refuses to start a game in a channel where Fitch could not go on showing it.
func (r *Request) RequireCanPost() error {
	if r.Venue.Medium != play.InChannel {
		return nil // replies need no permission
	}
	if missing := r.Venue.LacksToPost; missing != 0 {
		return Refusef("I can't perform here without **%s**. Ask an admin to allow me that, or try another channel.", missing)
	}
	if r.ChannelType != discord.PrivateThread {
		return nil
	}
	// Commands work in a private thread that Fitch is not in, and its permissions can look whole.
	_, err := r.BotMayIn(r.Channel)
	if rest.Refused(err) {
		return Refusef("I can't perform in this private thread: %s. Mention me here to let me in, then try again.", rest.Reason(err))
	}
	return err
}

// RequireCanPostIn asks Discord whether Fitch could post in a channel unprompted, and refuses with the cure if not.
func (r *Request) RequireCanPostIn(channel ids.Channel) error {
	if err := r.RequireBotUser(); err != nil {
		return err
	}
	where := ChannelMention(channel)
	switch missing, err := r.LacksToPostIn(channel); {
	case rest.Refused(err):
		return Refusef("I can't post in %s: %s. %s", where, rest.Reason(err), cmp.Or(rest.Cure(err), "Choose another channel."))
	case err != nil:
		return Refusef("Discord won't tell me just now whether I can post in %s. Please try again in a minute.", where)
	case missing != 0:
		return Refusef("I can't post in %s without **%s**. Allow me that there, or choose another channel.", where, missing)
	}
	return nil
}

// RequireCanSchedule is RequireCanPostIn, but takes the interaction's word that a channel is fit, which spares three paced calls.
// That word does not show a locked or private thread, so there Discord is asked. Nor does it show a time-out, which passes.
func (r *Request) RequireCanSchedule(channel ids.Channel) error {
	said := r.Channels[channel]
	if channel == r.Channel {
		said = discord.ChosenChannel{Type: r.ChannelType, BotMay: &r.BotMay}
	}
	if said.BotMay != nil && !said.Type.Thread() && said.BotMay.Has(said.Type.ToPost()) {
		return r.RequireBotUser()
	}
	return r.RequireCanPostIn(channel)
}

// RequireMemberCanPost refuses to speak in public for a member who may not send messages here.
func (r *Request) RequireMemberCanPost() error {
	if r.Venue.Medium == play.InPrivate {
		return Refusal(forcedPrivate + " So I can't share it. Try another channel, or a group DM.")
	}
	if !r.Venue.MemberCanPost {
		return Refusal("You can't send messages in this channel, so I can't share it here. Try from a channel where you can.")
	}
	return nil
}

// ErrAsked declines to answer a question that is open.
const ErrAsked = Refusal("Nice try! That question is still open in a game, and my lips are sealed until it closes.")

// RequireUnasked is ErrAsked if a live game asks one of the questions in this server, or in any where this member has played.
func (r *Request) RequireUnasked(questions ...play.Question) error {
	asked, err := r.Reader().Asked(questions, r.User.ID, r.Place())
	if asked {
		return ErrAsked
	}
	return err
}
