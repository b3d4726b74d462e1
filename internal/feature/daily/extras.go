package daily

import (
	"fmt"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/feature/daily/rules"
	"github.com/fitchbot/fitch/internal/play"
)

const actNoRole chat.Action = "daily.norole"

var (
	threadOption = discord.Option{Type: discord.BoolOption, Name: "thread", Description: "Open a thread under each puzzle, where shared results go"}
	solverOption = discord.Option{Type: discord.RoleOption, Name: "solver_role", Description: "A role that solvers wear until the next puzzle"}
)

// roleFaults say why a role cannot be the solvers'. Each takes the role's mention.
var roleFaults = map[discord.RoleFault]string{
	discord.RoleDeleted:    "The role %s has been deleted. Choose another with `/setup daily`.",
	discord.RoleOfEveryone: "Everyone has %s already. Make a plain role for solvers, and choose that.",
	discord.RoleManaged:    "%s belongs to an app, a subscription or boosting, so nobody can give it out. Make a plain role for solvers, and choose that.",
	discord.RoleModerates:  "%s carries a moderating permission, in the server or in a channel, and solving a puzzle must not make anyone a moderator. Choose a role without one.",
	discord.RoleAboveAsker: "You could not give out %s yourself: that takes **Manage Roles** and a role above it. Choose a lower role, or ask someone who can.",
	discord.RoleAboveBot:   "%s is not below my highest role, so I can't give it out. Drag mine above it in **Server Settings › Roles**.",
}

// readExtras checks the options that surround the post, and returns what saves them. One that was left out stays as it was.
func readExtras(r *chat.Request, channel discord.ChannelType) (save func(play.Tx) error, err error) {
	_, threadGiven := r.Options[threadOption.Name]
	threads, role := r.Bool(threadOption.Name), chat.IDOption[ids.Role](r, solverOption.Name)
	if threads && channel.Thread() {
		return nil, chat.Refusal("A thread can't hold threads of its own. Choose a text channel, or leave `thread` out.")
	}
	if role != 0 {
		if err := requireFitRole(r, role); err != nil {
			return nil, err
		}
	}
	return func(tx play.Tx) error {
		if !threadGiven && role == 0 {
			return nil
		}
		return rules.ChangeExtras(tx, r.Guild, func(e *rules.Extras, t *play.Turn) {
			if threadGiven {
				e.Threads = threads
			}
			if role != 0 {
				e.SetRole(t, role)
			}
		})
	}, nil
}

// requireFitRole lets a role through that Fitch only lacks the permission to give, since the report asks for that.
func requireFitRole(r *chat.Request, role ids.Role) error {
	if err := r.Require(discord.ManageRoles); err != nil {
		return err
	}
	switch fault, err := r.RoleFault(role, r.Wearer()); {
	case err != nil:
		return chat.Refusal("Discord won't tell me about that role just now. Please try again in a minute.")
	case fault != 0 && fault != discord.NoManageRoles:
		return chat.Refusef(roleFaults[fault], chat.RoleMention(role))
	}
	return nil
}

func dropSolverRole(r *chat.Request) (chat.Reply, error) {
	if err := r.Require(chat.Setup.Needs | discord.ManageRoles); err != nil {
		return chat.Reply{}, err
	}
	err := r.Commit(func(tx play.Tx) error {
		return rules.ChangeExtras(tx, r.Guild, func(e *rules.Extras, t *play.Turn) { e.SetRole(t, 0) })
	})
	return chat.Update(chat.Say("Solvers get no role from now on, and I am taking it off those who wear it.")), err
}

// extrasReport is the part of a schedule's report that tells of its threads and its solvers' role. It asks Discord how they stand.
func extrasReport(r *chat.Request, s *rules.Schedule) (lines []string, rows []chat.Row) {
	e, err := rules.ExtrasOf(r.Reader(), r.Guild)
	if err != nil {
		return []string{"⚠️ I can't read the settings for threads and the solvers' role just now."}, nil
	}
	lines, lacks := threadLines(r, s, e)
	if e.Role != 0 {
		lines, rows = append(lines, chat.Labelled("Solvers wear", chat.RoleMention(e.Role))), chat.Rows(chat.Control{Action: actNoRole}.Button("No solver role"))
	}
	warning, lacksForRole := roleWarning(r, e)
	if lines, lacks = append(lines, warning), lacks|lacksForRole; lacks != 0 {
		lines = append(lines, fmt.Sprintf("⚠️ For that I need **%s**: [grant it here](<%s>), and check the channel's own permissions. The puzzle is posted either way.",
			lacks, r.GrantLink(lacks)))
	}
	return lines, rows
}

func roleWarning(r *chat.Request, e *rules.Extras) (warning string, lacks discord.Permissions) {
	if e.Role != 0 {
		switch fault, err := r.RoleFault(e.Role, discord.Wearer{}); {
		case err != nil || fault == 0:
		case fault == discord.NoManageRoles:
			return "", discord.ManageRoles
		default:
			return chat.Join("⚠️ Nobody gets the role for now.", fmt.Sprintf(roleFaults[fault], chat.RoleMention(e.Role))), 0
		}
	}
	if !e.RoleRefused {
		return "", 0
	}
	return "⚠️ Discord refused my last change of a solver's role. I need **Manage Roles** and a role above theirs, and I will try again at the next puzzle.", 0
}
