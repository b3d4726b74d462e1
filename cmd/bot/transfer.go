package main

import (
	"context"
	"fmt"

	"github.com/fitchbot/fitch/config"
	"github.com/fitchbot/fitch/internal/store"
)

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
