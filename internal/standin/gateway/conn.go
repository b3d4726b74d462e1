package gateway

import (
	"bytes"
	"compress/zlib"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opVoiceState     = 4
	opResume         = 6
	opReconnect      = 7
	opRequestMembers = 8
	opInvalidSession = 9
	opHello          = 10
	opACK            = 11
)

type payload struct {
	Op   int     `json:"op"`
	Data any     `json:"d"`
	Seq  *int    `json:"s"`
	Name *string `json:"t"`
}

// conn is one websocket. Writes queue up, so that no sender waits for a slow client.
type conn struct {
	ws       *websocket.Conn
	id       string
	atResume bool
	done     chan struct{}
	wake     chan struct{}

	// Guarded by the server's lock.
	session                  *session
	silent, noACKs, compress bool
	closing, dismissed       bool

	// Used by the writer alone.
	stream *zlib.Writer
	zipped bytes.Buffer

	mu    sync.Mutex
	queue []func() error
	pongs map[string]chan struct{}
}

func newConn(ws *websocket.Conn, r *http.Request) *conn {
	c := &conn{
		ws: ws, id: rand.Text(), atResume: strings.Contains(r.URL.Path, ResumePath),
		done: make(chan struct{}), wake: make(chan struct{}, 1), pongs: map[string]chan struct{}{},
	}
	if r.URL.Query().Get("compress") == "zlib-stream" {
		c.stream = zlib.NewWriter(&c.zipped)
	}
	ws.SetPongHandler(func(id string) error {
		c.mu.Lock()
		defer c.mu.Unlock()
		if pong, ok := c.pongs[id]; ok {
			close(pong)
			delete(c.pongs, id)
		}
		return nil
	})
	// The read loop echoes a close itself, once the session's fate is settled.
	ws.SetCloseHandler(func(int, string) error { return nil })
	go c.writeLoop()
	return c
}

func (c *conn) enqueue(write func() error) {
	c.mu.Lock()
	c.queue = append(c.queue, write)
	c.mu.Unlock()
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *conn) writeLoop() {
	for {
		select {
		case <-c.done:
			return
		case <-c.wake:
		}
		c.mu.Lock()
		batch := c.queue
		c.queue = nil
		c.mu.Unlock()
		for _, write := range batch {
			if write() != nil {
				c.ws.Close()
				return
			}
		}
	}
}

func (c *conn) send(p payload) {
	if c.silent || c.closing {
		return
	}
	// Discord compresses only some payloads; the large ones of the handshake stand for them.
	compress := c.compress && p.Name != nil && (*p.Name == "READY" || *p.Name == "GUILD_CREATE")
	c.enqueue(func() error { return c.write(p, compress) })
}

var compressors = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

func (c *conn) write(p payload, compress bool) error {
	data, err := json.Marshal(p)
	if err != nil {
		return err
	}
	c.zipped.Reset()
	switch {
	case c.stream != nil:
		_, _ = c.stream.Write(data) // A buffer cannot fail.
		_ = c.stream.Flush()
	case compress:
		z := compressors.Get().(*zlib.Writer)
		defer compressors.Put(z)
		z.Reset(&c.zipped)
		_, _ = z.Write(data)
		_ = z.Close()
	default:
		return c.ws.WriteMessage(websocket.TextMessage, data)
	}
	return c.ws.WriteMessage(websocket.BinaryMessage, c.zipped.Bytes())
}

// ping returns a channel that closes when the client has read everything before it.
func (c *conn) ping() <-chan struct{} {
	id, pong := rand.Text(), make(chan struct{})
	c.mu.Lock()
	c.pongs[id] = pong
	c.mu.Unlock()
	c.enqueue(func() error { return c.ws.WriteMessage(websocket.PingMessage, []byte(id)) })
	return pong
}

// detach parts the connection from its session, which can then be resumed.
func (c *conn) detach() {
	if c.session != nil {
		c.session.conn, c.session = nil, nil
	}
}

// hangUp ends the connection after what is queued: with a close frame, or with none for code 0.
func (c *conn) hangUp(code int) {
	c.detach()
	if c.closing {
		return
	}
	c.closing = true
	c.enqueue(func() error {
		if code == 0 {
			return c.ws.Close()
		}
		// Closing at once could reset the socket before the client has read the code.
		time.AfterFunc(time.Second, func() { c.ws.Close() })
		return c.ws.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, closeReasons[code]))
	})
}

const (
	closeUnknownOpcode    = 4001
	closeDecodeError      = 4002
	closeNotAuthenticated = 4003
	closeBadToken         = 4004
	closeIdentifiedTwice  = 4005
	closeBadSequence      = 4007
	closeRateLimited      = 4008
	closeTimedOut         = 4009
	closeBadShard         = 4010
	closeShardingRequired = 4011
	closeBadVersion       = 4012
	closeBadIntents       = 4013
	closePrivileged       = 4014
)

var closeReasons = map[int]string{
	closeUnknownOpcode: "Unknown opcode.", closeDecodeError: "Error while decoding payload.",
	closeNotAuthenticated: "Not authenticated.", closeBadToken: "Authentication failed.",
	closeIdentifiedTwice: "Already authenticated.", closeBadSequence: "Invalid seq.",
	closeRateLimited: "Rate limited.", closeTimedOut: "Session timed out.", closeBadShard: "Invalid shard.",
	closeShardingRequired: "Sharding required.", closeBadVersion: "Invalid API version.",
	closeBadIntents: "Invalid intent(s).", closePrivileged: "Disallowed intent(s).",
}
