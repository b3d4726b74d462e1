package store

import (
	"time"

	"github.com/fitchbot/fitch/internal/play"
)

// Probe reports whether a move could be saved now. It commits a real write that leaves nothing behind,
// since a full or locked database still reads.
func (s *Store) Probe() error {
	now := time.Now()
	row := Row{Session: play.Session{ID: play.NewID(now)}, MovedAt: now}
	return s.Write(func(tx *Tx) error {
		if err := tx.Insert(row); err != nil {
			return err
		}
		return tx.Delete(row.ID)
	})
}
