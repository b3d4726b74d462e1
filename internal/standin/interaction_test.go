package standin_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/openapi"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

func TestWhichCallbackSuitsWhichInteraction(t *testing.T) {
	t.Parallel()
	c := newClub(t, standin.Options{Validate: must(openapi.FromEnv()), ResponseWindow: time.Minute})
	board := c.post(`{"components":` + buttons + `}`).message().ID
	tap := func() *standin.Interaction { return must(c.ada.Tap(board, "go")) }
	submit := func(in *standin.Interaction) *standin.Interaction {
		c.callback(in, modal).is(200, 0)
		return must(c.ada.Submit(in, standin.Args{"card": "7S"}))
	}
	bodies := map[int]string{
		1: `{"type":1}`, 4: `{"type":4,"data":` + hello + `}`, 5: `{"type":5}`, 6: `{"type":6}`,
		7: `{"type":7,"data":` + hello + `}`, 8: `{"type":8,"data":{"choices":[{"name":"7","value":7}]}}`, 9: modal,
	}
	c.deal()
	for _, tt := range []struct {
		name  string
		start func() *standin.Interaction
		suits []int
	}{
		{"command", c.deal, []int{4, 5, 9}},
		{"tap", tap, []int{4, 5, 6, 7, 9}},
		{"autocomplete", func() *standin.Interaction { return must(c.ada.Autocomplete("deal", "number", nil)) }, []int{8}},
		{"modal from a command", func() *standin.Interaction { return submit(c.deal()) }, []int{4, 5}},
		{"modal from a tap", func() *standin.Interaction { return submit(tap()) }, []int{4, 5, 6, 7}},
	} {
		for kind, body := range bodies {
			got := c.callback(tt.start(), body)
			equal(t, fmt.Sprintf("%s accepts %d (%s)", tt.name, kind, got.body), got.status == 200, slices.Contains(tt.suits, kind))
		}
	}
}

func TestOneFirstResponse(t *testing.T) {
	c := parallelClub(t)
	in := c.deal()
	c.do("PATCH", c.hook(in)+"/messages/@original", hello).is(404, 10015)
	c.callback(in, `{"type":4,"data":{}}`).is(400, 50006)
	got := decode[struct {
		Resource struct{ Message wire.Message }
	}](c.callback(in, `{"type":4,"data":`+hello+`}`).is(200, 0).body)
	response := must(in.Wait(c.ctx))
	equal(t, "response", []any{response.Kind, response.Message.ID, response.Message.Command}, []any{4, got.Resource.Message.ID, "/deal"})
	c.callback(in, `{"type":5}`).is(400, 40060)
	in.Redeliver()
	c.callback(in, `{"type":5}`).is(400, 40060)
	equal(t, "violations", len(c.Violations()), 2)
	in = c.deal()
	c.do("POST", fmt.Sprintf("/interactions/%d/%s/callback", in.ID, in.Token), `{"type":5}`).is(204, 0)
}

func TestALateResponseIsRefused(t *testing.T) {
	t.Parallel()
	c := newClub(t, standin.Options{ResponseWindow: 10 * time.Millisecond})
	unwatched, in := c.deal(), c.deal()
	_, err := in.Wait(c.ctx)
	equal(t, "error", err, standin.ErrNoResponse)
	c.callback(in, `{"type":5}`).is(404, 10062)
	c.callback(unwatched, `{"type":5}`).is(404, 10062)
}

func TestEphemeralMessagesAndTheirToken(t *testing.T) {
	c := parallelClub(t)
	in := c.deal()
	original := c.hook(in) + "/messages/@original"
	c.callback(in, `{"type":5,"data":{"flags":64}}`).is(200, 0)
	equal(t, "loading", c.ada.Messages()[0].Loading, true)
	id := c.do("PATCH", original, `{"content":"secret","flags":0,"components":`+buttons+`}`).message().ID
	equal(t, "filled", must(in.WaitFilled(c.ctx)).Message.Content, "secret")
	equal(t, "seen by another", c.bob.Messages(), "[]")
	equal(t, "history", string(c.do("GET", messages(c.general), "").body), "[]")
	c.do("PATCH", c.at(id), hello).is(404, 10008)
	equal(t, "buttons after null", len(c.do("PATCH", original, `{"components":null}`).message().Components), 2)
	equal(t, "buttons after []", len(c.do("PATCH", original, `{"components":[]}`).message().Components), 0)
	check(c.ada.Dismiss(id))
	followUp := c.do("POST", c.hook(in), hello).message().ID
	equal(t, "seen after dismissing", len(c.ada.Messages()), 1)
	c.do("GET", c.hook(in)+"/messages/"+c.post(hello).message().ID.String(), "").is(404, 10008)
	c.skipped.Add(int64(15 * time.Minute))
	c.do("DELETE", c.hook(in)+"/messages/"+followUp.String(), "").is(204, 0)
	c.skipped.Add(int64(time.Second))
	c.do("GET", original, "").is(401, 50027)
}

