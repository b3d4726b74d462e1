package gateway

import (
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sys/unix"

	"github.com/fitchbot/fitch/internal/standin"
)

// deafen makes a socket drop every packet, as a router does that has forgotten the connection.
func deafen(conn net.Conn) error {
	raw, err := conn.(*net.TCPConn).SyscallConn()
	if err != nil {
		return err
	}
	dropAll := unix.SockFprog{Len: 1, Filter: &unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K}}
	var refused error
	err = raw.Control(func(fd uintptr) {
		refused = unix.SetsockoptSockFprog(int(fd), unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, &dropAll)
	})
	return errors.Join(err, refused)
}

func TestALinkThatDiesBetweenHeartbeatsIsNoticed(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.patience = time.Second
	accepted := make(chan *websocket.Conn, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			accepted <- conn
		}
	}))
	defer server.Close()
	conn, err := f.dial(t.Context(), strings.Replace(server.URL, "http", "ws", 1))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	far := <-accepted
	defer far.Close()
	if err := deafen(far.NetConn()); err != nil {
		t.Skip("this system has no socket filters:", err)
	}

	const nextHeartbeat = 41 * time.Second
	if err := conn.NetConn().SetReadDeadline(time.Now().Add(nextHeartbeat)); err != nil {
		t.Fatal(err)
	}
	if _, err := conn.NetConn().Read(make([]byte, 1)); !errors.Is(err, syscall.ETIMEDOUT) {
		t.Errorf("the read ended with %v, and not because the system gave the link up", err)
	}
}
