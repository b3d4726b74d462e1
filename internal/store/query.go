package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/play"
)

// Reader holds the queries that only read. A row that is not there is play.ErrGone.
type Reader struct{ statements *statements }

type preparer interface {
	PrepareContext(context.Context, string) (*sql.Stmt, error)
}

// statements prepares each query once: parsing costs more than running.
type statements struct {
	on       preparer
	prepared sync.Map
}

func newStatements(on preparer) *statements { return &statements{on: on} }

func (s *statements) get(query string) (*sql.Stmt, error) {
	if stmt, ok := s.prepared.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := s.on.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, err
	}
	if first, raced := s.prepared.LoadOrStore(query, stmt); raced {
		return first.(*sql.Stmt), stmt.Close()
	}
	return stmt, nil
}

func (s *statements) close() {
	for _, stmt := range s.prepared.Range {
		_ = stmt.(*sql.Stmt).Close()
	}
}

// change runs a statement and counts the rows that it changed.
func (tx *Tx) change(query string, args ...any) (int64, error) {
	stmt, err := tx.statements.get(query)
	if err != nil {
		return 0, err
	}
	result, err := stmt.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.change(query, args...)
	return err
}

// execEach runs several statements that take the same arguments.
func (tx *Tx) execEach(queries []string, args ...any) error {
	for _, query := range queries {
		if err := tx.exec(query, args...); err != nil {
			return err
		}
	}
	return nil
}

type scanner interface{ Scan(...any) error }

func scanValue[T any](row scanner) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}

func one[T any](r Reader, scan func(scanner) (T, error), query string, args ...any) (value T, err error) {
	stmt, err := r.statements.get(query)
	if err != nil {
		return value, err
	}
	if value, err = scan(stmt.QueryRow(args...)); errors.Is(err, sql.ErrNoRows) {
		err = play.ErrGone
	}
	return value, err
}

func all[T any](r Reader, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	stmt, err := r.statements.get(query)
	if err != nil {
		return nil, err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		value, err := scan(rows)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

// millis is a time in SQL: Unix milliseconds, and NULL for the zero time.
type millis time.Time

func (m millis) Value() (driver.Value, error) {
	if time.Time(m).IsZero() {
		return nil, nil
	}
	return time.Time(m).UnixMilli(), nil
}

func (m *millis) Scan(src any) error {
	var n sql.NullInt64
	err := n.Scan(src)
	if *m = (millis{}); n.Valid {
		*m = millis(time.UnixMilli(n.Int64).UTC())
	}
	return err
}

func scanTime(row scanner) (t time.Time, err error) {
	err = row.Scan((*millis)(&t))
	return t, err
}