func TestUsersCanDoOnlyWhatAClientAllows(t *testing.T) {
	c := parallelClub(t)
	private, opened := c.deal(), c.deal()
	c.callback(private, `{"type":4,"data":{"flags":64,"components":`+buttons+`}}`).is(200, 0)
	c.callback(opened, modal).is(200, 0)
	id := must(private.Wait(c.ctx)).Message.ID
	c.AddChannel(c.guild, "lounge", wire.Voice)
	type action func(standin.Actor) (*standin.Interaction, error)
	slash := func(name string, args standin.Args) action {
		return func(a standin.Actor) (*standin.Interaction, error) { return a.Slash(name, args) }
	}
	tap := func(customID string) action {
		return func(a standin.Actor) (*standin.Interaction, error) { return a.Tap(id, customID) }
	}
	general := standin.Args{"channel": "#general"}
	for _, tt := range []struct {
		reason string
		actor  standin.Actor
		act    action
	}{
		{"3 characters", c.ada, func(a standin.Actor) (*standin.Interaction, error) {
			return a.Submit(opened, standin.Args{"card": "10SS"})
		}},
		{"no command", c.ada, slash("juggle", nil)},
		{"permissions", c.bob, slash("setup daily", general)},
		{"not offered", c.As(c.ada.User, c.DM(c.ada.User)), slash("setup daily", general)},
		{"needs a subcommand", c.ada, slash("setup", nil)},
		{"required", c.ada, slash("setup daily", nil)},
		{"kind of channel", c.ada, slash("setup daily", standin.Args{"channel": "lounge"})},
		{"between 1 and 27", c.ada, slash("deal", standin.Args{"number": "28"})},
		{"not a value", c.ada, slash("deal", standin.Args{"number": "1.5"})},
		{"1 to 5 characters", c.ada, slash("deal", standin.Args{"hand": "123456"})},
		{"not a choice", c.ada, slash("deal", standin.Args{"deck": "9"})},
		{"no option", c.ada, slash("deal", standin.Args{"colour": "red"})},
		{"sees no message", c.bob, tap("go")},
		{"disabled", c.ada, tap("no")},
		{"no such control", c.ada, tap("gone")},
		{"not on offer", c.ada, func(a standin.Actor) (*standin.Interaction, error) { return a.Select(id, "suit", "H") }},
	} {
		if _, err := tt.act(tt.actor); !errors.Is(err, standin.ErrImpossible) || !strings.Contains(err.Error(), tt.reason) {
			t.Errorf("got %v, want a refusal with %q", err, tt.reason)
		}
		_, err := tt.act(tt.actor.Forced())
		equal(t, "forcing past "+tt.reason, err, nil)
	}
	equal(t, "reacting to an ephemeral message fails", c.ada.React(id, "🎩") != nil, true)
	equal(t, "commands on offer", []int{len(c.ada.Commands()), len(c.bob.Commands())}, "[3 2]")
}

