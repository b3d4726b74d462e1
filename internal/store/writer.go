package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"sync"

	"github.com/fitchbot/fitch/internal/queue"
)

const (
	// mostPerCommit keeps the first write of a burst from waiting on all the rest.
	mostPerCommit = 64
	mostWaiting   = 8192
)

// ErrCommit marks a failure of the database, and not of the write that was given to it.
var ErrCommit = errors.New("cannot commit")

var (
	errClosed     = errors.New("the database is closed")
	errOverloaded = errors.New("too many writes are waiting")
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
	conn    *sql.Conn
	tx      *Tx
	waiting chan *write
	stopped chan struct{}

	mu     sync.RWMutex
	closed bool
}

func startWriter(db *sql.DB) *writer {
	w := &writer{db: db, waiting: make(chan *write, mostWaiting), stopped: make(chan struct{})}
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

func (w *writer) run() {
	defer close(w.stopped)
	defer w.disconnect()
	for first := range w.waiting {
		batch := []*write{first}
		for len(batch) < mostPerCommit && len(w.waiting) > 0 {
			batch = append(batch, <-w.waiting)
		}
		err := w.commit(batch)
		if err != nil {
			// The connection is in no known state, and closing it rolls back.
			w.disconnect()
		}
		for _, job := range batch {
			if err != nil {
				// Even a refusal is void: it may rest on an earlier write that is now undone.
				job.err = fmt.Errorf("%w: %w", ErrCommit, err)
			}
			job.done <- job.err
		}
	}
}

func (w *writer) commit(batch []*write) error {
	if err := w.connect(); err != nil {
		return err
	}
	if err := w.tx.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	for _, job := range batch {
		if err := w.apply(job); err != nil {
			return errors.Join(job.err, err)
		}
	}
	return w.tx.exec(`COMMIT`)
}

// apply runs one write inside a savepoint, so that its failure costs the others nothing.
func (w *writer) apply(job *write) error {
	if err := w.tx.exec(`SAVEPOINT one`); err != nil {
		return err
	}
	if job.err = queue.Safely(func() error { return job.run(w.tx) }); job.err != nil {
		if err := w.tx.exec(`ROLLBACK TO one`); err != nil {
			return err
		}
	}
	return w.tx.exec(`RELEASE one`)
}

func (w *writer) connect() (err error) {
	if w.conn != nil {
		return nil
	}
	if w.conn, err = w.db.Conn(context.Background()); err != nil {
		return err
	}
	w.tx = &Tx{Reader{newStatements(w.conn)}}
	return nil
}

func (w *writer) disconnect() {
	if w.conn != nil {
		w.tx.statements.close()
		_ = w.conn.Raw(func(any) error { return driver.ErrBadConn }) // keeps it out of the pool
		w.conn, w.tx = nil, nil
	}
}
