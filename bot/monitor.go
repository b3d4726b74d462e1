package bot

import (
	"time"

	"github.com/fitchbot/fitch/bot/internal/router"
)

// serveMonitor opens /healthz and /metrics, if HTTP_ADDR asks for them.
func (b *bot) serveMonitor() (stop func(), err error) {
	if b.Config.HTTPAddr == "" {
		return func() {}, nil
	}
	addr, stop, err := b.monitor.Serve(b.Config.HTTPAddr)
	if err == nil && b.Monitoring != nil {
		b.Monitoring(addr)
	}
	return stop, err
}

func (b *bot) probeDatabase() error {
	err := b.store.Probe()
	if err != nil {
		b.Log.Warn("the database failed a health check", "error", err)
	}
	return err
}

func (b *bot) observe(route string, outcome router.Outcome, took time.Duration) {
	b.monitor.Interaction(route, string(outcome), took)
	b.Log.Debug("interaction", "route", route, "outcome", outcome, "took", took)
}
