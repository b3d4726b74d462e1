// Package monitor tells an operator how Fitch is doing, at /healthz and /metrics.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Monitor is safe for concurrent use. A new one is unhealthy until it has a database and its shards.
type Monitor struct {
	*Metrics
	health health
}

// New makes a Monitor. jobs counts the work that is waiting or running.
func New(version string, jobs func() int) *Monitor {
	return &Monitor{Metrics: newMetrics(version, jobs)}
}

// Serve answers on addr until stop is called, and returns the address that it bound.
func (m *Monitor) Serve(addr string) (bound net.Addr, stop func(), err error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot serve health and metrics; set HTTP_ADDR to a free address, or unset it: %w", err)
	}
	pages := http.NewServeMux()
	pages.HandleFunc("GET /healthz", m.serveHealth)
	pages.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	server := &http.Server{Handler: pages, ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute}
	go func() { _ = server.Serve(listener) }() // it ends only at stop
	return listener.Addr(), func() { _ = server.Close() }, nil
}

// Ask returns nil if the Fitch that serves on addr is healthy, and otherwise what is wrong.
func Ask(ctx context.Context, addr string) error {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", nil)
	if err != nil {
		return err
	}
	// Its own transport, because a proxy that is set for Discord cannot reach this machine.
	client := http.Client{Timeout: 2 * probeTimeout, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("no Fitch answers at HTTP_ADDR; see that it is running with the same setting: %w", err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, 4096))
	switch text := strings.TrimSpace(string(body)); {
	case err != nil:
		return err
	case response.StatusCode == http.StatusServiceUnavailable:
		return errors.New(text)
	case response.StatusCode != http.StatusOK || text != healthy:
		return fmt.Errorf("what answers at HTTP_ADDR is not Fitch (HTTP %d)", response.StatusCode)
	}
	return nil
}
