package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of a SQLite database to a new file, while a bot may be using it.
// The target appears whole or not at all, and only its owner can read it.
func Backup(ctx context.Context, source, target string) error {
	if isPostgres(source) {
		return errors.New("this copies SQLite only, and DATABASE_URL names PostgreSQL: use pg_dump")
	}
	if err := vacant(target); err != nil {
		return err
	}
	db, err := peekSQLite(source)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database at %s: run this in Fitch's folder, or set DATABASE_URL", source)
	} else if err != nil {
		return err
	}
	defer db.Close()
	switch version, err := sqliteVersion(ctx, db); {
	case err != nil:
		return fmt.Errorf("database %s: %w", source, err)
	case version == 0:
		return fmt.Errorf("the database %s is empty: run this in Fitch's folder, or set DATABASE_URL", source)
	}

	// SQLite would read a relative name that begins with "file:" as a URL.
	folder, err := filepath.Abs(filepath.Dir(target))
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(folder, ".fitch-backup-*")
	if err != nil {
		return fmt.Errorf("cannot write in %s; name a file in a folder that exists and is writable: %w", folder, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, draft.Name())
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return fmt.Errorf("cannot copy the database, so nothing was written; check the free space in %s: %w", folder, err)
	}
	return publish(draft.Name(), target)
}

// publish names a finished file without replacing another. A link cannot, but some disks have no links.
func publish(draft, target string) error {
	if os.Link(draft, target) == nil {
		return nil
	}
	if err := vacant(target); err != nil {
		return err
	}
	return os.Rename(draft, target)
}

func vacant(target string) error {
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s exists already, and a backup replaces nothing: give the name of a new file", target)
	}
	return nil
}
