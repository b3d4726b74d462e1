package pgtest

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
)

// Wire is a network between a client and a test's database, which can fail.
type Wire struct {
	// URL reaches the database through the wire.
	URL string

	server   string
	silent   atomic.Bool
	onCommit atomic.Pointer[func()]

	mu    sync.Mutex
	conns []net.Conn
}

// Through lays a wire to a database.
func Through(t testing.TB, database string) *Wire {
	t.Helper()
	address, err := url.Parse(database)
	if err != nil {
		t.Fatal("the database's URL cannot be read")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	w := &Wire{server: address.Host}
	if address.Port() == "" {
		w.server += ":5432"
	}
	address.Host, address.RawQuery = listener.Addr().String(), "sslmode=disable"
	w.URL = address.String()
	go w.accept(listener)
	t.Cleanup(func() {
		_ = listener.Close()
		w.mu.Lock()
		defer w.mu.Unlock()
		for _, conn := range w.conns {
			_ = conn.Close()
		}
	})
	return w
}

// Silence turns the wire into a black hole, or back. A connection that has lost a byte stays dead,
// and neither end is told.
func (w *Wire) Silence(on bool) { w.silent.Store(on) }

// LoseCommitReply calls then once the next COMMIT has succeeded, and cuts the client off before it hears so.
func (w *Wire) LoseCommitReply(then func()) { w.onCommit.Store(&then) }

func (w *Wire) accept(listener net.Listener) {
	for {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial("tcp", w.server)
		if err != nil {
			_ = client.Close()
			continue
		}
		w.mu.Lock()
		w.conns = append(w.conns, client, server)
		w.mu.Unlock()
		dead := new(atomic.Bool)
		go w.carry(client, server, dead)
		go w.carry(server, client, dead)
	}
}

// committed is the CommandComplete message that answers a COMMIT.
var committed = []byte("C\x00\x00\x00\x0bCOMMIT\x00")

func (w *Wire) carry(from, to net.Conn, dead *atomic.Bool) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if w.silent.Load() || dead.Load() {
			dead.Store(true)
			return
		}
		if bytes.Contains(buffer[:n], committed) {
			if then := w.onCommit.Swap(nil); then != nil {
				dead.Store(true)
				(*then)()
				_ = to.Close()
				return
			}
		}
		if _, writeErr := to.Write(buffer[:n]); err != nil || writeErr != nil {
			_ = to.Close()
			return
		}
	}
}
