//go:build unix

package store

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"testing"
)

// crashed is what kill -9 leaves of inUse: both sessions are in the log alone.
func crashed(t *testing.T) (path, backup string) {
	t.Helper()
	_, live, backup := inUse(t)
	path = filepath.Join(t.TempDir(), "fitch.db")
	must(t, copyOver(live, path), copyOver(live+logSuffix, path+logSuffix))
	return path, backup
}

// spoil overwrites a table's first page, which opening the file does not read.
func spoil(t *testing.T, path string) {
	t.Helper()
	db := got(peekSQLite(path))
	page := got(one(Reader{&statements{on: db}}, scanValue[int], `SELECT rootpage FROM sqlite_schema WHERE name = 'totals'`))
	must(t, db.Close())
	data := got(os.ReadFile(path))
	copy(data[(page-1)*pageBytes:], bytes.Repeat([]byte{0xff}, pageBytes))
	must(t, os.WriteFile(path, data, 0o600))
}

func TestARestoreKeepsTheOldDatabaseWhole(t *testing.T) {
	t.Parallel()
	path, backup := crashed(t)
	original := got(os.ReadFile(backup))
	first := got(Restore(t.Context(), backup, path))
	same(t, got(filepath.Glob(first+"*")), []string{first})
	same(t, holding(t, path), "early")
	same(t, got(os.ReadFile(backup)), original)

	second := got(Restore(t.Context(), first, path))
	same(t, []string{holding(t, path), holding(t, first), holding(t, second)}, []string{"early late", "early late", "early"})
}

func TestADamagedDatabaseIsRefusedAndCanBeRestoredOver(t *testing.T) {
	t.Parallel()
	path, backup := crashed(t)
	spoil(t, path)
	damaged, log := got(os.ReadFile(path)), got(os.ReadFile(path+logSuffix))
	is(t, errOf(Open(t.Context(), path)), errDamaged)
	is(t, Backup(t.Context(), path, path+".copy"), errDamaged)
	kept := got(Restore(t.Context(), backup, path))
	same(t, bytes.Equal(got(os.ReadFile(kept)), damaged) && bytes.Equal(got(os.ReadFile(kept+logSuffix)), log), true)
	same(t, holding(t, path), "early")
}

func TestARestoreNeedsNoDatabase(t *testing.T) {
	t.Parallel()
	path, backup := crashed(t)
	must(t, os.Remove(path))
	same(t, hasContent(got(Restore(t.Context(), backup, path))), true) // the log
	same(t, holding(t, path), "early")
	must(t, os.Remove(path))
	same(t, got(Restore(t.Context(), backup, path)), "")
	same(t, holding(t, path), "early")
}

func TestARestoreFollowsALinkToAMissingDatabase(t *testing.T) {
	t.Parallel()
	_, _, backup := inUse(t)
	folder := t.TempDir()
	must(t, os.Symlink("real.db", folder+"/link.db"), errOf(Restore(t.Context(), backup, folder+"/link.db")))
	same(t, holding(t, folder+"/real.db"), "early")
}

func TestABadBackupReplacesNothing(t *testing.T) {
	t.Parallel()
	path, good := crashed(t)
	alter := func(statement string) func(string) {
		return func(backup string) {
			db := got(sql.Open("sqlite", backup))
			must(t, errOf(db.Exec(statement)), db.Close())
		}
	}
	for want, harm := range map[string]func(backup string){
		"is damaged":               func(backup string) { spoil(t, backup) },
		"damaged, or":              func(backup string) { must(t, os.Truncate(backup, 3*4096)) },
		"is not a SQLite database": func(backup string) { must(t, os.WriteFile(backup, []byte("my diary"), 0o600)) },
		"is empty":                 func(backup string) { must(t, os.Truncate(backup, 0)) },
		"cannot find":              func(backup string) { must(t, os.Remove(backup)) },
		"is a directory":           func(backup string) { must(t, os.Remove(backup), os.Mkdir(backup, 0o700)) },
		"the database itself":      func(backup string) { must(t, os.Remove(backup), os.Symlink(path, backup)) },
		"another program":          alter(`DROP TABLE install`),
		"newer Fitch":              alter(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`),
	} {
		backup := filepath.Join(t.TempDir(), "backup.db")
		must(t, copyOver(good, backup))
		harm(backup)
		says(t, errOf(Restore(t.Context(), backup, path)), want)
	}
	same(t, got(filepath.Glob(path+"*")), []string{path, path + logSuffix})
	same(t, holding(t, path), "early late")
}

func TestARestoreThatIsCutShortLeavesOneDatabaseOrTheOther(t *testing.T) {
	t.Parallel()
	for done, want := range []string{"early late", "early", "early"} {
		path, backup := crashed(t)
		kept := got(keep(t.Context(), path))
		if done >= 1 {
			must(t, snapshotOf(t.Context(), backup, path+readySuffix))
		}
		if done >= 2 {
			must(t, os.Remove(path+logSuffix))
		}
		same(t, []string{holding(t, path), holding(t, kept)}, []string{want, "early late"})
	}
}
