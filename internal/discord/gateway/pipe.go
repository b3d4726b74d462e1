package gateway

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// newSession makes a discordgo Session that can reach nothing but conn, one end of a pipe.
func newSession(conn net.Conn) (*discordgo.Session, error) {
	s, err := discordgo.New("") // the link greets Discord, so the Session needs no token
	if err != nil {
		return nil, err
	}
	s.LogLevel = discordgo.LogError - 1 // its log can hold interactions' tokens
	s.ShouldReconnectOnError, s.StateEnabled, s.Compress, s.SyncEvents = false, false, false, true
	s.Client = &http.Client{Transport: pipeAddress{}}
	s.Dialer = &websocket.Dialer{NetDialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	return s, nil
}

// pipeAddress answers discordgo's question for the gateway's address.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe.invalid"}`))}, nil
}

// accept plays the server's part in the websocket handshake, at the pipe's other end.
func accept(conn net.Conn) (*websocket.Conn, error) {
	buffered := bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))
	request, err := http.ReadRequest(buffered.Reader)
	if err != nil {
		return nil, err
	}
	ws, err := new(websocket.Upgrader).Upgrade(hijacked{conn, buffered}, request, nil)
	if err != nil {
		return nil, err
	}
	// discordgo has stopped reading by the time it closes, so an echo would block.
	ws.SetCloseHandler(func(int, string) error { return nil })
	return ws, nil
}

// hijacked is the http.ResponseWriter that an Upgrader needs.
type hijacked struct {
	net.Conn
	buffered *bufio.ReadWriter
}

func (hijacked) Header() http.Header { return http.Header{} }
func (hijacked) WriteHeader(int)     {}

func (h hijacked) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.Conn, h.buffered, nil }
