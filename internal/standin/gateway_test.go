package standin_test

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/gateway"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

type frame struct {
	Op, S int
	T     string
	D     json.RawMessage
}

type socket struct {
	*websocket.Conn
	club   *club
	zipped bool
	seq    int
	ready  struct {
		Session string `json:"session_id"`
		Resume  string `json:"resume_gateway_url"`
		Guilds  []struct{ Unavailable bool }
	}
}

func (c *club) gatewayURL() string {
	return decode[struct{ URL string }](c.do("GET", "/gateway", "").body).URL
}

func (c *club) dial(url string) *socket {
	ws, response, err := websocket.DefaultDialer.Dial(url+"/?v=10&encoding=json", nil)
	check(err)
	response.Body.Close()
	c.t.Cleanup(func() { ws.Close() })
	check(ws.SetReadDeadline(time.Now().Add(time.Minute)))
	return &socket{Conn: ws, club: c}
}

func (s *socket) say(format string, args ...any) *socket {
	check(s.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)))
	return s
}

// expect reads the next frame: an event's name, "op N" or "close N".
func (s *socket) expect(want string) frame {
	s.club.t.Helper()
	kind, data, err := s.ReadMessage()
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		equal(s.club.t, "frame", fmt.Sprint("close ", closed.Code), want)
		return frame{}
	}
	check(err)
	if s.zipped = kind == websocket.BinaryMessage; s.zipped {
		data = must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(data)))))
	}
	f := decode[frame](data)
	if f.Op != 0 {
		f.T = fmt.Sprint("op ", f.Op)
	}
	if s.seq = max(s.seq, f.S); f.T == "READY" {
		check(json.Unmarshal(f.D, &s.ready))
	}
	equal(s.club.t, "frame", f.T, want)
	return f
}

func (c *club) identify(fields string) *socket {
	s := c.dial(c.gatewayURL())
	s.expect("op 10")
	return s.say(`{"op":2,"d":{"token":%q,"properties":{"os":"linux","browser":"test","device":"test"},%s}}`, c.Token(), fields)
}

func (c *club) connect(intents int) *socket {
	s := c.identify(fmt.Sprintf(`"intents":%d`, intents))
	s.expect("READY")
	s.expect("GUILD_CREATE")
	return s
}

func (s *socket) resume() *socket {
	next := s.club.dial(s.ready.Resume)
	next.ready, next.seq = s.ready, s.seq
	next.expect("op 10")
	return next.say(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, s.club.Token(), s.ready.Session, s.seq)
}

// isQuiet checks that nothing comes before the answer to a heartbeat.
func (s *socket) isQuiet() {
	s.club.t.Helper()
	s.say(`{"op":1,"d":null}`).expect("op 11")
}

func TestBadHandshakes(t *testing.T) {
	c := parallelClub(t)
	for fields, want := range map[string]string{
		`"intents":1,"token":"wrong"`: "close 4004", `"intents":32769`: "close 4014", `"intents":262144`: "close 4013", `"compress":true`: "close 4013",
		`"intents":1,"shard":[2,2]`: "close 4010", `"intents":`: "close 4002", `"x":"` + strings.Repeat("x", 4096) + `"`: "close 4002",
	} {
		c.identify(fields).expect(want)
	}
	c.connect(1).say(`{"op":2,"d":{}}`).expect("close 4005")
	c.connect(1).say(`{"op":99}`).expect("close 4001")
	for range 2500 {
		c.AddGuild("another")
	}
	c.identify(`"intents":1`).expect("close 4011")
}

func TestEventsFollowIntentsAndShards(t *testing.T) {
	c := parallelClub(t)
	c.AddGuild("second")
	var shards [2]*socket
	for i := range shards {
		equal(t, "ready before the last shard", c.Gateway().Ready(), false)
		shards[i] = c.identify(fmt.Sprintf(`"intents":9217,"compress":true,"shard":[%d,2]`, i))
		shards[i].expect("READY")
		equal(t, "compressed, and guilds", []any{shards[i].zipped, shards[i].ready.Guilds}, "[true [{true}]]")
		shards[i].expect("GUILD_CREATE")
	}
	equal(t, "ready", c.Gateway().Ready(), true)
	home, id := shards[c.guild>>22%2], c.post(hello).message().ID
	c.do("PUT", c.at(id)+"/reactions/🎩/@me", "")
	echo := decode[map[string]any](home.expect("MESSAGE_REACTION_ADD").D)
	equal(t, "echo", []any{echo["user_id"], echo["message_author_id"], echo["member"] != nil}, []any{c.BotID(), c.BotID(), true})
	c.do("DELETE", c.at(id)+"/reactions/🎩/@me", "")
	equal(t, "member on removal", decode[map[string]any](home.expect("MESSAGE_REACTION_REMOVE").D)["member"], nil)
	dm := c.As(c.ada.User, c.DM(c.ada.User))
	check(dm.React(must(dm.Say("hi")), "🎩"))
	shards[0].expect("MESSAGE_REACTION_ADD")
	c.SetOutage(c.guild, true)
	equal(t, "outage", decode[map[string]any](home.expect("GUILD_DELETE").D)["unavailable"], true)
	c.SetOutage(c.guild, false)
	home.expect("GUILD_CREATE")
	c.RemoveBot(c.guild)
	equal(t, "removal", decode[map[string]any](home.expect("GUILD_DELETE").D)["unavailable"], nil)
	check(c.ada.React(id, "🎩"))
	shards[0].isQuiet()
	shards[1].isQuiet()
}

