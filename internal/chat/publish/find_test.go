package publish

import (
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

func TestEveryNewPostCanBeFoundAgain(t *testing.T) {
	reveal := chat.Control{Action: "reveal"}
	for name, c := range map[string]struct {
		rows []chat.Row
		want chat.Action
	}{
		"with a button": {chat.Rows(reveal.Button("Reveal")), reveal.Action},
		"with a menu":   {[]chat.Row{{Menu: &chat.Menu{}}}, chat.Help},
		"bare":          {nil, chat.Help},
	} {
		rows := marked(c.rows, "MARK", true)
		id := rows[len(rows)-1].Buttons[0].Control.String()
		if control, err := chat.ParseControl(id); !chat.HasMark(id, "MARK") || err != nil || control.Action != c.want {
			t.Errorf("%s: the button is %q, want a marked %q", name, id, c.want)
		}
	}
	if rows := marked(nil, "MARK", false); rows != nil {
		t.Errorf("an edit that removes the buttons was given %v", rows)
	}
}

func TestFindSeesAPostWhateverTheClockSaid(t *testing.T) {
	for name, c := range map[string]struct {
		misset        time.Duration
		before, since int
		absent        bool
	}{
		"alone":                       {},
		"tried by a clock ahead":      {misset: 3 * time.Hour, before: 150, since: 50},
		"tried by a clock behind":     {misset: -3 * time.Hour, before: 150, since: 50},
		"under many pages of chatter": {before: 50, since: 350},
		"just off the newest page":    {since: rest.PageSize},
		"not there, among many":       {since: 350, absent: true},
		"not there, in an empty one":  {absent: true},
	} {
		t.Run(name, func(t *testing.T) {
			must := func(err error) {
				if t.Helper(); err != nil {
					t.Fatal(err)
				}
			}
			server, err := standin.Start(standin.Options{Speedup: 100})
			must(err)
			defer server.Close()
			client, err := rest.New(rest.Options{Token: server.Token(), APIURL: server.APIURL(), Speedup: 100})
			must(err)
			defer client.Close()
			guild, ada := server.AddGuild("Club"), server.AddUser("ada")
			server.AddMember(guild, ada, 0)
			speaker := server.As(ada, server.AddChannel(guild, "games", wire.Text))
			chatter := func(n int) {
				for range n {
					_, err := speaker.Say("chatter")
					must(err)
				}
			}
			pub := New(Options{REST: client, Self: ids.User(server.BotID())})
			game := play.Session{ID: "game", Place: play.Place{Guild: ids.Guild(guild), Channel: ids.Channel(speaker.Channel)}}
			post := play.Post{Session: game.ID, Name: "board", Tried: time.Now().Add(c.misset)}

			chatter(c.before)
			var want ids.Message
			if !c.absent {
				button := discord.Button{Label: "Go", ID: chat.Control{Action: chat.Help, Mark: pub.mark(game.ID, post.Name)}.String()}
				want, err = client.Post(t.Context(), rest.Game, game.Place.Channel, "", discord.Message{Rows: []discord.Row{{Buttons: []discord.Button{button}}}})
				must(err)
			}
			chatter(c.since)
			if got, err := pub.Find(t.Context(), game, post); got != want || err != nil {
				t.Errorf("found %v, %v; want %v", got, err, want)
			}
		})
	}
}
