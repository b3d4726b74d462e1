package daily

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fitchbot/fitch/internal/base/calendar"
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/chat/zoneoption"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/feature/daily/rules"
	"github.com/fitchbot/fitch/internal/play"
)

var postable = []discord.ChannelType{
	discord.TextChannel, discord.AnnouncementChannel, discord.AnnouncementThread, discord.PublicThread, discord.PrivateThread,
}

var (
	dailyCommand = discord.Command{
		Name: "daily", Description: "Post a puzzle each day, or change where and when",
		Options: []discord.Option{
			{Type: discord.ChannelOption, Name: "channel", Description: "Where to post it", Required: true, ChannelTypes: postable},
			{Type: discord.TextOption, Name: "time", Description: "When, such as 9am or 18:30", Required: true, MaxLength: 100},
			zoneoption.Option,
			{Type: discord.TextOption, Name: "days", Description: "Which days, such as mon-fri or weekends (at first, every day)", MaxLength: 200},
			{Type: discord.RoleOption, Name: "role", Description: "A role to ping with each puzzle"},
			puzzlesOption("puzzles", "Which puzzles to post (at first, mixed)"),
			levelOption,
			threadOption, solverOption,
		},
	}
	pauseCommand  = discord.Command{Name: "pause", Description: "Stop the daily puzzle for a holiday; streaks are kept"}
	resumeCommand = discord.Command{Name: "resume", Description: "Start the daily puzzle again"}
	statusCommand = discord.Command{Name: "status", Description: "The next daily puzzle, the last error, and results as CSV"}
)

func configure(r *chat.Request) (chat.Reply, error) {
	wanted, err := readSettings(r)
	if err != nil {
		return chat.Reply{}, chat.Refusef("%s\nNothing was changed.", err)
	}
	chosen := r.Channels[wanted.Channel]
	saveExtras, err := readExtras(r, chosen.Type)
	if err != nil {
		return chat.Reply{}, chat.Refusef("%s\nNothing was changed.", err)
	}
	may, err := botMayIn(r, wanted.Channel, chosen.BotMay)
	if err != nil {
		return chat.Reply{}, err
	}
	var s *rules.Schedule
	err = r.Commit(func(tx play.Tx) (err error) {
		if err := saveExtras(tx); err != nil {
			return err
		}
		s, err = rules.Configure(tx, r.Guild, func(old *rules.Settings) {
			old.Channel, old.Thread, old.When.Time = wanted.Channel, chosen.Type.Thread(), wanted.When.Time
			old.When.Days, old.Role = cmp.Or(wanted.When.Days, old.When.Days), cmp.Or(wanted.Role, old.Role)
			old.Puzzles, old.Level = cmp.Or(wanted.Puzzles, old.Puzzles), cmp.Or(wanted.Level, old.Level)
			if _, given := r.Options[zoneoption.Option.Name]; given {
				old.When.Zone = wanted.When.Zone
			}
		})
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	var warnings []string
	if !may.Has(discord.ReadHistory) {
		warnings = append(warnings, "⚠️ I lack **Read Message History** there. If Discord loses my post I won't be able to tell, and that day will go without.")
	}
	if !may.Has(discord.AttachFiles) {
		warnings = append(warnings, "⚠️ I lack **Attach Files** there, so the puzzles will go without their pictures.")
	}
	if wanted.Role != 0 && !r.Roles[wanted.Role].Mentionable && !may.Has(discord.MentionEveryone) {
		warnings = append(warnings, fmt.Sprintf("⚠️ %s won't be pinged until you turn on **Allow anyone to @mention this role** in its settings.", chat.RoleMention(wanted.Role)))
	}
	return chat.Private(report(r, s, "Saved.", warnings...)), nil
}

// readSettings leaves zero what was left out. Its errors are fit for the admin.
func readSettings(r *chat.Request) (s rules.Settings, err error) {
	s.Channel, s.Role = chat.IDOption[ids.Channel](r, "channel"), chat.IDOption[ids.Role](r, "role")
	s.Course = readCourse(r, "puzzles")
	if chosen, known := r.Channels[s.Channel]; !known || !slices.Contains(postable, chosen.Type) {
		return s, chat.Refusal("The puzzle needs a text channel or a thread. In a forum, make a post for it and choose that post.")
	}
	if s.Role == ids.Role(r.Guild) {
		return s, chat.Refusal("I never ping everyone. Make a role for those who want the puzzle, and choose that.")
	}
	if s.When.Time, err = calendar.ParseTime(r.Options["time"]); err != nil {
		return s, err
	}
	if typed, given := r.Options["days"]; given {
		if s.When.Days, err = calendar.ParseDays(typed); err != nil {
			return s, err
		}
	}
	if s.When.Zone, err = zoneoption.Read(r, calendar.UTC); err != nil {
		return s, err
	}
	return s, r.RequireCanSchedule(s.Channel)
}

// botMayIn asks Discord unless it has said already.
func botMayIn(r *chat.Request, channel ids.Channel, said *discord.Permissions) (discord.Permissions, error) {
	if said != nil {
		return *said, nil
	}
	return r.BotMayIn(channel)
}

func pause(r *chat.Request) (chat.Reply, error) {
	return adjust(r, (*rules.Schedule).Pause, "The curtain is down, and every streak is safe.")
}

func resume(r *chat.Request) (chat.Reply, error) {
	s, err := rules.Scheduled(r.Reader(), r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	switch err := r.RequireCanPostIn(s.Channel); {
	case err == nil:
	case s.Gone:
		return chat.Reply{}, chat.Refusef("I can't resume: %s. Choose a channel with `/setup daily`.", s.PausedBy)
	case s.Paused:
		return chat.Reply{}, chat.Refusef("%s\nThe puzzle is still paused.", err)
	default:
		return chat.Reply{}, err
	}
	return adjust(r, (*rules.Schedule).Resume, "The show goes on.")
}

func stopPinging(r *chat.Request) (chat.Reply, error) {
	if err := r.Require(chat.Setup.Needs); err != nil {
		return chat.Reply{}, err
	}
	return adjust(r, (*rules.Schedule).StopPinging, "From now on I ping nobody.")
}

func adjust(r *chat.Request, change func(*rules.Schedule, *play.Turn), lead string) (chat.Reply, error) {
	s, err := chat.Committed(r, func(tx play.Tx) (*rules.Schedule, error) { return rules.Adjust(tx, r.Guild, change) })
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Update(report(r, s, lead)), nil
}
