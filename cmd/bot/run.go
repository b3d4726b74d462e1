package main

import (
	"context"
	"fmt"
	"net"

	"github.com/fitchbot/fitch/bot"
	"github.com/fitchbot/fitch/config"
)

func (p program) serve(ctx context.Context, _ []string) error {
	settings, err := config.Load()
	if err != nil {
		return err
	}
	return bot.Run(ctx, bot.Options{
		Config:     settings,
		Version:    buildVersion(),
		Log:        p.logger(settings.LogLevel),
		Monitoring: p.monitoring,
		Invite:     func(link string) { fmt.Fprintln(p.stdout, "Add Fitch to a server:", link) },
		Ready:      func() { fmt.Fprintln(p.stdout, "Fitch is ready. Try /help in your server.") },
	})
}

func (p program) monitoring(addr net.Addr) {
	fmt.Fprintf(p.stdout, "Health and metrics are at http://%s/healthz and /metrics\n", addr)
}
