package rig

import (
	"os"

	"github.com/fitchbot/fitch/config"
	"github.com/fitchbot/fitch/internal/store/pgtest"
)

// OnPostgres gives the bot a PostgreSQL database of its own, or skips the test when there is no server.
func OnPostgres(r *Rig) { r.Config.DatabaseURL = config.Secret(pgtest.Database(r.t)) }

// chooseDatabase is SQLite unless the test says otherwise. FITCH_TEST_RIG=postgres moves every rig.
func (r *Rig) chooseDatabase() {
	switch {
	case r.Config.DatabaseURL != "":
	case os.Getenv("FITCH_TEST_RIG") == "postgres":
		OnPostgres(r)
	default:
		r.Config.DatabaseURL = config.Secret(r.Database())
	}
}
