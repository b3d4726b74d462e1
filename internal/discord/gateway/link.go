package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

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
	// rawPrefix makes an event's name unknown to discordgo, which then passes it on undecoded.
	// Its own decoding fails on new components and panics on null fields.
	rawPrefix = "raw:"

	maxFrameBytes = 64 << 20
	closeTimeout  = 500 * time.Millisecond
)

type frame struct {
	Op       *int            `json:"op"`
	Sequence int64           `json:"s"`
	Type     string          `json:"t"`
	Data     json.RawMessage `json:"d"`
}

// link relays one connection between Discord and discordgo. It sees what discordgo hides
// (close codes, op 7, op 9, a missing ACK) and ends the connection with that as the cause.
type link struct {
	remote   *websocket.Conn
	patience time.Duration
	// resume, if set, is sent in place of discordgo's Identify.
	resume []byte
	end    context.CancelCauseFunc

	greeted   atomic.Bool
	handshake *time.Timer

	mu      sync.Mutex
	ackWait time.Duration
	ackDue  *time.Timer // nil unless a heartbeat is unacknowledged
}

// dial connects to the gateway at address.
func dial(ctx context.Context, address string, patience time.Duration) (*websocket.Conn, error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, fmt.Errorf("reading the gateway's address: %w", err)
	}
	query := target.Query()
	query.Set("v", "10")
	query.Set("encoding", "json")
	target.RawQuery = query.Encode()

	// The dialer heeds ctx only until the socket is open, not while it waits for the upgrade.
	keep := func() bool { return true }
	defer func() { keep() }()
	dialer := websocket.Dialer{
		Proxy:            http.ProxyFromEnvironment,
		HandshakeTimeout: patience,
		NetDialContext: func(dialing context.Context, network, host string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(dialing, network, host)
			if err == nil {
				keep = context.AfterFunc(ctx, func() { _ = conn.Close() })
			}
			return conn, err
		},
	}
	conn, response, err := dialer.DialContext(ctx, target.String(), nil)
	if err != nil {
		return nil, fmt.Errorf("reaching the gateway: %w", err)
	}
	_ = response.Body.Close()
	conn.SetReadLimit(maxFrameBytes)
	// The default would echo the code, and a 1000 or 1001 from this side ends the session.
	conn.SetCloseHandler(func(int, string) error { return nil })
	return conn, nil
}

func resumeFrame(token string, s session) ([]byte, error) {
	if s.id == "" {
		return nil, nil
	}
	type resume struct {
		Token     string `json:"token"`
		SessionID string `json:"session_id"`
		Sequence  int64  `json:"seq"`
	}
	return json.Marshal(struct {
		Op   int    `json:"op"`
		Data resume `json:"d"`
	}{opResume, resume{token, s.id, s.sequence}})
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
	l.acknowledged()
}

// inward passes Discord's frames to discordgo.
func (l *link) inward(local *websocket.Conn) error {
	// Open reads two frames under the Session's lock, and deadlocks if one is an ACK.
	const framesInOpen = 2
	for passed, live := 0, false; ; {
		_, data, err := l.remote.ReadMessage()
		if err != nil {
			return err
		}
		var f frame
		if json.Unmarshal(data, &f) != nil || f.Op == nil {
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
		case opHeartbeatACK:
			l.acknowledged()
			if passed < framesInOpen {
				continue
			}
		case opDispatch:
			live = live || f.Type == eventReady || f.Type == eventResumed
			if live {
				l.handshake.Stop()
			} else {
				l.handshake.Reset(l.patience) // a long replay is progress
			}
			data = undecoded(f)
		case opHeartbeat:
		default:
			continue
		}
		if err := local.WriteMessage(websocket.TextMessage, data); err != nil {
			return fmt.Errorf("discordgo hung up: %w", err)
		}
		passed++
	}
}

// undecoded is the event as discordgo is given it. Of one that Fitch does not read, only the number counts.
func undecoded(f frame) []byte {
	if readers[f.Type] == nil || f.Data == nil {
		f.Data = json.RawMessage("null")
	}
	if readers[f.Type] == nil {
		f.Type = ""
	}
	return fmt.Appendf(nil, `{"op":0,"s":%d,"t":"%s%s","d":%s}`, f.Sequence, rawPrefix, f.Type, []byte(f.Data))
}

func (l *link) hello(data []byte) error {
	var hello struct {
		Millis int32 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Millis <= 0 { // discordgo's ticker would panic
		return errors.New("Discord's Hello has no heartbeat interval")
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ackWait = min(time.Duration(hello.Millis)*time.Millisecond, l.patience)
	return nil
}

// outward passes discordgo's frames to Discord, all but its close frame. It keeps reading
// after the link has ended, since discordgo must never block on the pipe.
func (l *link) outward(local *websocket.Conn) error {
	for {
		_, data, err := local.ReadMessage()
		if err != nil {
			return errors.New("discordgo hung up") // its close code must not pass for Discord's
		}
		var f frame
		if json.Unmarshal(data, &f) != nil || f.Op == nil {
			continue
		}
		switch *f.Op {
		case opHeartbeat:
			l.expectACK()
		case opIdentify:
			l.greeted.Store(true)
			if l.resume != nil {
				data = l.resume
			}
		}
		_ = l.remote.SetWriteDeadline(time.Now().Add(l.patience))
		// A failed write does not end the link: the reader may be about to learn the close code.
		// If it is not, the missing answer ends it.
		_ = l.remote.WriteMessage(websocket.TextMessage, data)
	}
}

func (l *link) expectACK() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ackDue == nil {
		l.ackDue = time.AfterFunc(l.ackWait, func() { l.end(errMissedACK) })
	}
}

func (l *link) acknowledged() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ackDue != nil {
		l.ackDue.Stop()
		l.ackDue = nil
	}
}

// hangUp closes Discord's socket, which stops inward.
func (l *link) hangUp(code int) {
	_ = l.remote.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(closeTimeout))
	_ = l.remote.NetConn().SetDeadline(time.Now())
	go l.remote.Close() // closing TLS can take seconds on a dead network
}
