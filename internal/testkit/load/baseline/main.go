// Baseline is the two bots that Fitch's throughput is measured against. Each answers /assist as
// one would write it straight on discordgo.
//
//	baseline plain API_URL TOKEN   draws the picture afresh, and commits the round to SQLite
//	baseline floor API_URL TOKEN   replies with a ready picture, and stores nothing
package main

import (
	"bytes"
	"database/sql"
	"fmt"
	"image/png"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"

	"github.com/bwmarrin/discordgo"
	_ "modernc.org/sqlite" // registers the driver

	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/tricks/cards"
)

// A dealer opens a round in a channel, and returns its picture.
type dealer func(channel string) ([]byte, error)

var dealers = map[string]func() (dealer, error){"plain": plain, "floor": floor}

func main() {
	if len(os.Args) != 4 || dealers[os.Args[1]] == nil {
		log.Fatal("usage: baseline plain|floor API_URL TOKEN")
	}
	deal, err := dealers[os.Args[1]]()
	if err == nil {
		err = serve(os.Args[2], os.Args[3], deal)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func plain() (dealer, error) {
	db, err := sql.Open("sqlite", "file:plain.db?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // writers queue here, and not in SQLite's sleeping retries
	if _, err := db.Exec(`CREATE TABLE rounds (channel TEXT PRIMARY KEY, hand TEXT NOT NULL)`); err != nil {
		return nil, err
	}
	insert, err := db.Prepare(`INSERT INTO rounds VALUES (?, ?)`) //nolint:sqlclosecheck // it lasts as long as the process
	return func(channel string) ([]byte, error) {
		hand := rand.Perm(52)[:5]
		if _, err := insert.Exec(channel, fmt.Sprint(hand)); err != nil {
			return nil, err
		}
		var file bytes.Buffer
		err := png.Encode(&file, art.RowAfresh(row(hand)...))
		return file.Bytes(), err
	}, err
}

func floor() (dealer, error) {
	ready := art.Row(row(rand.Perm(52)[:5])...).Data
	return func(string) ([]byte, error) { return ready, nil }, nil
}

func row(hand []int) (slots []art.Slot) {
	for _, card := range hand[:4] {
		slots = append(slots, art.Slot{Face: art.Card(cards.Card(card))})
	}
	return append(slots, art.Slot{Face: art.Back()})
}

// serve runs until its input closes, so that it cannot outlive the benchmark.
func serve(apiURL, token string, deal dealer) error {
	standin, err := url.Parse(apiURL)
	if err != nil {
		return err
	}
	s, err := discordgo.New("Bot " + token)
	if err != nil {
		return err
	}
	discordgo.APIVersion = "10"
	s.StateEnabled, s.Identify.Intents = false, discordgo.IntentGuilds
	// The connections are kept as Fitch keeps its own.
	s.Client.Transport = redirect{standin, &http.Transport{MaxIdleConnsPerHost: 64, WriteBufferSize: 32 << 10}}
	s.AddHandler(func(s *discordgo.Session, in *discordgo.InteractionCreate) {
		picture, err := deal(in.ChannelID)
		if err == nil {
			err = s.InteractionRespond(in.Interaction, board(picture))
		}
		if err != nil {
			log.Print(err)
		}
	})
	self, err := s.User("@me")
	if err != nil {
		return err
	}
	if _, err := s.ApplicationCommandCreate(self.ID, "", &discordgo.ApplicationCommand{Name: "assist", Description: "Name the fifth card"}); err != nil {
		return err
	}
	if err := s.Open(); err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, os.Stdin)
	return err
}

func board(picture []byte) *discordgo.InteractionResponse {
	return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseChannelMessageWithSource, Data: &discordgo.InteractionResponseData{
		Embeds: []*discordgo.MessageEmbed{{Title: "Name the hidden card", Image: &discordgo.MessageEmbedImage{URL: "attachment://row.png"}}},
		Files:  []*discordgo.File{{Name: "row.png", ContentType: "image/png", Reader: bytes.NewReader(picture)}},
	}}
}

// redirect sends every request to the stand-in, since discordgo's addresses are fixed as it loads.
type redirect struct {
	to   *url.URL
	next http.RoundTripper
}

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	moved := *request
	moved.Host, moved.URL = r.to.Host, &url.URL{
		Scheme: r.to.Scheme, Host: r.to.Host, Path: r.to.Path + request.URL.Path[len("/api/v9"):], RawQuery: request.URL.RawQuery,
	}
	return r.next.RoundTrip(&moved)
}
