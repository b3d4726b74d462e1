package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fitchbot/fitch/internal/play"
)

// Inspection is what a look at a database shows.
type Inspection struct {
	// Name says which database it is, with no password.
	Name string
	// Schema is zero when Fitch has yet to set it up.
	Schema int64
	// Scheduled is each channel for which a session without a seat has a deadline.
	Scheduled []play.Place
}

// Inspect checks that Open would work. It takes no lock, and creates and changes nothing.
func Inspect(ctx context.Context, address string) (Inspection, error) {
	if isPostgres(address) {
		return inspectPostgres(ctx, address)
	}
	found := Inspection{Name: address}
	if err := writable(address); err != nil {
		return found, fmt.Errorf("cannot write to %s; check DATABASE_URL, and who owns the file and its folder: %w", address, err)
	}
	db, err := peekSQLite(address)
	if errors.Is(err, fs.ErrNotExist) {
		return found, nil
	} else if err != nil {
		return found, err
	}
	defer db.Close()
	if found.Schema, err = usableVersion(ctx, db); err != nil || found.Schema == 0 {
		return found, err
	}
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil || verdict != "ok" {
		return found, errors.Join(fmt.Errorf("%s is damaged: restore a backup. %s", address, verdict), err)
	}
	found.Scheduled, err = Reader{&statements{on: db}}.scheduledPlaces()
	return found, err
}

func inspectPostgres(ctx context.Context, address string) (found Inspection, err error) {
	db, on, err := openPostgres(address, usualTiming)
	if err != nil {
		return found, err
	}
	defer db.Close()
	found.Name = on.name
	ctx, cancel := on.limit(ctx)
	defer cancel()
	var setUp, mayCreate bool
	err = db.QueryRowContext(ctx, `SELECT to_regclass('goose_db_version') IS NOT NULL,
		COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE)`).Scan(&setUp, &mayCreate)
	switch {
	case err != nil:
		return found, fmt.Errorf("cannot use %s; check DATABASE_URL, and that the server is running: %w", on.name, err)
	case !setUp && !mayCreate:
		return found, fmt.Errorf("cannot create tables in %s: make the user in DATABASE_URL the database's owner", on.name)
	case !setUp:
		return found, nil
	}
	if found.Schema, err = storedVersion(ctx, db); err != nil || found.Schema == 0 {
		return found, err
	}
	if err := refuseNewer(found.Schema); err != nil {
		return found, err
	}
	found.Scheduled, err = Reader{&statements{on: db, server: on}}.scheduledPlaces()
	return found, err
}

func (r Reader) scheduledPlaces() ([]play.Place, error) {
	scan := func(row scanner) (p play.Place, err error) {
		err = row.Scan(&p.Guild, &p.Channel)
		return p, err
	}
	return all(r, scan, `SELECT DISTINCT guild, channel FROM sessions
		WHERE seat IS NULL AND deadline IS NOT NULL AND channel <> 0 AND guild <> 0 AND guild NOT IN (SELECT guild FROM departures)
		ORDER BY guild, channel`)
}

// writable tries the file, and its folder, where SQLite keeps its log.
func writable(path string) error {
	if file, err := os.OpenFile(path, os.O_RDWR, 0); err == nil {
		_ = file.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return errors.Unwrap(err)
	}
	trial, err := os.CreateTemp(filepath.Dir(path), ".fitch-trial-*")
	if err != nil {
		return errors.Unwrap(err)
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}
