// Package store keeps Fitch's state in SQLite or PostgreSQL. It stores sessions as opaque text and knows no game.
//
// All writes pass through one connection, in the order submitted. Writes that wait together share
// one durable commit. Reads use a pool of their own and see only what is committed.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"time"
)

// Store is an open database. Its embedded Reader sees what is committed.
type Store struct {
	Reader
	db     *sql.DB
	server *server
	writer *writer
	secret [32]byte
	unlock func() error
}

// Open takes a SQLite file for this process alone, or joins a PostgreSQL database given its URL.
// It creates and migrates the tables as needed. No error holds the URL's password.
func Open(ctx context.Context, location string) (*Store, error) {
	return open(ctx, location, usualTiming)
}

func open(ctx context.Context, location string, t timing) (_ *Store, err error) {
	s := &Store{unlock: func() error { return nil }}
	name := location
	if isPostgres(location) {
		if s.db, s.server, err = openPostgres(location, t); err != nil {
			return nil, err
		}
		name = s.server.name
	} else if s.db, s.unlock, err = openSQLite(location); err != nil {
		return nil, err
	}
	s.Reader = Reader{&statements{on: s.db, server: s.server}}
	s.writer = startWriter(s.db, s.server)
	if err = migrate(ctx, s.db, s.server); err == nil {
		err = s.Write(s.settleIn)
	}
	if err == nil {
		return s, nil
	}
	if s.server != nil {
		err = markUnreachable(err)
	}
	return nil, errors.Join(fmt.Errorf("database %s: %w", name, err), s.Close())
}

// Close finishes the writes that were submitted, and lets go of the database.
func (s *Store) Close() error {
	s.writer.stop()
	return errors.Join(s.db.Close(), s.unlock())
}

// Secret is random, and made once for each database.
func (s *Store) Secret() [32]byte { return s.secret }

// settleIn reads or makes the secret, and clears away the receipts of processes long gone.
func (s *Store) settleIn(tx *Tx) error {
	var fresh [32]byte
	_, _ = rand.Read(fresh[:]) // it never fails
	err := tx.exec(`INSERT INTO install (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING`, hex.EncodeToString(fresh[:]))
	if err != nil {
		return err
	}
	text, err := one(tx.Reader, scanValue[string], `SELECT secret FROM install`)
	if err != nil {
		return err
	}
	if _, err := hex.Decode(s.secret[:], []byte(text)); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM receipts WHERE stamp < $1`, millis(time.Now().Add(-receiptLife)))
}

// Submit puts a write in line and returns at once. The channel gives nil when the write is durable.
// If write fails or panics, nothing that it did is kept. It must not call the Store.
func (s *Store) Submit(write func(*Tx) error) <-chan error { return s.writer.submit(write) }

// Write is Submit, and waits.
func (s *Store) Write(write func(*Tx) error) error { return <-s.Submit(write) }
