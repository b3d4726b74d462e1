package daily_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fitchbot/fitch/config"
	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
	"github.com/fitchbot/fitch/internal/testkit/rig"
)

func TestAPassing403IsRetried(t *testing.T) {
	for name, fault := range map[string]standin.Fault{"40333": {Status: 403, Code: 40333}, "HTML": {Status: 403, HTML: true}} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, "")
			c.harmedPost(fault)
			c.wantPosts(1)
			c.Discord.Heal()
			c.Advance(time.Minute)
			c.wantPosts(1, 2)
			c.status().Says("Next post", "Last error: none")
		})
	}
}

func TestARefusalThatIsLiftedHealsUnaided(t *testing.T) {
	for name, refuse := range map[string]func(c club, on bool){
		"permission": func(c club, on bool) {
			if c.Discord.GrantBot(c.General, wire.SendMessagesInThreads); on {
				c.Discord.RevokeBot(c.General, wire.SendMessagesInThreads)
			}
		},
		"timed out": func(c club, on bool) {
			if c.Discord.TimeOutBot(c.Guild, 0); on {
				c.Discord.TimeOutBot(c.Guild, 7*day)
			}
		},
		"locked": func(c club, on bool) { c.Discord.SetThread(c.Thread, on, on) },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, "")
			c.Ada.Use("/setup daily channel:" + c.Thread.String() + " time:9am")
			c.Advance(time.Hour)
			c.solve(c.Ben, 1)
			c.Advance(day) // Ben leaves the second for later
			refuse(c, true)
			c.Advance(2 * day)
			c.never(c.status().Says("try again by myself", "Next post", "on Thursday 7 January the post was refused"), "Paused")
			c.Ada.Use("/setup resume").Says("I can't")

			refuse(c, false)
			c.Advance(day)
			posts := c.posts(c.Thread)
			if len(posts) != 3 {
				t.Fatalf("%d posts, want 3", len(posts))
			}
			posts[2].Says("Puzzle #3", "Friday")
			c.never(c.status().Says("Gap: no puzzle was posted from Wednesday 6 January to Thursday 7 January"), "try again")
			c.solve(c.Ben, 3).Says("Streak: 2")
		})
	}
}

func TestResumeTriesARefusedDayAgain(t *testing.T) {
	c := newClub(t, "")
	c.Discord.RevokeBot(c.General, wire.SendMessages)
	c.Advance(2 * time.Hour)
	c.Ada.Use("/setup resume").Says("without Send Messages")
	c.Discord.GrantBot(c.General, wire.SendMessages)
	c.Ada.Use("/setup resume").Says("right now")
	c.wantPosts(1)
}

func TestAPuzzleGoesWithoutARefusedPicture(t *testing.T) {
	c := newClub(t, "")
	c.Discord.LimitUploads(c.Guild, true)
	c.Advance(time.Hour)
	if post := c.wantPosts(1)[0]; len(post.Attachments) != 0 {
		t.Error("the picture got through")
	}
	c.status().Says("Last error: none")
}

func TestAThreadThatTakesNoPostIsRefusedWithTheCure(t *testing.T) {
	c := newClub(t, "")
	private := c.Discord.AddPrivateThread(c.General, "staff", c.Ada.User)
	c.Ada.Use("/setup daily channel:"+private.String()+" time:7am").Says("ention", "Nothing was changed")

	inThread := "/setup daily channel:" + c.Thread.String() + " time:7am"
	c.Discord.SetThread(c.Thread, false, true)
	c.Ada.Use(inThread).Says("locked", "Unlock", "Nothing was changed")
	c.status().Says("09:00")

	c.Discord.SetThread(c.Thread, false, false)
	c.Ada.Use(inThread).Says("Saved")
	c.Ada.Use("/setup pause")
	c.Discord.SetThread(c.Thread, true, true)
	c.Ada.Use("/setup resume").Says("locked", "still paused")
	c.status().Says("Paused")
}

func TestSettingUpAsksDiscordOnlyWhereItMayBeRefused(t *testing.T) {
	c := newClub(t, "")
	asked := func() int { return len(c.Discord.Requests("GET", "/guilds/*/roles")) }
	setUp := "/setup daily channel:" + c.Other.String() + " time:11pm"
	c.Ada.Use(setUp).Says("Saved")
	c.Ada.Use("/gamenight schedule when:friday 7pm").Says("Booked")
	if asked() != 0 {
		t.Errorf("Discord was asked %d times what it had just said", asked())
	}
	c.Discord.RevokeBot(c.Other, wire.SendMessages)
	c.Ada.Use(setUp).Says("without Send Messages", "Nothing was changed")
	c.Ada.In(c.Other).Use("/gamenight schedule when:friday 7pm").Says("without Send Messages")
}

func TestAPauseThatSchema1MadeByItselfIsLifted(t *testing.T) {
	for name, pause := range map[string]struct {
		state string
		// later is how long after the refusal the schedule was last changed.
		later, posts int
	}{
		"a refusal":                 {`"paused":true,"pausedBy":"Discord did not allow it",`, 0, 1},
		"a refusal, then a holiday": {`"paused":true,"pausedBy":"Discord did not allow it",`, 1, 0},
		"a holiday":                 {`"paused":true,`, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, "")
			c.Stop()
			path := filepath.Join(c.Dir, "old.db")
			data, err := os.ReadFile("../../../bot/testdata/schema-1.db")
			c.must(errors.Join(err, os.WriteFile(path, data, 0o600)))
			db, err := sql.Open("sqlite", path)
			c.must(err)
			_, err = db.Exec(`UPDATE sessions SET deadline = NULL, state = '{' || $1 || SUBSTR(state, 2),
				moved_at = $2 + (SELECT MAX(moved_at) FROM sessions WHERE kind = 'puzzle' AND guild <> 0) WHERE kind = 'daily'`, pause.state, pause.later)
			c.must(errors.Join(err, db.Close()))
			c.Config.DatabaseURL = config.Secret(path)
			c.Advance(30*day + 4*time.Hour)
			c.Start()
			if posts := c.posts(c.General); len(posts) != pause.posts {
				t.Errorf("%d posts, want %d", len(posts), pause.posts)
			}
		})
	}
}

func TestARefusedReplyCostsNothing(t *testing.T) {
	c := newClub(t, "")
	c.Advance(time.Hour)
	refused := func(on rig.Shown, label string) {
		t.Helper()
		harm := c.Discord.Inject(standin.Fault{Path: "/interactions/*/*/callback", Status: 404, Code: 10062, Times: standin.Always})
		defer harm.Remove()
		button, _ := on.Button(label)
		if _, err := c.Ben.Tap(on.ID, button.CustomID); err != nil {
			t.Fatal(err)
		}
		if c.Settle(); harm.Hits() == 0 {
			t.Fatal("the fault never struck")
		}
	}
	refused(c.Ben.Use("/puzzle").Shown, "Hint")
	solved := c.solve(c.Ben, 1).Says("no hint", "10 points")
	refused(solved, "Share")
	c.Ben.PressOn(solved, "Share").Says("@ben solved")
}
