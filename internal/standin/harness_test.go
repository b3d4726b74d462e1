package standin_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// club is a stand-in with one guild, one channel and two members, of whom ada manages the guild.
type club struct {
	*standin.Server
	t        testing.TB
	ctx      context.Context
	skipped  atomic.Int64
	guild    standin.GuildID
	general  standin.ChannelID
	ada, bob standin.Actor
}

func newClub(t testing.TB, options standin.Options) *club {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	c := &club{t: t, ctx: ctx}
	options.Speedup = cmp.Or(options.Speedup, 1e9)
	options.Now = func() time.Time {
		return time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC).Add(time.Duration(c.skipped.Load()))
	}
	c.Server = must(standin.Start(options))
	t.Cleanup(c.Close)
	c.guild = c.AddGuild("club")
	c.general = c.AddChannel(c.guild, "general", wire.Text)
	c.ada, c.bob = c.As(c.AddUser("ada"), c.general), c.As(c.AddUser("bob"), c.general)
	c.AddMember(c.guild, c.ada.User, wire.ManageGuild)
	c.AddMember(c.guild, c.bob.User, 0)
	return c
}

func parallelClub(t *testing.T) *club {
	t.Parallel()
	return newClub(t, standin.Options{})
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// equal compares what values print as.
func equal(t testing.TB, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

type answer struct {
	t      testing.TB
	status int
	header http.Header
	body   []byte
}

func (a answer) is(status, code int) answer {
	a.t.Helper()
	var body struct{ Code int }
	_ = json.Unmarshal(a.body, &body)
	if a.status != status || body.Code != code {
		a.t.Errorf("got %d %s, want status %d and code %d", a.status, a.body, status, code)
	}
	return a
}

func decode[T any](data []byte) (value T) {
	check(json.Unmarshal(data, &value))
	return value
}

func (a answer) message() wire.Message {
	a.t.Helper()
	return decode[wire.Message](a.is(200, 0).body)
}

type file struct{ name, data string }

func (c *club) request(method, path, body string, files ...file) *http.Request {
	kind := "application/json"
	if len(files) > 0 {
		var form bytes.Buffer
		w := multipart.NewWriter(&form)
		check(w.WriteField("payload_json", body))
		for i, f := range files {
			must(io.WriteString(must(w.CreateFormFile(fmt.Sprintf("files[%d]", i), f.name)), f.data))
		}
		check(w.Close())
		kind, body = w.FormDataContentType(), form.String()
	}
	r := must(http.NewRequestWithContext(c.ctx, method, c.APIURL()+path, bytes.NewBufferString(body)))
	r.Header = http.Header{"Authorization": {"Bot " + c.Token()}, "User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {kind}}
	return r
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

func (c *club) try(r *http.Request) (answer, error) {
	response, err := client.Do(r)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return answer{c.t, response.StatusCode, response.Header, body}, err
}

func (c *club) do(method, path, body string, files ...file) answer {
	return must(c.try(c.request(method, path, body, files...)))
}

func messages(in standin.ChannelID) string { return fmt.Sprintf("/channels/%d/messages", in) }

func (c *club) at(id standin.MessageID) string { return messages(c.general) + "/" + id.String() }

func (c *club) post(body string, files ...file) answer {
	return c.do("POST", messages(c.general), body, files...)
}

func (c *club) callback(in *standin.Interaction, body string, files ...file) answer {
	return c.do("POST", fmt.Sprintf("/interactions/%d/%s/callback?with_response=true", in.ID, in.Token), body, files...)
}

func (c *club) hook(in *standin.Interaction) string {
	return fmt.Sprintf("/webhooks/%d/%s", c.BotID(), in.Token)
}

func (c *club) register(commands string) answer {
	return c.do("PUT", fmt.Sprintf("/applications/%d/commands", c.BotID()), commands)
}

const (
	hello    = `{"content":"hello"}`
	buttons  = `[{"type":1,"components":[{"type":2,"style":1,"label":"Go","custom_id":"go"},{"type":2,"style":1,"label":"No","custom_id":"no","disabled":true}]},{"type":1,"components":[{"type":3,"custom_id":"suit","options":[{"label":"Spades","value":"S"}]}]}]`
	modal    = `{"type":9,"data":{"custom_id":"form","title":"Card","components":[{"type":1,"components":[{"type":4,"style":1,"custom_id":"card","label":"Card","max_length":3}]}]}}`
	commands = `[{"name":"deal","description":"d","options":[
		{"type":4,"name":"number","description":"d","min_value":1,"max_value":27,"autocomplete":true},
		{"type":3,"name":"hand","description":"d","max_length":5},
		{"type":4,"name":"deck","description":"d","choices":[{"name":"Small","value":8}]},
		{"type":6,"name":"partner","description":"d"}]},
	{"name":"setup","description":"d","contexts":[0],"default_member_permissions":"32","options":[{"type":1,"name":"daily","description":"d","options":[
		{"type":7,"name":"channel","description":"d","required":true,"channel_types":[0]}]}]},
	{"name":"Decode cards","type":3}]`
)

func (c *club) deal() *standin.Interaction {
	if len(c.Commands(0)) == 0 {
		c.register(commands).is(200, 0)
	}
	return must(c.ada.Slash("deal", nil))
}
