package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"embed"
	"io/fs"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

func migrate(ctx context.Context, db *sql.DB, on *server) error {
	dialect := goose.DialectSQLite3
	if on != nil {
		dialect = goose.DialectPostgres
		// goose's own lock does not cover the creation of its table of versions.
		unlock, err := on.lockSchema(ctx, db)
		if err != nil {
			return err
		}
		defer unlock()
	}
	folder, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, folder)
	if err != nil {
		return err
	}
	stored, err := provider.GetDBVersion(ctx)
	if err != nil {
		return err
	}
	if err := refuseNewer(stored); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// lockSchema waits for any other process's migration. It polls, so that a long wait and a dead server look different.
func (s *server) lockSchema(ctx context.Context, db *sql.DB) (unlock func(), err error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	unlock = func() { discard(conn) }
	for locked := false; ; time.Sleep(s.retry) {
		ctx, cancel := s.limit(ctx)
		err := conn.QueryRowContext(ctx, `SELECT pg_try_advisory_lock($1)`, schemaLock).Scan(&locked)
		cancel()
		if err != nil {
			unlock()
			return nil, err
		}
		if locked {
			return unlock, nil
		}
	}
}

// discard closes a connection for good, which rolls it back and frees its locks.
func discard(conn *sql.Conn) { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }
