package daily_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
	"github.com/fitchbot/fitch/internal/testkit/phone"
	"github.com/fitchbot/fitch/internal/testkit/rig"
)

const (
	atNine     = "/setup daily channel:general time:9am"
	threadPath = "/channels/*/messages/*/threads"
	rolePath   = "/guilds/*/members/*/roles/*"
)

// empower gives Fitch a role, above all that there are, and no other.
func (c club) empower(may standin.Permissions) {
	c.Discord.AddMember(c.Guild, c.Discord.BotID(), may|wire.ViewChannel)
}

// clubWithExtras has threads and gives solvers the club's role. Its first puzzle is an hour away.
func clubWithExtras(t *testing.T) club {
	c := newClub(t, "")
	c.empower(wire.CreatePublicThreads | wire.ManageRoles)
	c.never(c.Ada.Use(atNine+" thread:true solver_role:puzzlers").Says("Saved.", "Threads: one under each post", "Solvers wear"), "⚠️")
	return c
}

func (c club) wantWearers(role standin.RoleID, want ...*rig.Person) {
	c.t.Helper()
	var got, wanted []string
	for _, p := range []*rig.Person{c.Ada, c.Ben, c.Cy} {
		if c.Discord.Wears(c.Guild, p.User, role) {
			got = append(got, p.Name)
		}
	}
	for _, p := range want {
		wanted = append(wanted, p.Name)
	}
	if strings.Join(got, " ") != strings.Join(wanted, " ") {
		c.t.Fatalf("the role is worn by %q, want %q", got, wanted)
	}
}

// wantThreads checks that General's posts have a thread each, and returns the newest.
func (c club) wantThreads(numbers ...int) standin.ChannelID {
	c.t.Helper()
	posts, threads := c.wantPosts(numbers...), c.Discord.Threads(c.General)[1:] // the rig has one of its own
	if len(threads) != len(posts) {
		c.t.Fatalf("%d threads under %d posts", len(threads), len(posts))
	}
	for i, thread := range threads {
		if uint64(thread.ID) != uint64(posts[i].ID) || !strings.HasPrefix(thread.Name, "Puzzle #"+strconv.Itoa(numbers[i])) {
			c.t.Fatalf("the thread %q is not under puzzle %d", thread.Name, numbers[i])
		}
	}
	return threads[len(threads)-1].ID
}

func (c club) wantShares(in standin.ChannelID, want int) {
	c.t.Helper()
	got := 0
	for _, m := range c.Ada.In(in).Public() {
		if strings.Contains(m.Text, "@ben") {
			got++
		}
	}
	if got != want {
		c.t.Fatalf("%d of Ben's shares, want %d, in:\n%s", got, want, c.Ada.In(in).Sees())
	}
}

// crashAfter lets the next such request take effect, and stops Fitch before it hears so. It starts again once any nonce is stale.
func (c club) crashAfter(method, path string, cause func()) {
	c.t.Helper()
	lost := c.Discord.Inject(standin.Fault{Method: method, Path: path, After: true, Cut: true, Times: standin.Always})
	cause()
	if c.Stop(); lost.Hits() == 0 {
		c.t.Fatalf("Fitch never sent %s %s", method, path)
	}
	lost.Remove()
	c.Advance(10 * time.Minute)
	c.Start()
}

func TestEachPostGetsAThreadWhereSharesGo(t *testing.T) {
	c := clubWithExtras(t)
	c.Advance(time.Hour + day)
	thread := c.wantThreads(1, 2)
	solved := c.solve(c.Ben, 2)
	c.Ben.PressOn(solved, "Share").Says("on its way")
	c.Ben.PressOn(solved, "Share").Says("already")
	c.wantShares(thread, 1)
	c.wantShares(c.General, 0)

	c.Ben.PressOn(c.solve(c.Ben, 1), "Share")
	c.wantShares(c.General, 1)

	c.never(c.Ada.Use(atNine+" thread:false").Says("Solvers wear"), "Threads")
	c.Advance(day)
	if c.wantPosts(1, 2, 3); len(c.Discord.Threads(c.General)) != 3 {
		t.Error("a thread was opened after they were switched off")
	}
}

func TestAShareThatItsThreadRefusesGoesToTheChannel(t *testing.T) {
	for name, spoil := range map[string]func(club, standin.ChannelID){
		"locked":          func(c club, thread standin.ChannelID) { c.Discord.SetThread(thread, true, true) },
		"deleted":         func(c club, thread standin.ChannelID) { c.Discord.DeleteChannel(thread) },
		"closed to Fitch": func(c club, _ standin.ChannelID) { c.Discord.RevokeBot(c.General, wire.SendMessagesInThreads) },
		"closed to solver": func(c club, _ standin.ChannelID) {
			c.Discord.OverwriteMember(c.General, c.Ben.User, 0, wire.SendMessagesInThreads)
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := clubWithExtras(t)
			c.Advance(time.Hour)
			spoil(c, c.wantThreads(1))
			c.Ben.PressOn(c.solve(c.Ben, 1), "Share")
			c.wantShares(c.General, 1)
		})
	}
}

func TestAShareNeverFallsBackToAChannelWhereItsSolverMayNotSpeak(t *testing.T) {
	c := clubWithExtras(t)
	c.Advance(time.Hour)
	thread := c.wantThreads(1)
	c.Discord.OverwriteMember(c.General, c.Ben.User, 0, wire.SendMessages)
	c.Discord.SetThread(thread, false, true)
	solved := c.solve(c.Ben, 1)
	c.Ben.PressOn(solved, "Share")
	c.wantShares(c.General, 0)

	c.Discord.SetThread(thread, false, false)
	c.Ben.PressOn(solved, "Share")
	c.wantShares(thread, 1)
}

func TestACrashDoublesNoThreadOrShareAndLosesNoRole(t *testing.T) {
	c := clubWithExtras(t)
	c.crashAfter(http.MethodPost, threadPath, func() { c.Advance(time.Hour) })
	thread := c.wantThreads(1)
	var solved rig.Shown
	c.crashAfter(http.MethodPut, rolePath, func() { solved = c.solve(c.Ben, 1) })
	c.wantWearers(c.Role, c.Ben)
	c.crashAfter(http.MethodPost, "/channels/"+thread.String()+"/messages", func() { c.Ben.PressOn(solved, "Share") })
	c.wantShares(thread, 1)
	c.wantShares(c.General, 0)
	c.crashAfter(http.MethodDelete, rolePath, func() { c.Advance(23*time.Hour + 30*time.Minute) })
	c.wantWearers(c.Role)
}

func TestMissingPermissionsAreAskedForWithALinkAndHoldUpNoPost(t *testing.T) {
	c := newClub(t, "")
	link := "permissions=" + strconv.FormatUint(uint64(discord.Invited|discord.CreateThreads|discord.ManageRoles), 10)
	c.Ada.Use(atNine+" thread:true solver_role:puzzlers").Says("Saved.", "Create Public Threads", "Manage Roles", link)
	c.Advance(time.Hour)
	c.wantPosts(1)
	c.Ben.PressOn(c.solve(c.Ben, 1), "Share")
	c.wantShares(c.General, 1)
	c.wantWearers(c.Role)
	c.status().Says("Create Public Threads", "Manage Roles", link)

	c.empower(wire.CreatePublicThreads | wire.ManageRoles)
	c.status().Says("Puzzle #1 has no thread")
	c.Advance(day)
	c.solve(c.Ben, 2)
	c.wantWearers(c.Role, c.Ben)
	c.never(c.status().Shown, "⚠️")
}

func TestAThreadIsNotOpenedInAThread(t *testing.T) {
	c := clubWithExtras(t)
	c.Ada.Use("/setup daily channel:thread time:9am thread:true").Says("can't hold threads", "Nothing was changed.")
	c.Ada.Use("/setup daily channel:thread time:9am").Says("Threads: none")
	c.Advance(time.Hour)
	if posts, asked := c.posts(c.Thread), c.Discord.Requests(http.MethodPost, threadPath); len(posts) != 1 || len(asked) != 0 {
		t.Errorf("%d posts and %d threads asked for, want 1 and 0", len(posts), len(asked))
	}
}

func TestTheRoleIsWornFromSolvingUntilTheNextPost(t *testing.T) {
	c := clubWithExtras(t)
	c.Advance(time.Hour)
	c.solve(c.Ben, 1)
	c.Advance(day - time.Minute)
	c.wantWearers(c.Role, c.Ben)
	c.Advance(time.Minute)
	c.solve(c.Ada, 1) // unranked
	c.solve(c.Cy, 2)
	c.Ada.Use("/setup member member:" + c.Ben.User.String() + " action:hide")
	c.solve(c.Ben, 2)
	c.wantWearers(c.Role, c.Cy)
}

func TestTheRoleComesOffOnErasureOnAChangeAndWhenSwitchedOff(t *testing.T) {
	c := clubWithExtras(t)
	c.Advance(time.Hour)
	c.solve(c.Ben, 1)
	c.solve(c.Cy, 1)
	if export := string(c.Ben.Use("/mydata export").File().Data); !strings.Contains(export, "role "+c.Role.String()) {
		t.Errorf("the export does not name the role:\n%s", export)
	}
	c.Ben.Use("/mydata delete")
	c.Ben.Press("Delete everything")
	c.wantWearers(c.Role, c.Cy)

	other := c.Discord.AddRole(c.Guild, "stars", 0, false)
	c.Discord.EditRole(c.Guild, other, func(r *wire.Role) { r.Position = 1 })
	c.Ada.Use(atNine + " solver_role:stars")
	c.wantWearers(c.Role)
	c.solve(c.Ada, 1)
	c.wantWearers(other, c.Ada)

	c.Ada.PressOn(c.status().Shown, "No solver role")
	c.solve(c.Ben, 1)
	c.wantWearers(other)
}

func TestARoleThatWouldNotComeOffIsTriedAgainUnlessItsWearerIsErased(t *testing.T) {
	c := clubWithExtras(t)
	c.Advance(time.Hour)
	c.solve(c.Ben, 1)
	c.solve(c.Cy, 1)
	c.empower(0)
	c.Advance(day)
	c.Cy.Use("/mydata delete")
	c.Cy.Press("Delete everything")
	var traces int
	c.must(c.SQL().QueryRow(`SELECT (SELECT COUNT(*) FROM sessions WHERE state LIKE $1) + (SELECT COUNT(*) FROM errands)`, "%"+c.Cy.User.String()+"%").Scan(&traces))
	if traces != 0 {
		t.Errorf("%d rows still name an erased member", traces)
	}
	c.empower(wire.ManageRoles)
	c.status().Says("Discord refused my last change")
	c.Advance(day)
	c.wantWearers(c.Role, c.Cy)
}

// unfit are the ways in which the club's role can be unfit, by what Fitch then says.
var unfit = []struct {
	says  string
	spoil func(club)
}{
	{"belongs to an app", func(c club) { c.Discord.EditRole(c.Guild, c.Role, func(r *wire.Role) { r.Managed = true }) }},
	{"moderating", func(c club) { c.Discord.EditRole(c.Guild, c.Role, func(r *wire.Role) { r.Permissions = 1 << 40 }) }},
	{"moderating", func(c club) { c.Discord.OverwriteRole(c.Other, c.Role, wire.ManageMessages, 0) }},
	{"not below my highest role", func(c club) {
		c.Discord.EditRole(c.Guild, c.Role, func(r *wire.Role) { r.Position = 50 })
		top := c.Discord.AddRole(c.Guild, "chair", wire.Administrator, false)
		c.Discord.EditRole(c.Guild, top, func(r *wire.Role) { r.Position = 51 })
		c.Discord.AddMember(c.Guild, c.Ada.User, 0, top)
	}},
}

func TestAnUnfitRoleIsRefusedWhenChosenAndAgainWhenEarned(t *testing.T) {
	for _, way := range unfit {
		t.Run(way.says, func(t *testing.T) {
			c := clubWithExtras(t)
			way.spoil(c)
			c.Ada.Use("/setup daily channel:general time:10am solver_role:puzzlers").Says(way.says, "Nothing was changed.")
			c.Advance(time.Hour)
			c.solve(c.Ben, 1)
			c.status().Says("Nobody gets the role", way.says)
			if c.Advance(day); len(c.Discord.Requests("", rolePath)) != 0 {
				t.Error("Fitch tried to give the role, or to take it off")
			}
		})
	}
}

func TestOnlySomeoneWhoCouldGiveARoleMayChooseIt(t *testing.T) {
	c := clubWithExtras(t)
	dee := c.Join("dee", wire.ManageGuild)
	dee.Use(atNine + " solver_role:puzzlers").Says("Manage Roles")
	dee.PressOn(dee.Use("/setup status").Shown, "No solver role").Says("Manage Roles")
	c.Discord.OverwriteMember(c.General, dee.User, wire.ManageRoles, 0) // in a channel it means Manage Permissions
	dee.Use(atNine + " solver_role:puzzlers").Says("could not give out")

	high := c.Discord.AddRole(c.Guild, "elders", 0, false)
	c.empower(wire.ManageRoles)
	c.Ada.Use(atNine + " solver_role:elders").Says("could not give out") // though she is an administrator
	c.Ada.Use(atNine + " solver_role:" + c.Guild.String()).Says("Everyone has")

	c.Join("eve", wire.ManageGuild|wire.ManageRoles).Use(atNine + " solver_role:elders").Says("Saved.")
	c.Discord.DeleteRole(c.Guild, high)
	c.status().Says("has been deleted")
}

func TestASharedGridReachesTheThread(t *testing.T) {
	c := newClub(t, " puzzles:secret")
	c.empower(wire.CreatePublicThreads)
	c.Ada.Use(atNine + " thread:true")
	c.Advance(time.Hour)
	c.Ben.PressOn(c.solve(c.Ben, 1), "Share")
	c.Cy.In(c.wantThreads(1)).Latest().Says("@ben", "🟩🟩🟩")
	c.Cy.In(c.wantThreads(1)).Press("Try it yourself").Says("Secret shuffles")
}

func TestTheExtrasFitAPhone(t *testing.T) {
	c := clubWithAStreak(t)
	screen := phone.New(t, c.Rig)
	screen.Shoot(c.Cy, "extras-post")
	screen.Fits(c.Cy.Press("Remind me").Shown)
	screen.Shoot(c.Cy, "extras-remind")
	screen.Fits(c.Ada.Use(atNine + " thread:true solver_role:puzzlers").Shown)
	screen.Shoot(c.Ada, "extras-setup")
	c.Advance(untilEvening)
	screen.Fits(c.wantDMs(c.Ben, 1)[0])
	screen.Shoot(c.Ben.InDM(), "extras-dm")
}

func TestSetupAsksDiscordAboutTheSolversRoleOnlyWhenInDoubtAndThenOnce(t *testing.T) {
	c := clubWithExtras(t)
	wantAsked := func(want int) {
		t.Helper()
		if asked := c.Discord.Requests(http.MethodGet, "/guilds/*/channels"); len(asked) != want {
			t.Errorf("the channels were listed %d times, want %d", len(asked), want)
		}
	}
	c.empower(0)
	c.Ada.Use(atNine+" solver_role:puzzlers").Says("Saved.", "Manage Roles")
	wantAsked(0)
	// The gateway tells of this channel, but Fitch cannot list it.
	c.Discord.RevokeBot(c.Other, wire.ViewChannel)
	c.Discord.OverwriteRole(c.Other, c.Role, wire.ManageMessages, 0)
	c.Ada.Use("/setup daily channel:general time:10am solver_role:puzzlers").Says("Saved.")
	wantAsked(1)
}
