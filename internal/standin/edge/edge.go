// Package edge puts before a stand-in what loopback otherwise hides: TLS with HTTP/2 on offer,
// and a proxy of the kind that HTTPS_PROXY names.
package edge

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"
)

// Edge serves a stand-in's REST routes by https, and its gateway at the root by wss.
type Edge struct {
	Host string
	// Proxy tunnels to Host and nowhere else.
	Proxy *url.URL

	certificate *x509.Certificate
	tunnels     atomic.Int64
}

// Start listens on loopback until the test ends.
func Start(t testing.TB, apiURL string) *Edge {
	t.Helper()
	behind, err := url.Parse(apiURL)
	if err != nil {
		t.Fatal(err)
	}
	quiet := log.New(io.Discard, "", 0)
	front := httptest.NewUnstartedServer(&httputil.ReverseProxy{ErrorLog: quiet, Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host = behind.Scheme, behind.Host
		if r.In.URL.Path == "/" {
			r.Out.URL.Path = "/gateway"
		}
	}})
	front.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	front.Config.ErrorLog = quiet
	front.StartTLS()
	t.Cleanup(front.Close)

	e := &Edge{Host: front.Listener.Addr().String(), certificate: front.Certificate()}
	proxy := httptest.NewServer(http.HandlerFunc(e.tunnel))
	t.Cleanup(proxy.Close)
	e.Proxy = &url.URL{Scheme: "http", Host: proxy.Listener.Addr().String()}
	return e
}

// Trust is a client's configuration that accepts the edge's certificate.
func (e *Edge) Trust() *tls.Config {
	roots := x509.NewCertPool()
	roots.AddCert(e.certificate)
	return &tls.Config{RootCAs: roots}
}

// Tunnels counts the connections made through the proxy.
func (e *Edge) Tunnels() int { return int(e.tunnels.Load()) }

func (e *Edge) tunnel(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodConnect || r.Host != e.Host {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	far, err := new(net.Dialer).DialContext(r.Context(), "tcp", e.Host)
	if err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	defer far.Close()
	near, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer near.Close()
	e.tunnels.Add(1)
	// A failed write or copy ends the tunnel, which its client sees.
	_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(far, near)
		_ = far.Close()
	}()
	_, _ = io.Copy(near, far)
}
