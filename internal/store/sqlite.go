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
)

// connections is the writer's, the file's keeper and four readers'.
const connections = 6

var writerSettings = []string{
	`PRAGMA cache_size = -2000`,        // KiB: the pages of a whole commit, and the upper levels of every index
	`PRAGMA wal_autocheckpoint = 8000`, // pages; each checkpoint stops the writer for two more syncs
}

// SQLite keeps a database's newest commits in a log beside it, and an index of the log.
const logSuffix, indexSuffix = "-wal", "-shm"

// openSQLite takes a file for this process alone, and makes it if need be.
func openSQLite(ctx context.Context, path string) (*sql.DB, *file, error) {
	lock, err := lockSQLite(path)
	if err != nil {
		return nil, nil, err
	}
	f := &file{path: path, lock: lock, source: sqliteName(path, url.Values{"mode": {"rw"}, "_pragma": {
		"busy_timeout(2000)", // under an interaction's three seconds
		"journal_mode(WAL)",
		"synchronous(FULL)",
		"foreign_keys(ON)",
		"secure_delete(ON)",  // what is erased is overwritten
		"temp_store(MEMORY)", // or each write's savepoint spills its pages to a file
		"cache_size(-256)",   // KiB; a reader's cache is emptied by every commit anyway
	}})}
	db := sql.OpenDB(f)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	if err = prepareSQLite(ctx, path); err == nil {
		err = f.hold(ctx, db)
	}
	if err != nil {
		return nil, nil, errors.Join(fmt.Errorf("database %s: %w", path, explain(path, err)), f.close(db))
	}
	return db, f, nil
}

// lockSQLite keeps out a second bot, which would answer and post everything twice.
func lockSQLite(path string) (*flock.Flock, error) {
	lock := flock.New(followLinks(path) + ".lock")
	err := refuseFolder(path)
	if err == nil {
		_, err = lock.TryLock()
	}
	if err == nil && !lock.Locked() {
		return nil, fmt.Errorf("another Fitch is running on the database %s; stop it first", path)
	}
	if err == nil {
		err = writable(path)
	}
	if err == nil {
		err = finishRestore(followLinks(path))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("database %s: %w", path, explain(path, err)), lock.Unlock())
	}
	return lock, nil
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
	// The link's target may be the very database that is missing.
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if target, err := os.Readlink(path); err == nil && filepath.IsAbs(target) {
			return target
		} else if err == nil {
			return filepath.Join(followLinks(filepath.Dir(path)), target)
		}
	}
	return path
}

func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

// prepareSQLite checks the file, or makes an empty one for its owner alone.
// It must come first: merely opening a file for use rewrites its header.
func prepareSQLite(ctx context.Context, path string) error {
	if target := followLinks(path); hasContent(target+logSuffix) && disownsLog(target) {
		if err := setLogAside(target); err != nil {
			return err
		}
	}
	if !hasContent(path) {
		return createSQLite(ctx, path)
	}
	_, err := examine(ctx, path, quickCheck)
	return err
}

// pageBytes is half of SQLite's usual. A move changes a few bytes in each of many pages, and every one is copied, logged and synced whole.
const pageBytes = 2048

func createSQLite(ctx context.Context, path string) error {
	if err := os.WriteFile(path, nil, 0o600); err != nil { // SQLite gives its side files the same mode
		return err
	}
	db, err := sql.Open("sqlite", sqliteName(path, nil))
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, fmt.Sprintf(`PRAGMA page_size = %d; PRAGMA journal_mode = WAL`, pageBytes))
	return errors.Join(err, db.Close())
}

// disownsLog reports whether a database is missing, empty, or a backup, which keeps no log.
// SQLite would delete a log beside the first two, and mix it into the third.
func disownsLog(path string) bool {
	raw, err := os.Open(path)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	defer raw.Close()
	_, logged, err := readHeader(raw)
	return err == nil && !logged
}

func setLogAside(path string) error {
	_ = os.Remove(path + indexSuffix) // SQLite rebuilds it
	return os.Rename(path+logSuffix, spareName(path+logSuffix, "orphaned"))
}

// Both checks read every page. The full one also compares each index with its table.
const quickCheck, fullCheck = `PRAGMA quick_check(1)`, `PRAGMA integrity_check(1)`

// examine returns the schema of a file that this Fitch can use, and zero for an empty one. It changes nothing.
func examine(ctx context.Context, path, check string) (schema int64, err error) {
	db, err := peekSQLite(path)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	if schema, err = usableVersion(ctx, db); err != nil {
		return 0, err
	}
	var verdict string
	if err = db.QueryRowContext(ctx, check).Scan(&verdict); err == nil && verdict != "ok" {
		err = fmt.Errorf("%w (%q)", errDamaged, verdict)
	}
	return schema, err
}

// peekSQLite opens a file that exists, for reading, and leaves it and its folder as they were.
func peekSQLite(path string) (*sql.DB, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.Size() == 0 { // SQLite would delete any log beside it
		return sql.Open("sqlite", ":memory:")
	}
	// On closing, "rw" would fold a crashed bot's log into the file, and "ro" would leave a new log behind.
	mode := "ro"
	if _, err := os.Stat(followLinks(path) + logSuffix); errors.Is(err, fs.ErrNotExist) {
		mode = "rw"
	}
	return sql.Open("sqlite", sqliteName(path, url.Values{"mode": {mode}, "_pragma": {"busy_timeout(5000)"}}))
}
