package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // registers the driver
)

// connections is the writer's and four readers'.
const connections = 5

// writerCache holds the pages of a whole commit, and the upper levels of every index.
const writerCache = `PRAGMA cache_size = -2000`

// openSQLite locks the file against a second bot, which would answer and post everything twice.
func openSQLite(path string) (db *sql.DB, unlock func() error, err error) {
	lock := flock.New(followLinks(path) + ".lock")
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, nil, fmt.Errorf("cannot open the database %s; check DATABASE_URL and that its folder is writable: %w", path, err)
	case !locked:
		return nil, nil, fmt.Errorf("another Fitch is running on the database %s; stop it first", path)
	}
	if err := prepareSQLite(path); err != nil {
		_ = lock.Unlock()
		return nil, nil, fmt.Errorf("database %s: %w", path, err)
	}
	settings := url.Values{"_pragma": {
		"busy_timeout(2000)", // under an interaction's three seconds
		"journal_mode(WAL)",
		"synchronous(FULL)",
		"foreign_keys(ON)",
		"secure_delete(ON)",  // what is erased is overwritten
		"temp_store(MEMORY)", // or each write's savepoint spills its pages to a file
		"cache_size(-256)",   // KiB; a reader's cache is emptied by every commit anyway
	}}
	if db, err = sql.Open("sqlite", sqliteName(path, settings)); err != nil {
		_ = lock.Unlock()
		return nil, nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, lock.Unlock, nil
}

func sqliteName(path string, settings url.Values) string {
	name := url.URL{Path: filepath.ToSlash(filepath.Clean(path))}
	return "file:" + name.EscapedPath() + "?" + settings.Encode()
}

// followLinks gives the name beside which SQLite keeps a database's other files.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// prepareSQLite makes a missing file, for its owner alone, or checks one that is there.
// It must come first: merely opening a file for use rewrites its header.
func prepareSQLite(path string) error {
	db, err := peekSQLite(path)
	if errors.Is(err, fs.ErrNotExist) {
		return os.WriteFile(path, nil, 0o600) // SQLite gives its side files the same mode
	} else if err != nil {
		return err
	}
	defer db.Close()
	_, err = usableVersion(context.Background(), db)
	return err
}

// peekSQLite opens a file that exists, for reading, and leaves it and its folder as they were.
func peekSQLite(path string) (*sql.DB, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	// On closing, "rw" would fold a crashed bot's log into the file, and "ro" would leave a new log behind.
	mode := "rw"
	if _, err := os.Stat(followLinks(path) + "-wal"); err == nil {
		mode = "ro"
	}
	return sql.Open("sqlite", sqliteName(path, url.Values{"mode": {mode}, "_pragma": {"busy_timeout(5000)"}}))
}
