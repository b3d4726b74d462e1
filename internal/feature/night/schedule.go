package night

import (
	"fmt"
	"slices"

	"github.com/fitchbot/fitch/internal/base/calendar"
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/chat/zoneoption"
	"github.com/fitchbot/fitch/internal/discord"
	daily "github.com/fitchbot/fitch/internal/feature/daily/rules"
	"github.com/fitchbot/fitch/internal/feature/night/rules"
	"github.com/fitchbot/fitch/internal/play"
)

var scheduleCommand = discord.Command{
	Name: "schedule", Description: "Open a game night in this channel later, once or weekly", Needs: discord.ManageEvents,
	Options: slices.Concat([]discord.Option{
		{Type: discord.TextOption, Name: "when", Description: "Such as friday 7pm, every monday 19:30 or in 2 hours", Required: true, MaxLength: 100},
		zoneoption.Option,
		{Type: discord.BoolOption, Name: "weekly", Description: "Repeat at that time every week"},
		{Type: discord.RoleOption, Name: "role", Description: "A role to ping with the reminder and the lobby"},
	}, settingOptions),
}

func schedule(r *chat.Request) (chat.Reply, error) {
	if err := r.RequireCanSchedule(r.Channel); err != nil {
		return chat.Reply{}, err
	}
	booking, zone, err := chosenBooking(r)
	if err != nil {
		return chat.Reply{}, err
	}
	replaced, err := chat.Committed(r, func(tx play.Tx) (*rules.Booking, error) { return rules.Book(tx, r.Place(), booking) })
	lines := []string{
		fmt.Sprintf("Booked: game night opens here on %s, %s.", chat.Moment(booking.At), chat.Countdown(booking.At)),
		readAs(booking, zone), billing(booking.Settings), chat.Gap,
		"I'll post a reminder shortly before, and the first to join will host. `/gamenight cancel` drops it.",
	}
	if replaced != nil {
		lines = append(lines, fmt.Sprintf("A server has one booking at a time, so this replaces the one for %s.", chat.Moment(replaced.At)))
	}
	if !r.BotMay.Has(discord.CreateEvents) {
		return chat.Private(chat.Say(chat.Join(append(lines, chat.Gap, askForEvents(r))...), listButton)), err
	}
	return chat.Private(chat.Say(chat.Join(append(lines, "It goes in the server's Events too.")...))), err
}

// readAs repeats the typed time in full, so that a misreading shows.
func readAs(b rules.Booking, zone calendar.Zone) string {
	local := b.At.In(zone.Location())
	words := "That is %s in %s (%s), just once."
	if b.Weekly != nil {
		words = "That is %s in %s (%s), and every week after."
	}
	return fmt.Sprintf(words, local.Format("Monday 15:04"), zone, local.Format("3:04pm on 2 January 2006"))
}

func chosenBooking(r *chat.Request) (b rules.Booking, zone calendar.Zone, err error) {
	if b.Settings, err = chosenSettings(r); err != nil {
		return b, zone, err
	}
	if b.Ping, err = chosenRole(r); err != nil {
		return b, zone, err
	}
	if zone, err = daily.Zone(r.Reader(), r.Guild); err != nil {
		return b, zone, err
	}
	if zone, err = zoneoption.Read(r, zone); err != nil {
		return b, zone, err
	}
	when, err := calendar.ParseWhen(r.Options["when"], zone, r.Now)
	if err != nil {
		return b, zone, chat.Refuse(err)
	}
	if when.Repeats && r.Options["weekly"] == "false" {
		return b, zone, chat.Refusal("Your `when` says every week, but `weekly` is False. Leave `weekly` out for a weekly night, or name one day, as in `friday 7pm`.")
	}
	if b.At = when.At; when.Repeats || r.Bool("weekly") {
		b.Weekly = &when.Weekly
	}
	return b, zone, nil
}

func chosenRole(r *chat.Request) (ids.Role, error) {
	switch role := chat.IDOption[ids.Role](r, "role"); {
	case role == 0:
		return 0, nil
	case int64(role) == int64(r.Guild):
		return 0, chat.Refusal("I never ping everyone. Choose a `role` that people opt into, or leave it out.")
	case !r.Roles[role].Mentionable && !r.Venue.CanPingAnyRole:
		return 0, chat.Refusal("That role can't be pinged. Turn on **Allow anyone to @mention this role** in its settings, or leave `role` out.")
	default:
		return role, nil
	}
}

func cancel(r *chat.Request) (chat.Reply, error) {
	dropped, err := chat.Committed(r, func(tx play.Tx) (*rules.Booking, error) { return rules.Cancel(tx, r.Guild) })
	if err != nil {
		return chat.Reply{}, err
	}
	words := "Cancelled: the game night of %s."
	if dropped.Weekly != nil {
		words = "Cancelled: the game night of %s, every week."
	}
	return chat.Private(chat.Say(fmt.Sprintf(words, chat.Moment(dropped.At)))), nil
}
