package rest

import (
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/edge"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// behindEdge sends the fixture's calls by https, through a proxy.
func (f *fixture) behindEdge() *edge.Edge {
	front := edge.Start(f.t, f.discord.APIURL())
	f.base = "https://" + front.Host + "/api/v10"
	for _, transport := range []*http.Transport{f.light, f.heavy} {
		transport.Proxy, transport.TLSClientConfig = http.ProxyURL(front.Proxy), front.Trust()
	}
	return front
}

func TestCallsByTLSThroughAProxy(t *testing.T) {
	f := setUp(t)
	front := f.behindEdge()
	id := must(f.post(picture("a.png")))
	f.ok(f.Edit(t.Context(), Game, f.channel, id, picture("b.png")))
	f.ok(f.React(t.Context(), f.channel, id, "#\u20e3"))
	if m := f.only(); m.Attachments[0].Filename != "b.png" || len(m.Reactions) != 1 {
		t.Errorf("got %+v", m)
	}
	in, _ := f.slash()
	must(f.RespondAndRecord(t.Context(), in, replyWith(picture("c.png"))))
	if front.Tunnels() == 0 {
		t.Error("the proxy was not used")
	}
}

func TestAFailedTLSHandshakeCannotHaveArrived(t *testing.T) {
	f := setUp(t)
	in, _ := f.slash()
	f.ok(f.Respond(t.Context(), in, replyWith(hello)))
	front := f.behindEdge()
	f.light.TLSClientConfig = &tls.Config{RootCAs: x509.NewCertPool()}
	err := f.FollowUp(t.Context(), in, hello, false)
	if failure(err).Unclear || front.Tunnels() != maxAttempts || !strings.Contains(err.Error(), "certificate") {
		t.Errorf("got %v (unclear: %t) after %d attempts", err, failure(err).Unclear, front.Tunnels())
	}
}

func TestABanStopsEveryChannelAfterOneRequest(t *testing.T) {
	f := setUp(t)
	f.discord.Ban(time.Hour)
	for range 5 {
		if _, err := f.Post(t.Context(), Game, f.addChannel(), "", hello); Refused(err) || failure(err).RetryAfter < 50*time.Minute {
			t.Errorf("got %v", err)
		}
	}
	if n := f.discord.Stats().Requests; n != 1 {
		t.Errorf("%d requests went into the ban", n)
	}
}

func TestTheOldEditQuotaIsNotAskedAgainEarly(t *testing.T) {
	t.Parallel()
	var skipped atomic.Int64
	f := setUpWith(t, standin.Options{Speedup: 0.01, Now: func() time.Time { return time.Now().Add(time.Duration(skipped.Load())) }})
	old := must(f.post(hello))
	skipped.Store(int64(2 * time.Hour))
	for i := range 10 {
		if err := f.Edit(t.Context(), Board, f.channel, old, hello); (err == nil) != (i < 3) || Refused(err) {
			t.Fatalf("edit %d: %v", i+1, err)
		}
	}
	if n := len(f.discord.Requests("PATCH", "")); n != 4 {
		t.Errorf("%d edits were sent, want three and the one that was refused", n)
	}
	f.ok(f.Edit(t.Context(), Board, f.channel, must(f.post(hello)), hello))
}

func TestAVoiceChannelNeedsConnect(t *testing.T) {
	f := setUp(t)
	voice := f.discord.AddChannel(f.guild, "lounge", wire.Voice)
	for _, want := range []discord.Permissions{0, discord.Connect} {
		may, kind, err := f.BotPermissions(t.Context(), ids.Channel(voice), ids.User(f.discord.BotID()))
		if got := may.Missing(kind.ToPost()); err != nil || got != want {
			t.Errorf("lacks %q (%v), want %q", got, err, want)
		}
		f.discord.RevokeBot(voice, wire.Connect)
	}
}
