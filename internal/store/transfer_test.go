package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/store/pgtest"
)

// played is a closed SQLite database with a game in it, and an empty PostgreSQL one.
func played(t *testing.T, more ...string) (file, target string, secret [32]byte) {
	t.Helper()
	t.Parallel()
	file, target = filepath.Join(t.TempDir(), "fitch.db"), pgtest.Database(t)
	s := opened(t, file)
	must(t, s.Write(insert(toy("game", shared, due(0)), toy("over", func(r *Row) { r.Over = true }))), s.Write(pay(club, "1", ada, 3)))
	must(t, s.Write(func(tx *Tx) error {
		return errors.Join(tx.Involve("game", club, ada), errOf(tx.Want(play.Post{Session: "game", Name: "board", Until: noon})), tx.execEach(more))
	}), s.Close())
	return file, target, s.Secret()
}

func TestTransferMovesEveryTable(t *testing.T) {
	const unforeseen = `CREATE TABLE a_new_one (session TEXT, player BIGINT, liked BOOLEAN, FOREIGN KEY (session, player) REFERENCES players)`
	file, target, secret := played(t, unforeseen, `INSERT INTO a_new_one SELECT session, player, NULL FROM players`)
	must(t, opened(t, target).Close())
	pgtest.Exec(t, target, unforeseen)

	rows := map[string]int64{}
	for _, c := range got(Transfer(t.Context(), file, target)) {
		if c.Rows > 0 {
			rows[c.Table] = c.Rows
		}
	}
	same(t, rows, map[string]int64{"sessions": 2, "players": 1, "posts": 1, "awards": 1, "totals": 2, "install": 1, "a_new_one": 1})
	before, after := opened(t, file), opened(t, target)
	same(t, after.Secret(), secret)
	same(t, got(after.SessionsOf(ada)), got(before.SessionsOf(ada)))
	same(t, got(after.Session("over")), got(before.Session("over")))
	same(t, got(after.PostsOf("game")), got(before.PostsOf("game")))
	same(t, ledger(after, ada), ledger(before, ada))
}

func TestTransferMovesAllOrNothing(t *testing.T) {
	file, target, _ := played(t, `UPDATE totals SET points = 'many'`)
	says(t, errOf(Transfer(t.Context(), file, target)), "table totals, so nothing was moved")
	same(t, stored(opened(t, target), "game"), false)
}

func TestTransferRefuses(t *testing.T) {
	file, target, _ := played(t)
	refused := func(file, target, why string) {
		t.Helper()
		says(t, errOf(Transfer(t.Context(), file, target)), why)
	}
	refused(file, file, "postgres://")
	refused(file+"x", target, "no such file")
	must(t, os.WriteFile(file+"x", nil, 0o600))
	refused(file+"x", target, "not a database of Fitch's")

	running := opened(t, file)
	refused(file, target, "another Fitch is running on the database")
	must(t, running.Close())

	running = opened(t, target)
	must(t, running.Write(pay(club, "1", ben, 1)))
	refused(file, target, "not empty")
	must(t, errOf(running.Take(outOf(1, 0))))
	refused(file, target, "another Fitch is running on it")
	same(t, stored(running, "game"), false)
}
