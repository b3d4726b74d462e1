package gateway

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatACK   = 11
)

const (
	// eventStub is what discordgo dispatches of an event: a name that it does not know, and the ticket for the rest.
	// Its own decoding fails on new components and panics on null fields, and even passing the data on costs it three copies.
	eventStub = `{"op":0,"s":%d,"t":"HELD","d":null}`

	// idleHello asks discordgo for a heartbeat every 31 years. The link keeps the real ones, since
	// discordgo gives the first no jitter, and deadlocks on an early ACK.
	idleHello = `{"op":10,"d":{"heartbeat_interval":1000000000000}}`

	closeTimeout = 500 * time.Millisecond
	// largestKept is more than any interaction, and less than a large server's GUILD_CREATE.
	largestKept = 64 << 10
)

type frame struct {
	Op       *int           `json:"op"`
	Sequence int64          `json:"s"`
	Type     string         `json:"t"`
	Data     jsontext.Value `json:"d"`
}

// lenient keeps half an emoji in a member's name from costing the event.
var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// link relays one connection between Discord and discordgo. It sees what discordgo hides
// (close codes, op 7, op 9, a missing ACK) and ends the connection with that as the cause.
type link struct {
	remote   *websocket.Conn
	patience time.Duration
	// greeting is sent in place of discordgo's Identify.
	greeting []byte
	resuming bool
	end      context.CancelCauseFunc
	// interval takes the time between heartbeats, from Hello.
	interval chan time.Duration

	// held has each event that discordgo has yet to dispatch, by its ticket.
	held    sync.Map
	tickets int64

	greeted, live atomic.Bool
	sequence      atomic.Int64 // of the last event
	writing       sync.Mutex
	handshake     *time.Timer
	handshakeWait time.Duration

	mu      sync.Mutex
	ackWait time.Duration
	ackDue  *time.Timer // nil unless a heartbeat is unacknowledged
}

// relay carries frames both ways until the link ends and discordgo has handled all that it was given.
func (l *link) relay(pipe net.Conn) {
	defer pipe.Close()
	local, err := accept(pipe)
	if err != nil {
		l.end(fmt.Errorf("connecting discordgo: %w", err))
		return
	}
	var sending sync.WaitGroup
	sending.Go(func() {
		l.end(l.outward(local))
		_ = pipe.Close()
	})
	l.end(l.inward(local))
	// The pipe has no buffer, so this write returns only when the frames before it are dealt with.
	_ = local.WriteControl(websocket.CloseMessage, nil, time.Now().Add(closeTimeout))
	_ = pipe.Close()
	sending.Wait()
}

// inward passes Discord's frames to discordgo.
func (l *link) inward(local *websocket.Conn) error {
	// A pong waits, by a write that discordgo ignores, until the events before its ping are handled.
	pong := l.remote.PingHandler()
	l.remote.SetPingHandler(func(data string) error {
		if err := local.WriteControl(websocket.PongMessage, nil, time.Time{}); err != nil {
			return fmt.Errorf("discordgo hung up: %w", err)
		}
		return pong(data)
	})
	var text bytes.Buffer // serves for one frame after another
	for {
		if text.Cap() > largestKept {
			text = bytes.Buffer{}
		}
		text.Reset()
		_, message, err := l.remote.NextReader()
		if err == nil {
			_, err = text.ReadFrom(message)
		}
		if err != nil {
			return err
		}
		data := text.Bytes()
		f := new(frame)
		if json.Unmarshal(data, f, lenient) != nil || f.Op == nil {
			continue
		}
		switch *f.Op {
		case opReconnect:
			return errAskedToReconnect
		case opInvalidSession:
			if string(f.Data) == "true" {
				return errAskedToReconnect
			}
			return errSessionOver
		case opHello:
			if err := l.hello(f.Data); err != nil {
				return err
			}
			data = []byte(idleHello)
		case opHeartbeatACK:
			l.acknowledged()
			if !l.resuming {
				l.progress()
			}
			continue
		case opDispatch:
			l.note(f)
			l.tickets++
			l.held.Store(l.tickets, f)
			data = fmt.Appendf(data[:0], eventStub, l.tickets)
		case opHeartbeat:
			l.beat()
			continue
		default:
			continue
		}
		if err := local.WriteMessage(websocket.TextMessage, data); err != nil {
			return fmt.Errorf("discordgo hung up: %w", err)
		}
	}
}

func (l *link) note(event *frame) {
	l.sequence.Store(max(l.sequence.Load(), event.Sequence))
	if event.Type == eventGuildCreate || !l.live.Load() {
		l.postponeACK()
	}
	if event.Type == eventReady || event.Type == eventResumed {
		l.live.Store(true)
		l.handshake.Stop()
	}
	l.progress()
}

// progress gives an unfinished handshake more time, for a long replay or an outage.
func (l *link) progress() {
	if !l.live.Load() {
		l.handshake.Reset(l.handshakeWait)
	}
}

// claim gives up the event that a ticket stands for.
func (l *link) claim(ticket int64) *frame {
	event, _ := l.held.LoadAndDelete(ticket)
	return event.(*frame)
}

// outward sends Discord the greeting when discordgo does. It keeps reading
// after the link has ended, since discordgo must never block on the pipe.
func (l *link) outward(local *websocket.Conn) error {
	for {
		_, data, err := local.ReadMessage()
		if err != nil {
			return errors.New("discordgo hung up") // its close code must not pass for Discord's
		}
		var f frame
		if json.Unmarshal(data, &f, lenient) == nil && f.Op != nil && *f.Op == opIdentify {
			l.greeted.Store(true)
			l.send(l.greeting)
		}
	}
}

func (l *link) send(data []byte) {
	l.writing.Lock()
	defer l.writing.Unlock()
	_ = l.remote.SetWriteDeadline(time.Now().Add(l.patience))
	// A failed write does not end the link: the reader may be about to learn the close code.
	// If it is not, the missing answer ends it.
	_ = l.remote.WriteMessage(websocket.TextMessage, data)
}

// hangUp closes Discord's socket, which stops inward.
func (l *link) hangUp(code int) {
	_ = l.remote.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(closeTimeout))
	_ = l.remote.NetConn().SetDeadline(time.Now())
	go l.remote.Close() // closing TLS can take seconds on a dead network
}
