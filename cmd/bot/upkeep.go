package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/fitchbot/fitch/bot"
	"github.com/fitchbot/fitch/config"
	"github.com/fitchbot/fitch/internal/monitor"
	"github.com/fitchbot/fitch/internal/store"
)

func (p program) doctor(ctx context.Context, _ []string) error {
	settings, err := config.Load()
	if err != nil {
		return err
	}
	return bot.Doctor(ctx, bot.Options{Config: settings, Version: buildVersion(), Log: slog.New(slog.DiscardHandler)}, p.stdout)
}

func (p program) backup(ctx context.Context, args []string) error {
	target := args[0]
	if target == "" || strings.HasPrefix(target, "-") {
		return usageError("the form is: bot backup FILE, such as bot backup fitch-copy.db")
	}
	settings, err := config.Load()
	if err != nil {
		return err
	}
	if err := store.Backup(ctx, settings.DatabaseURL.Reveal(), target); err != nil {
		return err
	}
	_, err = fmt.Fprintln(p.stdout, "The database is copied to", target)
	return err
}

func (p program) health(ctx context.Context, _ []string) error {
	// HTTP_ADDR is all that it needs, and it may be asking a playground.
	settings, err := config.LoadPlayground()
	if err != nil {
		return err
	}
	if settings.HTTPAddr == "" {
		return errors.New("HTTP_ADDR is not set, so there is no /healthz to ask: set it, such as to 127.0.0.1:9027, and restart Fitch")
	}
	if err := monitor.Ask(ctx, settings.HTTPAddr); err != nil {
		return err
	}
	_, err = fmt.Fprintln(p.stdout, "ok")
	return err
}

func (p program) transfer(ctx context.Context, args []string) error {
	settings, err := config.Load()
	if err != nil {
		return err
	}
	copied, err := store.Transfer(ctx, args[0], settings.DatabaseURL.Reveal())
	if err != nil {
		return err
	}
	for _, c := range copied {
		fmt.Fprintf(p.stdout, "%-12s %9d\n", c.Table, c.Rows)
	}
	_, err = fmt.Fprintf(p.stdout, "Every row of %s is now in PostgreSQL. The file is kept; start Fitch with this DATABASE_URL.\n", args[0])
	return err
}
