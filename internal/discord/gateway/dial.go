package gateway

import (
	"context"
	"fmt"
	"net"
	"net/url"

	"github.com/gorilla/websocket"

	"github.com/fitchbot/fitch/internal/discord/rest"
)

const maxFrameBytes = 64 << 20

// dial connects to the gateway at address.
func (g *Gateway) dial(ctx context.Context, address string) (*websocket.Conn, error) {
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
	dialer := g.dialer
	dialer.HandshakeTimeout = g.patience
	dialer.NetDialContext = func(dialing context.Context, network, host string) (net.Conn, error) {
		conn, err := (&net.Dialer{KeepAliveConfig: rest.KeepAlive(g.patience)}).DialContext(dialing, network, host)
		if err == nil {
			keep = context.AfterFunc(ctx, func() { _ = conn.Close() })
		}
		return conn, err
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
