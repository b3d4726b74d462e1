package gateway

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/fitchbot/fitch/internal/standin/ratelimit"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

const (
	maxFrame       = 4096
	guildsPerShard = 2500
)

var sendRule = ratelimit.Rule{Bucket: "gateway", Limit: 120, Window: time.Minute}

// session outlives its connections, and keeps recent events for a resume.
type session struct {
	id      string
	shard   Shard
	intents Intents
	conn    *conn
	seq     int
	recent  []payload
	keep    int
	held    *Event // delayed by a Scramble
}

func (s *session) send(e Event) {
	s.seq++
	p := payload{Op: opDispatch, Name: &e.Name, Seq: new(s.seq), Data: e.Data}
	s.recent = append(s.recent[max(len(s.recent)-s.keep+1, 0):], p)
	if s.conn != nil {
		s.conn.send(p)
	}
}

func (s *session) release() {
	if s.held != nil {
		s.send(*s.held)
		s.held = nil
	}
}

func (g *Server) locked(do func()) {
	g.mu.Lock()
	do()
	g.mu.Unlock()
	g.config.Changed()
}

func (g *Server) serve(c *conn, query url.Values) {
	g.locked(func() {
		g.conns[c] = true
		g.stats.Connections++
		// Version 9 is still served, and its gateway is the same.
		if v := query.Get("v"); v != "9" && v != "10" {
			g.reject(c, closeBadVersion)
		} else if !g.strikeAt(BeforeHello, c) {
			c.send(payload{Op: opHello, Data: wire.Object{"heartbeat_interval": g.config.Heartbeat.Milliseconds()}})
		}
	})
	err := g.readLoop(c)
	closed, _ := errors.AsType[*websocket.CloseError](err)
	timeout, _ := errors.AsType[net.Error](err)
	code := 0
	g.locked(func() {
		switch {
		case c.closing:
		case closed != nil && closed.Code != websocket.CloseAbnormalClosure:
			code = closed.Code
			g.stats.CloseCodes = append(g.stats.CloseCodes, code)
			if code == websocket.CloseNormalClosure || code == websocket.CloseGoingAway {
				g.end(c.session)
			}
		case timeout != nil && timeout.Timeout():
			code = closeTimedOut
			g.end(c.session)
		}
		c.detach()
		delete(g.conns, c)
	})
	if code != 0 {
		_ = c.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, closeReasons[code]), time.Now().Add(time.Second))
	}
	c.ws.Close()
	close(c.done)
}

func (g *Server) readLoop(c *conn) error {
	c.ws.SetReadLimit(1 << 20)
	g.expectHeartbeat(c)
	for {
		_, data, err := c.ws.ReadMessage()
		if err != nil {
			return err
		}
		var frame struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		switch {
		case len(data) > maxFrame || json.Unmarshal(data, &frame) != nil:
			g.locked(func() { g.reject(c, closeDecodeError) })
		case frame.Op != opHeartbeat && !g.config.Limiter.Take(sendRule, c.id).Allowed:
			g.locked(func() { g.reject(c, closeRateLimited) })
		case frame.Op == opIdentify:
			g.identify(c, frame.Data)
		default:
			g.locked(func() { g.handle(c, frame.Op, frame.Data) })
		}
	}
}

func (g *Server) expectHeartbeat(c *conn) {
	_ = c.ws.SetReadDeadline(time.Now().Add(g.config.Heartbeat*3/2 + g.config.HeartbeatGrace))
}

func (g *Server) handle(c *conn, op int, data []byte) {
	switch op {
	case opHeartbeat:
		g.stats.Heartbeats++
		g.reviewHeartbeat(data)
		g.expectHeartbeat(c)
		if !c.noACKs {
			c.send(payload{Op: opACK})
		}
	case opResume:
		g.resume(c, data)
	case opPresence, opVoiceState, opRequestMembers:
		if c.session == nil {
			c.hangUp(closeNotAuthenticated)
		}
	default:
		g.reject(c, closeUnknownOpcode)
	}
}

// reject closes a connection for something that a correct client never does.
func (g *Server) reject(c *conn, code int) {
	g.config.Violation("closed with " + strconv.Itoa(code) + ": " + closeReasons[code])
	c.hangUp(code)
}

func (g *Server) end(s *session) {
	if s != nil && s.conn != nil {
		s.conn.detach()
	}
	g.sessions = slices.DeleteFunc(g.sessions, func(other *session) bool { return other == s })
}

