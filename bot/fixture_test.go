package bot_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fitchbot/fitch/bot"
	"github.com/fitchbot/fitch/config"
	"github.com/fitchbot/fitch/internal/base/clock"
	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/store"
	"github.com/fitchbot/fitch/internal/testkit/rig"
	"github.com/fitchbot/fitch/sessions"
)

const howToWrite = "go test ./bot -run WriteFixture -fixture"

// fixture is a schema version, and the database that Fitch left behind in it.
type fixture int

func (f fixture) database() string { return fmt.Sprintf("testdata/schema-%d.db", f) }

func (f fixture) memory() string { return fmt.Sprintf("testdata/schema-%d.json", f) }

// memory is what Discord and the members remembered when a fixture was made. It holds no wording to compare.
type memory struct {
	Now        time.Time           `json:"now"`
	Guild      standin.GuildID     `json:"guild"`
	Scores     map[string][]string `json:"scores"`
	NextPuzzle int                 `json:"nextPuzzle"`
	PuzzleAt   time.Time           `json:"puzzleAt"`
	NightAt    time.Time           `json:"nightAt"`
	Moves      []move              `json:"moves"`
	Messages   []standin.Posted    `json:"messages"`
}

// move is a tap that must still change a game.
type move struct {
	By      standin.UserID    `json:"by"`
	Channel standin.ChannelID `json:"channel"`
	Message standin.MessageID `json:"message"`
	Button  string            `json:"button"`
	Changes play.ID           `json:"changes"`
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func schemaVersion(t *testing.T) int {
	files, err := os.ReadDir("../internal/store/migrations")
	must(t, err)
	return len(files)
}

func eachFixture(t *testing.T, test func(*testing.T, fixture, memory)) {
	for f := fixture(1); int(f) <= schemaVersion(t); f++ {
		t.Run(fmt.Sprint("schema ", f), func(t *testing.T) {
			text, err := os.ReadFile(f.memory())
			if err != nil {
				t.Fatalf("%v; every migration needs a fixture: %s", err, howToWrite)
			}
			var m memory
			must(t, json.Unmarshal(text, &m))
			test(t, f, m)
		})
	}
}

func (f fixture) copy(t *testing.T) string {
	data, err := os.ReadFile(f.database())
	path := filepath.Join(t.TempDir(), "old.db")
	must(t, err, os.WriteFile(path, data, 0o600))
	return path
}

// run starts today's bot on a copy of the fixture, with its messages back in their channels.
func (f fixture) run(t *testing.T, m memory) *rig.Rig { return m.runOn(t, f.copy(t)) }

func (m memory) runOn(t *testing.T, database string) *rig.Rig {
	r := rig.New(t, func(r *rig.Rig) { r.Clock = clock.At(m.Now) })
	if r.Stop(); r.Guild != m.Guild {
		t.Fatal("the rig no longer gives the ids that the fixture was made with")
	}
	for _, posted := range m.Messages {
		r.Discord.Restore(posted)
	}
	r.Config.DatabaseURL = config.Secret(database)
	r.Start()
	return r
}

type row struct {
	id    play.ID
	kind  play.Kind
	state string
	ended bool
}

// rows reads the sessions as they were written, before any migration.
func (f fixture) rows(t *testing.T) (all []row) {
	db, err := sql.Open("sqlite", f.copy(t))
	must(t, err)
	defer db.Close()
	var version fixture
	if must(t, db.QueryRow(`SELECT MAX(version_id) FROM goose_db_version`).Scan(&version)); version != f {
		t.Fatalf("%s has schema %d", f.database(), version)
	}
	rows, err := db.Query(`SELECT id, kind, state, ended FROM sessions`)
	must(t, err)
	defer rows.Close()
	for rows.Next() {
		var r row
		must(t, rows.Scan(&r.id, &r.kind, &r.state, &r.ended))
		all = append(all, r)
	}
	must(t, rows.Err())
	return all
}

func TestFixturesHoldEveryKind(t *testing.T) {
	t.Parallel()
	going, ended := map[play.Kind]bool{}, map[play.Kind]bool{}
	eachFixture(t, func(t *testing.T, f fixture, _ memory) {
		for _, r := range f.rows(t) {
			going[r.kind], ended[r.kind] = going[r.kind] || !r.ended, ended[r.kind] || r.ended
		}
	})
	for _, empty := range bot.Games() {
		_, live := empty().(play.Live)
		if kind := empty().Kind(); !going[kind] && !ended[kind] || live && going[kind] != ended[kind] {
			t.Errorf("no fixture holds a %q, or not both a live and an ended one: play it in TestWriteFixture, then %s", kind, howToWrite)
		}
	}
}

func TestOldStatesAreReadWithoutLoss(t *testing.T) {
	t.Parallel()
	eachFixture(t, func(t *testing.T, f fixture, m memory) {
		db, err := store.Open(t.Context(), f.copy(t))
		must(t, err)
		defer db.Close()
		// It owns no shard, so it wakes and posts nothing.
		engine := sessions.Start(sessions.Options{Store: db, Clock: clock.At(m.Now), Log: slog.Default(), Busy: new(queue.Busy), Games: bot.Games(), Second: time.Second})
		defer engine.Close()
		for _, r := range f.rows(t) {
			s, err := engine.Reader().Session(r.id)
			must(t, err)
			again, err := json.Marshal(s.Game)
			must(t, err)
			now := leaves(t, string(again))
			for path, value := range leaves(t, r.state) {
				if now[path] != value {
					t.Errorf("%s %s: %s was %s, and is %q", r.kind, r.id, path, value, now[path])
				}
			}
			if s.Over != r.ended {
				t.Errorf("%s %s: ended was %v", r.kind, r.id, r.ended)
			}
		}
	})
}

func TestOldPlayersLearnTheirServers(t *testing.T) {
	t.Parallel()
	eachFixture(t, func(t *testing.T, f fixture, m memory) {
		var inServers, wrong int
		must(t, f.run(t, m).SQL().QueryRow(`SELECT COUNT(*) FILTER (WHERE sessions.guild <> 0), COUNT(*) FILTER (WHERE players.guild <> sessions.guild)
			FROM players JOIN sessions ON id = session`).Scan(&inServers, &wrong))
		if inServers == 0 || wrong != 0 {
			t.Errorf("of %d players in servers, %d are indexed under another", inServers, wrong)
		}
	})
}

// leaves is each plain value in some JSON by its path, so that a new field is no difference.
func leaves(t *testing.T, text string) map[string]string {
	found := map[string]string{}
	var walk func(path string, value json.RawMessage)
	walk = func(path string, value json.RawMessage) {
		var fields map[string]json.RawMessage
		var items []json.RawMessage
		switch value[0] {
		case '{':
			must(t, json.Unmarshal(value, &fields))
		case '[':
			must(t, json.Unmarshal(value, &items))
		default:
			found[path] = string(value)
		}
		for name, field := range fields {
			walk(path+"."+name, field)
		}
		for i, item := range items {
			walk(fmt.Sprintf("%s[%d]", path, i), item)
		}
	}
	walk("", json.RawMessage(text))
	return found
}

func storedState(t *testing.T, r *rig.Rig, id play.ID) (state string) {
	must(t, r.SQL().QueryRow(`SELECT state FROM sessions WHERE id = $1`, id).Scan(&state))
	return state
}

func gameOf(button standin.Component) play.ID {
	control, _ := chat.ParseControl(button.CustomID)
	return control.Game
}

func person(r *rig.Rig, who standin.UserID) *rig.Person {
	return map[standin.UserID]*rig.Person{0: r.Ada, r.Ada.User: r.Ada, r.Ben.User: r.Ben, r.Cy.User: r.Cy}[who]
}

func (m memory) makeMoves(t *testing.T, r *rig.Rig) {
	for _, move := range m.Moves {
		p, before := person(r, move.By).In(move.Channel).Forced(), storedState(t, r, move.Changes)
		answer := p.Await(p.Tap(move.Message, move.Button))
		// Time alone changes a game's clocks, so they are no sign of a move.
		if timeless := regexp.MustCompile(`"\d{4}-[^"]+Z"`); timeless.ReplaceAllString(before, "") == timeless.ReplaceAllString(storedState(t, r, move.Changes), "") {
			t.Errorf("%s changed nothing:\n%s", move.Button, answer.Text)
		}
	}
}

func TestOldButtonsStillAct(t *testing.T) {
	t.Parallel()
	eachFixture(t, func(t *testing.T, f fixture, m memory) {
		r := f.run(t, m)
		m.makeMoves(t, r)
		// Of the rest, one of each action must at least be understood, and find its game.
		tapped := map[string]bool{}
		for _, posted := range slices.Backward(m.Messages) {
			p := person(r, posted.For).In(posted.Channel).Forced()
			for _, b := range (standin.Message{Components: posted.Components}).Controls() {
				action := strings.Split(b.CustomID, "|")[1]
				if b.Disabled || b.Options != nil || tapped[action] {
					continue
				}
				tapped[action] = true
				answer := p.Await(p.Tap(posted.ID, b.CustomID))
				if answer.Text == chat.ErrStrangeControl.Error() || answer.Text == chat.ErrLongOver.Error() {
					t.Errorf("%s (%s): %s", b.Label, b.CustomID, answer.Text)
				}
			}
		}
	})
}

var figure = regexp.MustCompile(`<@\d+>|\d+`)

// scoreFigures is the members and numbers in each member's view of each score table.
func scoreFigures(r *rig.Rig) map[string][]string {
	figures := map[string][]string{}
	members := strings.NewReplacer("ada", "<@"+r.Ada.User.String()+">", "ben", "<@"+r.Ben.User.String()+">", "cy", "<@"+r.Cy.User.String()+">")
	for _, p := range []*rig.Person{r.Ada, r.Ben, r.Cy} {
		for _, period := range []string{"season", "month", "all"} {
			_, table, _ := strings.Cut(p.Use("/scores period:"+period).Words(), "\n")
			figures[p.Name+" "+period] = figure.FindAllString(members.Replace(table), -1)
		}
	}
	return figures
}

func TestOldScoresAndSchedulesAreWhole(t *testing.T) {
	t.Parallel()
	eachFixture(t, func(t *testing.T, f fixture, m memory) {
		r := f.run(t, m)
		if now := scoreFigures(r); !maps.EqualFunc(now, m.Scores, slices.Equal) {
			t.Errorf("/scores had\n%v\nand has\n%v", m.Scores, now)
		}
		// dueAt crosses a minute in which exactly one message must be posted.
		dueAt := func(at time.Time) rig.Shown {
			r.Advance(at.Sub(r.Clock.Now()) - 30*time.Second)
			before := len(r.Ada.Public())
			if r.Advance(time.Minute); len(r.Ada.Public()) != before+1 {
				t.Fatalf("%d messages were posted at %v", len(r.Ada.Public())-before, at)
			}
			return r.Ada.Latest()
		}
		dueAt(m.PuzzleAt).Says("@puzzlers", fmt.Sprint("#", m.NextPuzzle), "[Answer]")
		dueAt(m.NightAt).Says("@puzzlers", "[Join]")
	})
}
