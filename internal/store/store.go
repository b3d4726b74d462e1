// Package store keeps Fitch's state in SQL. It stores sessions as opaque text and knows no game.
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
)

// Store is an open database. Its embedded Reader sees what is committed.
type Store struct {
	Reader
	db     *sql.DB
	writer *writer
	secret [32]byte
	unlock func() error
}

// Open takes a SQLite file for this process alone, creating and migrating it as needed.
func Open(ctx context.Context, path string) (_ *Store, err error) {
	s := new(Store)
	if s.db, s.unlock, err = openSQLite(path); err != nil {
		return nil, err
	}
	s.Reader = Reader{newStatements(s.db)}
	s.writer = startWriter(s.db)
	defer func() {
		if err != nil {
			err = errors.Join(fmt.Errorf("database %s: %w", path, err), s.Close())
		}
	}()
	if err := migrate(ctx, s.db); err != nil {
		return nil, err
	}
	return s, s.loadSecret()
}

// Close finishes the writes that were submitted, and lets go of the database.
func (s *Store) Close() error {
	s.writer.stop()
	return errors.Join(s.db.Close(), s.unlock())
}

// Secret is random, and made once for each database.
func (s *Store) Secret() [32]byte { return s.secret }

func (s *Store) loadSecret() error {
	var fresh [32]byte
	_, _ = rand.Read(fresh[:]) // it never fails
	return s.Write(func(tx *Tx) error {
		err := tx.exec(`INSERT INTO install (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING`, hex.EncodeToString(fresh[:]))
		if err != nil {
			return err
		}
		text, err := one(tx.Reader, scanValue[string], `SELECT secret FROM install`)
		if err != nil {
			return err
		}
		_, err = hex.Decode(s.secret[:], []byte(text))
		return err
	})
}

// Submit puts a write in line and returns at once. The channel gives nil when the write is durable.
// If write fails or panics, nothing that it did is kept. It must not call the Store.
func (s *Store) Submit(write func(*Tx) error) <-chan error { return s.writer.submit(write) }

// Write is Submit, and waits.
func (s *Store) Write(write func(*Tx) error) error { return <-s.Submit(write) }
