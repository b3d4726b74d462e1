package rest

import (
	"net"
	"time"
)

// KeepAlive has the system probe a connection that has been quiet that long, and drop it after as long again.
// Go's own setting takes two and a half minutes over a link that has died silently.
func KeepAlive(quiet time.Duration) net.KeepAliveConfig {
	const probes = 2
	return net.KeepAliveConfig{Enable: true, Idle: quiet, Interval: quiet / probes, Count: probes}
}
