package store

import (
	"errors"
	"time"

	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// Ref says which session needs attention, and enough to tell whose job that is.
type Ref struct {
	ID    play.ID
	Guild ids.Guild
	Kind  play.Kind
}

func scanRef(row scanner) (r Ref, err error) {
	err = row.Scan(&r.ID, &r.Guild, &r.Kind)
	return r, err
}

// Live lists every seated game.
func (r Reader) Live() ([]Ref, error) {
	return all(r, scanRef, `SELECT id, guild, kind FROM sessions WHERE seat IS NOT NULL`)
}

// LiveDue lists the seated games whose deadline has come.
func (r Reader) LiveDue(now time.Time) ([]Ref, error) {
	return all(r, scanRef, `SELECT id, guild, kind FROM sessions WHERE seat IS NOT NULL AND deadline <= $1 ORDER BY deadline`, millis(now))
}

// ScheduledDue lists the other sessions whose deadline has come.
func (r Reader) ScheduledDue(now time.Time) ([]Ref, error) {
	return all(r, scanRef, `SELECT id, guild, kind FROM sessions WHERE seat IS NULL AND deadline <= $1 ORDER BY deadline`, millis(now))
}

// NextLive is the first deadline of a seated game after a time; zero when there is none.
func (r Reader) NextLive(after time.Time) (time.Time, error) {
	return one(r, scanTime, `SELECT MIN(deadline) FROM sessions WHERE seat IS NOT NULL AND deadline > $1`, millis(after))
}

// NextScheduled is the first deadline of any other session after a time; zero when there is none.
func (r Reader) NextScheduled(after time.Time) (time.Time, error) {
	return one(r, scanTime, `SELECT MIN(deadline) FROM sessions WHERE seat IS NULL AND deadline > $1`, millis(after))
}

// AliveAt is when a shard was last marked alive; zero if never.
func (r Reader) AliveAt(shard ids.Shard) (time.Time, error) {
	at, err := one(r, scanTime, `SELECT alive_at FROM shards WHERE id = $1`, shard.ID)
	if errors.Is(err, play.ErrGone) {
		return time.Time{}, nil
	}
	return at, err
}

// MarkAlive records that a shard can hear its players.
func (tx *Tx) MarkAlive(shard ids.Shard, now time.Time) error {
	return tx.exec(`INSERT INTO shards (id, alive_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET alive_at = excluded.alive_at`,
		shard.ID, millis(now))
}

// repeatWindow is far longer than Discord would take to deliver an interaction again.
const repeatWindow = time.Hour

// Prune deletes some of what has outlived its use, and reports whether there may be more.
// Any number of processes can prune at once.
func (tx *Tx) Prune(now time.Time) (more bool, err error) {
	const batch = 200 // small enough that a live move never waits long behind it
	sessions, err := tx.change(`DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE keep_until <= $1 LIMIT $2 `+unlessHeld+`)`,
		millis(now), batch)
	if err != nil {
		return false, err
	}
	moves, err := tx.change(`DELETE FROM moves WHERE interaction IN (SELECT interaction FROM moves WHERE interaction < $1 LIMIT $2 `+unlessHeld+`)`,
		ids.MessageAt(now.Add(-repeatWindow)), batch)
	return sessions == batch || moves == batch, err
}