func TestInteractionPayloads(t *testing.T) {
	c := parallelClub(t)
	c.register(commands).is(200, 0)
	bot := c.connect(9217)
	next := func(_ *standin.Interaction, err error) string {
		check(err)
		return string(bot.expect("INTERACTION_CREATE").D)
	}
	has := func(payload string, parts ...string) {
		t.Helper()
		for _, part := range parts {
			if !strings.Contains(payload, part) {
				t.Errorf("no %s in %s", part, payload)
			}
		}
	}
	has(next(c.ada.Slash("deal", standin.Args{"number": "16", "deck": "Small", "partner": "bob"})),
		`"value":16}`, `"value":8}`, fmt.Sprintf(`"value":"%d"`, c.bob.User), `"users":{"`, `"members":{"`, `"member":{"user":`, `"context":0`)
	has(next(c.ada.Autocomplete("deal", "number", standin.Args{"number": "1"})), `"value":"1","focused":true`)
	has(next(c.ada.MessageCommand("Decode cards", must(c.bob.Say("7S QH")))), `"target_id"`, `"content":"7S QH"`)
	has(next(c.As(c.ada.User, c.DM(c.ada.User)).Slash("deal", nil)), `"app_permissions":"442368"`, `"context":1`, `{"0":"0"}`)
	has(next(c.ada.Select(c.post(`{"components":`+buttons+`}`).message().ID, "suit", "S")), `"data":{"id":5,`, `"values":["S"]`, `"message":{`)
	c.RevokeBot(c.general, wire.ViewChannel)
	bot.expect("CHANNEL_UPDATE")
	has(next(c.ada.Slash("setup daily", standin.Args{"channel": c.general.String()})), `"name":"daily","type":1,"options":[{`, `"app_permissions":"0"}}`)
}

func TestRegisteringKeepsIDs(t *testing.T) {
	t.Parallel()
	c := newClub(t, standin.Options{Validate: must(openapi.FromEnv())})
	first := decode[[]wire.Command](c.register(commands).is(200, 0).body)
	path := fmt.Sprintf("/applications/%d/commands", c.BotID())
	equal(t, "id", decode[wire.Command](c.do("POST", path, `{"name":"deal","description":"new"}`).is(200, 0).body).ID, first[0].ID)
	c.do("POST", path, `{"name":"stop","description":"d"}`).is(201, 0)
	c.register(`[{"name":"Bad","description":"d"}]`).is(400, 50035)
	equal(t, "commands", len(decode[[]wire.Command](c.do("GET", path, "").body)), 4)
	c.do("PUT", "/applications/1/commands", commands).is(403, 20012)
	c.do("PUT", fmt.Sprintf("/applications/%d/guilds/%d/commands", c.BotID(), c.guild), commands).is(200, 0)
	equal(t, "guild commands", len(c.Commands(c.guild)), 3)
}

func TestLoadModeForgets(t *testing.T) {
	if testing.Short() {
		t.Skip("a burst")
	}
	t.Parallel()
	c := newClub(t, standin.Options{Load: true, ResponseWindow: time.Minute})
	first := c.deal()
	c.callback(first, `{"type":4}`, file{"row.png", "pixels"}).is(200, 0)
	picture := must(first.Wait(c.ctx)).Message.Attachments[0]
	equal(t, "size, bytes and log", []int{picture.Size, len(picture.Data), len(c.Requests("", ""))}, "[6 0 0]")
	for range 30_000 {
		must(c.ada.Say("hello"))
		c.deal()
	}
	equal(t, "messages", len(c.ada.Messages()), 30_000)
	c.do("GET", c.hook(first)+"/messages/@original", "").is(401, 50027)
}

// BenchmarkInteraction is a command answered with a 30 KB picture by 32 clients, their own work included.
func BenchmarkInteraction(b *testing.B) {
	c := newClub(b, standin.Options{Load: true})
	c.deal()
	bot, picture := c.connect(9217), file{"row.png", strings.Repeat("x", 30_000)}
	go func() {
		for err := error(nil); err == nil; {
			_, _, err = bot.NextReader()
		}
	}()
	form := c.request("POST", "", `{"type":4,"data":{"embeds":[{"image":{"url":"attachment://row.png"}}],"components":`+buttons+`}}`, picture)
	body := must(io.ReadAll(form.Body))
	b.SetParallelism(16)
	b.ReportAllocs()
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			in := c.deal()
			url := fmt.Sprintf("%s/interactions/%d/%s/callback?with_response=true", c.APIURL(), in.ID, in.Token)
			r := must(http.NewRequest(http.MethodPost, url, bytes.NewReader(body)))
			r.Header = form.Header
			must(c.try(r))
			must(in.Wait(c.ctx))
		}
	})
	b.StopTimer()
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-kept")
}
