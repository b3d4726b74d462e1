package gateway

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/edge"
	socket "github.com/fitchbot/fitch/internal/standin/gateway"
)

func TestConnectsByTLSThroughAProxy(t *testing.T) {
	f := setUp(t, standin.Options{})
	front := edge.Start(t, f.discord.APIURL())
	f.dialer.Proxy = http.ProxyURL(front.Proxy)
	s := &supervisor{Gateway: f.Gateway, shard: onlyShard, log: f.log}
	// Like Discord's own, this address has no path.
	connect := func() error { return s.converse(t.Context(), "wss://"+front.Host, func(bool) {}).ended }

	f.dialer.TLSClientConfig = &tls.Config{RootCAs: x509.NewCertPool()}
	if err := connect(); !strings.Contains(err.Error(), "certificate") {
		t.Errorf("with an unknown certificate: %v", err)
	}
	f.dialer.TLSClientConfig = front.Trust()
	f.socket.Inject(socket.Fault{Action: socket.Close, Code: 4000, Stage: socket.AfterReady, Times: 2})
	for range 2 {
		if err := connect(); closeCode(err) != 4000 {
			t.Errorf("ended with %v", err)
		}
	}
	f.expect("ready", "down", "resumed", "down")
	if n := front.Tunnels(); n != 3 {
		t.Errorf("%d of 3 connections went through the proxy", n)
	}
}

func TestAHugeServerIsOneMoreEvent(t *testing.T) {
	if testing.Short() {
		t.Skip("a burst")
	}
	f := setUp(t, standin.Options{})
	f.patience = time.Minute
	f.connect()
	channel := `{"id":"1","topic":"` + strings.Repeat("♠", 1024) + `"},`
	f.dispatch("GUILD_CREATE", `{"id":"7","threads":[`+strings.Repeat(channel, 1500)+`{}]}`)
	f.send(1)
	f.expect("joined 7", "reaction 1")
}

func TestAnACKMayQueueBehindTheServers(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.patience = time.Second
	f.socket.Inject(socket.Fault{Action: socket.WithholdACKs, Stage: socket.AfterLogin})
	f.connect()
	for guild := 1; guild <= 15; guild++ {
		time.Sleep(f.patience / 10)
		f.dispatch("GUILD_CREATE", fmt.Sprintf(`{"id":"%d"}`, guild))
		f.expect("joined")
	}
	f.expect("down", "resumed")
}

func TestAnOutageThatAnswersHeartbeatsCostsOneIdentify(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.socket.Inject(socket.Fault{Action: socket.Stall, Stage: socket.AfterLogin})
	f.start(onlyShard)
	// They come half a patience apart, so the third is later than a silent handshake would last.
	f.until("three heartbeats", func() bool { s := f.socket.Stats(); return s.Heartbeats >= 3 || s.Identifies > 1 })
	if n := f.socket.Stats().Identifies; n != 1 {
		t.Fatalf("spent %d identifies", n)
	}
	f.socket.Inject(socket.Fault{Action: socket.InvalidSession})
	f.expect("ready")
}

func TestHeartbeatsKeepASessionAlive(t *testing.T) {
	f := setUp(t, standin.Options{Heartbeat: time.Second, HeartbeatGrace: time.Second})
	f.connect()
	// Without heartbeats the session would have ended before the fourth.
	f.until("four heartbeats", func() bool { return f.socket.Stats().Heartbeats >= 4 })
	f.send(1)
	f.expect("reaction 1")
}

func TestAPongFollowsTheEventsBeforeItsPing(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.connect()
	for n := 1; n <= 300; n++ {
		f.send(n)
		if err := f.discord.Flush(t.Context()); err != nil || len(f.events) != n {
			t.Fatalf("%d of %d events were handled at the pong (%v)", len(f.events), n, err)
		}
	}
}