func TestResume(t *testing.T) {
	c := parallelClub(t)
	s := c.connect(513)
	c.Gateway().Inject(gateway.Fault{Action: gateway.Drop})
	s.expect("close 1006")
	c.post(hello)
	s = s.resume()
	equal(t, "sequence of the replay", s.expect("MESSAGE_CREATE").S, 3)
	s.expect("RESUMED")
	hangUp := func(code int) {
		check(s.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")))
		s.expect(fmt.Sprint("close ", code))
	}
	hangUp(4000)
	s = s.resume()
	s.expect("RESUMED")
	hangUp(1000)
	equal(t, "resumable after 1000", string(s.resume().expect("op 9").D), false)
	stats := c.Gateway().Stats()
	equal(t, "stats", []any{stats.Identifies, stats.Resumes, stats.StrayResume, stats.CloseCodes}, "[1 3 0 [4000 1000]]")
	s = c.connect(1)
	s.seq = 99
	s.resume().expect("close 4007")
}

func TestIdentifyLimits(t *testing.T) {
	t.Parallel()
	c := newClub(t, standin.Options{Speedup: 0.01, MaxConcurrency: 2})
	left := func() int {
		return decode[struct {
			Limit struct{ Remaining int } `json:"session_start_limit"`
		}](c.do("GET", "/gateway/bot", "").body).Limit.Remaining
	}
	for shard, want := range []string{"READY", "READY", "op 9"} {
		c.identify(fmt.Sprintf(`"intents":0,"shard":[%d,4]`, shard)).expect(want)
	}
	equal(t, "left", left(), 997)
	c.skipped.Add(int64(24 * time.Hour))
	equal(t, "left next day", left(), 1000)
	c.Gateway().SetIdentifiesLeft(0)
	c.identify(`"intents":0`).expect("close 4004")
	c.do("GET", "/users/@me", "").is(401, 0)
}

func TestGatewayFaults(t *testing.T) {
	c := parallelClub(t)
	g := c.Gateway()
	for _, tt := range []struct {
		fault       gateway.Fault
		frame, then string
	}{
		{gateway.Fault{Action: gateway.Reconnect}, "op 7", "RESUMED"},
		{gateway.Fault{Action: gateway.InvalidResumable}, "op 9", "RESUMED"},
		{gateway.Fault{Action: gateway.InvalidSession}, "op 9", "op 9"},
		{gateway.Fault{Action: gateway.Close, Code: 4000}, "close 4000", "RESUMED"},
		{gateway.Fault{Action: gateway.Close, Code: 4009}, "close 4009", "op 9"},
	} {
		s := c.connect(1)
		g.Inject(tt.fault)
		s.expect(tt.frame)
		s.resume().expect(tt.then)
		tt.fault.Stage, tt.fault.Times = gateway.AfterLogin, 2
		g.Inject(tt.fault)
		c.identify(`"intents":1`).expect(tt.frame)
		c.identify(`"intents":1`).expect(tt.frame)
		tt.fault.Stage, tt.fault.Times = gateway.BeforeHello, gateway.Always
		g.Inject(tt.fault)
		c.dial(c.gatewayURL()).expect(tt.frame)
		c.Heal()
	}
	g.Inject(gateway.Fault{Action: gateway.SendACK, Stage: gateway.AfterLogin})
	s := c.identify(`"intents":512`)
	s.expect("op 11")
	s.expect("READY")

	g.Inject(gateway.Fault{Action: gateway.WithholdACKs})
	s.say(`{"op":1,"d":1}`)
	check(c.Wait(c.ctx, func() bool { return g.Stats().Heartbeats == 1 }))
	c.post(hello)
	s.expect("MESSAGE_CREATE")
	g.Inject(gateway.Fault{Action: gateway.Silence})
	c.post(hello)
	g.Inject(gateway.Fault{Action: gateway.Drop})
	s.expect("close 1006")
	s = s.resume()
	s.expect("MESSAGE_CREATE")
	s.expect("RESUMED")

	g.Refuse(true)
	_, response, _ := websocket.DefaultDialer.Dial(c.gatewayURL()+"?v=10", nil)
	defer response.Body.Close()
	equal(t, "refusal", response.StatusCode, 503)
	g.RevokeToken()
	s.expect("close 4004")
}

func TestScramble(t *testing.T) {
	c := parallelClub(t)
	s := c.connect(513)
	for scramble, want := range map[gateway.Scramble][]string{{Drop: 1}: nil, {Repeat: 1}: {"a", "a", "b", "b"}, {Reorder: 1}: {"b", "a"}} {
		c.Gateway().SetScramble(scramble)
		c.post(`{"content":"a"}`)
		c.post(`{"content":"b"}`)
		for content := range slices.Values(want) {
			equal(t, fmt.Sprint(scramble), decode[wire.Message](s.expect("MESSAGE_CREATE").D).Content, content)
		}
		s.isQuiet()
	}
}

func TestFlushWaitsForTheReader(t *testing.T) {
	c := parallelClub(t)
	s := c.connect(513)
	c.post(hello)
	ctx, cancel := context.WithTimeout(c.ctx, 20*time.Millisecond)
	defer cancel()
	equal(t, "flush with nobody reading", c.Flush(ctx), context.DeadlineExceeded)
	read := make(chan struct{}, 1)
	go func() {
		for _, _, err := s.ReadMessage(); err == nil; _, _, err = s.ReadMessage() {
			read <- struct{}{}
		}
	}()
	check(c.WaitReady(c.ctx))
	equal(t, "events read", len(read), 1)
}
