package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/fitchbot/fitch/internal/play"
)

// attempt runs a step on the writer's connection, making one if need be.
func (w *writer) attempt(step func() error) error {
	err := w.connect()
	if err == nil {
		err = step()
	}
	if err == nil || errors.Is(err, ErrTaken) && !unreachable(err) {
		w.heard()
		return err
	}
	w.disconnect()
	if w.server != nil {
		w.server.downSince.CompareAndSwap(0, time.Now().UnixNano())
	}
	return err
}

// persist repeats an attempt through a short outage, such as a restart.
func (w *writer) persist(step func() error) error {
	for start := time.Now(); ; {
		if err := w.attempt(step); err == nil || w.closing() || !w.server.waitOut(err, start) {
			return err
		}
	}
}

// heard notes that the connection, and so each lock on it, is alive.
func (w *writer) heard() {
	if w.server != nil {
		w.server.downSince.Store(0)
	}
	if w.term != nil {
		w.term.expiry.Reset(w.server.outage)
	}
}

// ping renews the lease, and finds a broken connection while nothing is being written.
func (w *writer) ping() {
	w.using.Lock()
	defer w.using.Unlock()
	if w.term != nil && w.term.over() == nil {
		_ = w.persist(func() error { return w.tx.exec(`SELECT 1`) }) // the term's expiry reports a lasting failure
	}
}

func (w *writer) connect() (err error) {
	if w.conn != nil {
		return nil
	}
	ctx, cancel := w.server.limit(context.Background())
	defer cancel()
	if w.conn, err = w.db.Conn(ctx); err != nil {
		return err
	}
	w.tx = &Tx{Reader{&statements{on: w.conn, server: w.server, writing: true}}}
	if w.server == nil {
		return w.tx.execEach(writerSettings)
	}
	return w.rejoin()
}

func (w *writer) disconnect() {
	if w.conn != nil {
		w.tx.statements.close()
		discard(w.conn)
		w.conn, w.tx = nil, nil
	}
}

// endWriter ends the connection that holds a writer's lock. A process id would not do:
// a pooler gives the process to another client, or back to this one, once it has freed its locks.
const endWriter = `SELECT pg_terminate_backend(pid, $2) FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1
	AND granted AND (classid::bigint << 32 | objid::bigint) = $1 AND pid <> pg_backend_pid()`

// rejoin readies a new connection to PostgreSQL, and takes the shards back before anything is written on it.
func (w *writer) rejoin() error {
	inMillis := func(d time.Duration) string { return strconv.FormatInt(d.Milliseconds(), 10) }
	err := w.tx.exec(`SELECT set_config('lock_timeout', $1, false),
		set_config('idle_session_timeout', $2, false), set_config('idle_in_transaction_session_timeout', $2, false),
		CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END`,
		inMillis(w.server.rowLock), inMillis(w.server.lease))
	if err != nil {
		return fmt.Errorf("cannot set up the connection, which needs PostgreSQL 14 or later: %w", err)
	}
	// The server may not know that this writer's last connection is dead, and would keep its locks and its transaction.
	gone, err := all(w.tx.Reader, scanValue[bool], endWriter, w.id, w.server.rowLock.Milliseconds())
	if err != nil {
		return err
	}
	if len(gone) > 0 && !gone[0] {
		return fmt.Errorf("%w from the last connection, which is still closing", ErrUnreachable)
	}
	err = w.tx.exec(`SELECT pg_advisory_lock($1)`, w.id)
	if err != nil || w.term == nil || w.term.over() != nil {
		return err
	}
	if err = w.tx.lockShards(w.term.shards); errors.Is(err, ErrTaken) {
		w.term.end(err)
		return nil
	}
	return err
}

// receiptLife is far longer than a writer would go on asking about a commit.
const receiptLife = 24 * time.Hour

// sign leaves a receipt in the transaction, by which its fate can be learned later.
func (w *writer) sign() error {
	w.stamp = max(w.stamp+1, time.Now().UnixMilli())
	return w.tx.exec(`INSERT INTO receipts (writer, stamp) VALUES ($1, $2) ON CONFLICT (writer) DO UPDATE SET stamp = excluded.stamp`,
		w.id, w.stamp)
}

// settle finds out whether a COMMIT that reported failure took effect all the same.
func (w *writer) settle(failure error) error {
	w.disconnect()
	var receipts int
	err := w.persist(func() (err error) {
		receipts, err = one(w.tx.Reader, scanValue[int], `SELECT COUNT(*) FROM receipts WHERE writer = $1 AND stamp = $2`, w.id, w.stamp)
		return err
	})
	switch {
	case err != nil:
		return fmt.Errorf("%w: %w", play.ErrUnsure, failure)
	case receipts == 0:
		return failure
	}
	return nil
}

// discard closes a connection for good, which rolls it back and frees its locks.
func discard(conn *sql.Conn) { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }
