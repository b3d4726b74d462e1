package store

import (
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/play"
)

const (
	// mostPerCommit keeps the first write of a burst from waiting on all the rest.
	mostPerCommit = 64
	mostWaiting   = 8192
	// A commit costs as much as several writes. So while they come in company, fewer than fewForCommit linger for more.
	fewForCommit = 24
	linger       = time.Millisecond

	beginSQLite   = `BEGIN IMMEDIATE`
	beginPostgres = `BEGIN ISOLATION LEVEL READ COMMITTED`
)

// ErrCommit marks a failure of the database, and not of the write that was given to it.
var ErrCommit = errors.New("cannot commit")

var (
	errClosed     = fmt.Errorf("%w: the database is closed", ErrCommit)
	errOverloaded = fmt.Errorf("%w: too many writes are waiting", ErrCommit)
)

// Tx is one write's view of the database.
type Tx struct{ Reader }

type write struct {
	run  func(*Tx) error
	done chan error
	err  error
}

// writer owns the one connection that writes.
type writer struct {
	db      *sql.DB
	server  *server
	file    *file
	waiting chan *write
	stopped chan struct{}

	// using guards the connection and what goes with it.
	using sync.Mutex
	conn  *sql.Conn
	tx    *Tx
	// These are for PostgreSQL: the shards, and the last receipt.
	term      *term
	id, stamp int64

	mu     sync.RWMutex
	closed bool
}

func startWriter(db *sql.DB, on *server, f *file) *writer {
	w := &writer{db: db, server: on, file: f, id: rand.Int64(), waiting: make(chan *write, mostWaiting), stopped: make(chan struct{})}
	go w.run()
	return w
}

func (w *writer) submit(run func(*Tx) error) <-chan error {
	job := &write{run: run, done: make(chan error, 1)}
	w.mu.RLock()
	defer w.mu.RUnlock()
	if w.closed {
		job.done <- errClosed
		return job.done
	}
	select {
	case w.waiting <- job:
	default:
		job.done <- errOverloaded
	}
	return job.done
}

func (w *writer) stop() {
	w.mu.Lock()
	if !w.closed {
		w.closed = true
		close(w.waiting)
	}
	w.mu.Unlock()
	<-w.stopped
}

func (w *writer) closing() bool {
	w.mu.RLock()
	defer w.mu.RUnlock()
	return w.closed
}

func (w *writer) run() {
	defer close(w.stopped)
	var pings <-chan time.Time
	if w.server != nil {
		pings = time.Tick(w.server.ping)
	}
	for served := 0; ; {
		select {
		case <-pings:
			w.ping()
		case first, open := <-w.waiting:
			if !open {
				w.using.Lock()
				defer w.using.Unlock()
				w.disconnect()
				return
			}
			if served > 1 && len(w.waiting) < fewForCommit {
				time.Sleep(linger)
			}
			served = w.serve(first)
		}
	}
}

// serve commits a write together with those that wait behind it, and counts them.
func (w *writer) serve(first *write) int {
	w.using.Lock()
	defer w.using.Unlock()
	batch := []*write{first}
	for len(batch) < mostPerCommit && len(w.waiting) > 0 {
		batch = append(batch, <-w.waiting)
	}
	err := w.commit(batch)
	if err != nil {
		// The connection is in no known state, and closing it rolls back.
		w.disconnect()
		err = w.file.explain(err)
	}
	for _, job := range batch {
		if err != nil {
			// Even a refusal is void: it may rest on an earlier write that is now undone.
			job.err = fmt.Errorf("%w: %w", ErrCommit, err)
		}
		job.done <- job.err
	}
	return len(batch)
}

// commit never runs a write twice, so a rule need not be fit for that.
func (w *writer) commit(batch []*write) error {
	if err := w.term.over(); err != nil {
		return err
	}
	if err := w.persist(w.begin); err != nil {
		return err
	}
	if err := w.term.over(); err != nil { // reconnecting may have found the shards taken
		return err
	}
	for _, job := range batch {
		if err := w.apply(job); err != nil {
			// The write's own error goes in as text: a refusal is not for the others to see.
			return fmt.Errorf("%w (after: %v)", err, job.err) //nolint:errorlint // as above
		}
		w.heard()
	}
	err := w.tx.exec(`COMMIT`)
	switch {
	case err != nil && w.server != nil:
		return w.settle(err)
	case err != nil || w.file == nil:
		return err
	}
	if err := w.file.check(); err != nil {
		return fmt.Errorf("%w: %w", play.ErrUnsure, err)
	}
	w.file.committed()
	return nil
}

func (w *writer) begin() error {
	if w.server == nil {
		if err := w.file.check(); err != nil {
			return err
		}
		if err := w.file.reseal(w.conn); err != nil {
			return err
		}
		return w.tx.exec(beginSQLite)
	}
	if err := w.tx.exec(beginPostgres); err != nil {
		return err
	}
	return w.sign()
}

// apply runs one write inside a savepoint, so that its failure costs the others nothing.
func (w *writer) apply(job *write) error {
	if err := w.tx.exec(`SAVEPOINT one`); err != nil {
		return err
	}
	w.tx.statements.failure = nil
	job.err = queue.Safely(func() error { return job.run(w.tx) })
	// A failed statement voids its write even if the write carried on, since PostgreSQL does not.
	switch failure := w.tx.statements.failure; {
	case contended(failure):
		job.err = fmt.Errorf("%w: %w", ErrCommit, failure)
	case failure != nil && !errors.Is(job.err, failure):
		job.err = w.file.explain(failure)
	case failure != nil:
		job.err = w.file.explain(job.err)
	}
	if job.err != nil {
		if err := w.tx.exec(`ROLLBACK TO one`); err != nil {
			return w.tx.statements.failure // the first one: on a full disk, SQLite has rolled everything back
		}
	}
	return w.tx.exec(`RELEASE one`)
}
