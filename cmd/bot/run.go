package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"runtime/debug"
	"time"

	"github.com/fitchbot/fitch/bot"
	"github.com/fitchbot/fitch/config"
)

// lastCall keeps a shutdown within five seconds even when the database hangs. Leaving then is as safe as a crash.
const lastCall = 4500 * time.Millisecond

// The collector runs seldom while the heap is small, and as often as it must near memoryLimit.
// With the binary's own pages and SQLite's, that keeps the process to about 100 MB at worst.
const gcPercent, memoryLimit = 400, 54 << 20

func (p program) serve(ctx context.Context, _ []string) error {
	settings, err := config.Load()
	if err != nil {
		return err
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryLimit)
	}
	log := p.logger(settings.LogLevel)
	ended := make(chan error, 1)
	go func() {
		ended <- bot.Run(ctx, bot.Options{
			Config:     settings,
			Version:    buildVersion(),
			Log:        log,
			Monitoring: p.monitoring,
			Invite:     func(link string) { fmt.Fprintln(p.stdout, "Add Fitch to a server:", link) },
			Ready:      func() { fmt.Fprintln(p.stdout, "Fitch is ready. Try /help in your server.") },
		})
	}()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
		log.Info("stopping")
	}
	select {
	case err := <-ended:
		return err
	case <-time.After(lastCall):
		log.Warn("stopped without waiting for the database; the next start picks up what is owed")
		return nil
	}
}

func (p program) monitoring(addr net.Addr) {
	fmt.Fprintf(p.stdout, "Health and metrics are at http://%s/healthz and /metrics\n", addr)
}
