package store

import (
	"context"
	"errors"
	"fmt"
)

// Scrub empties SQLite's write-ahead log, which keeps old copies of what was just erased.
// It fails, to be tried again, while a long read such as a backup needs that log.
func (s *Store) Scrub(ctx context.Context) error {
	if s.server != nil {
		return nil
	}
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	var usual int
	if err := conn.QueryRowContext(ctx, `PRAGMA busy_timeout`).Scan(&usual); err != nil {
		return err
	}
	// Moves wait behind it, so it gives up early.
	if _, err := conn.ExecContext(ctx, `PRAGMA busy_timeout = 100`); err != nil {
		return err
	}
	var busy, logged, folded int
	if err = conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &folded); err == nil && busy != 0 {
		err = errors.New("the write-ahead log is in use, and cannot be emptied yet")
	}
	_, restoreErr := conn.ExecContext(context.WithoutCancel(ctx), fmt.Sprintf(`PRAGMA busy_timeout = %d`, usual))
	return errors.Join(err, restoreErr)
}