// admit reports whether an identify or a resume gets as far as being considered.
func (g *Server) admit(c *conn, token string, decodeErr error) bool {
	switch {
	case c.closing || c.silent:
	case decodeErr != nil:
		g.reject(c, closeDecodeError)
	case c.session != nil:
		g.reject(c, closeIdentifiedTwice)
	case g.revoked || strings.TrimPrefix(token, "Bot ") != g.config.Token:
		c.hangUp(closeBadToken)
	default:
		return !g.strikeAt(AfterLogin, c)
	}
	return false
}

func (g *Server) identify(c *conn, data []byte) {
	login := struct {
		Token    string   `json:"token"`
		Intents  *Intents `json:"intents"`
		Shard    Shard    `json:"shard"`
		Compress bool     `json:"compress"`
	}{Shard: Shard{0, 1}}
	err := json.Unmarshal(data, &login)
	shard, intents, accepted := login.Shard, wire.Or(login.Intents, -1), false
	g.locked(func() {
		g.stats.Identifies++
		g.spendIdentify()
		turn := ratelimit.Rule{Bucket: "identify", Limit: 1, Window: 5 * time.Second}
		switch {
		case !g.admit(c, login.Token, err):
		case shard[0] < 0 || shard[0] >= shard[1]:
			g.reject(c, closeBadShard)
		case intents&^knownIntents != 0:
			g.reject(c, closeBadIntents)
		case intents&privileged != 0:
			g.reject(c, closePrivileged)
		case !g.config.Limiter.Take(turn, strconv.Itoa(shard[0]%g.config.MaxConcurrency)).Allowed:
			c.send(payload{Op: opInvalidSession, Data: false})
		default:
			g.reviewIdentify(data)
			accepted, c.compress = true, login.Compress
		}
	})
	if accepted {
		g.config.Welcome(shard, func(ready wire.Object, guilds []Event) {
			g.locked(func() { g.start(c, &session{shard: shard, intents: intents}, ready, guilds) })
		})
	}
}

func (g *Server) spendIdentify() {
	g.renewBudget()
	if g.budget > 0 {
		g.budget--
	} else if !g.revoked {
		g.config.Violation("identified with no session starts left, so the token was reset")
		g.revoke()
	}
}

func (g *Server) start(c *conn, s *session, ready wire.Object, guilds []Event) {
	if len(guilds) > guildsPerShard {
		c.hangUp(closeShardingRequired)
	}
	if c.closing {
		return
	}
	// A shard's abandoned sessions would otherwise gather events for ever.
	g.sessions = slices.DeleteFunc(g.sessions, func(old *session) bool { return old.conn == nil && old.shard == s.shard })
	s.id, s.conn, s.keep, c.session = c.id+rand.Text()[:6], c, g.config.Replay, s
	g.sessions = append(g.sessions, s)
	ready["v"], ready["session_id"], ready["shard"] = 10, s.id, s.shard
	ready["resume_gateway_url"] = g.config.URL + ResumePath
	s.send(Event{Name: "READY", Data: ready})
	if s.intents&Guilds != 0 {
		for _, guild := range guilds {
			s.send(guild)
		}
	}
	g.strikeAt(AfterReady, c)
}

func (g *Server) resume(c *conn, data []byte) {
	var login struct {
		Token   string `json:"token"`
		Session string `json:"session_id"`
		Seq     int    `json:"seq"`
	}
	err := json.Unmarshal(data, &login)
	g.stats.Resumes++
	if !c.atResume {
		g.stats.StrayResume++
	}
	if !g.admit(c, login.Token, err) {
		return
	}
	i := slices.IndexFunc(g.sessions, func(s *session) bool { return s.id == login.Session })
	if i < 0 || g.sessions[i].seq-login.Seq > len(g.sessions[i].recent) {
		c.send(payload{Op: opInvalidSession, Data: false})
		return
	}
	s := g.sessions[i]
	if login.Seq > s.seq {
		g.end(s)
		c.hangUp(closeBadSequence)
		return
	}
	if s.conn != nil {
		s.conn.hangUp(0)
	}
	s.conn, c.session = c, s
	for _, missed := range s.recent[len(s.recent)-(s.seq-login.Seq):] {
		if *missed.Name != "RESUMED" {
			c.send(missed)
		}
	}
	s.send(Event{Name: "RESUMED", Data: wire.Object{}})
	g.strikeAt(AfterReady, c)
}
