package main

import (
	"errors"
	"syscall"
)

// Loopback's segments are 64 kB, forty times a real network's. Once a busy reader's window is
// smaller than one, Linux sends nothing for 200 ms, and every player's wait would include that.
const segmentBytes = 16 << 10

func init() {
	listening.SetMultipathTCP(false) // older kernels refuse the option on such a socket
	listening.Control = func(_, _ string, socket syscall.RawConn) (err error) {
		reached := socket.Control(func(fd uintptr) {
			err = syscall.SetsockoptInt(int(fd), syscall.IPPROTO_TCP, syscall.TCP_MAXSEG, segmentBytes)
		})
		return errors.Join(reached, err)
	}
}
