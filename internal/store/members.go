package store

import (
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// Involve records that a session holds something about a member.
func (tx *Tx) Involve(id play.ID, g ids.Guild, who ids.User) error {
	return tx.exec(`INSERT INTO players (session, guild, player) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, g, who)
}

// SessionsOf reads every session that holds something about a member.
func (r Reader) SessionsOf(who ids.User) ([]Row, error) {
	return all(r, scanRow, selectSessions+`WHERE id IN (SELECT session FROM players WHERE player = $1) ORDER BY moved_at`, who)
}

// EraseMember removes a member's points, their names, the errands that would reach them and their entries in the index of players.
func (tx *Tx) EraseMember(who ids.User) error {
	return tx.execEach([]string{
		`DELETE FROM players WHERE player = $1`,
		`DELETE FROM awards WHERE player = $1`,
		`DELETE FROM totals WHERE player = $1`,
		`DELETE FROM names WHERE player = $1`,
		`DELETE FROM errands WHERE member = $1 AND goes_with IS NOT NULL`,
	}, who)
}

// Guilds lists the servers that have anything stored.
func (r Reader) Guilds() ([]ids.Guild, error) {
	return all(r, scanValue[ids.Guild], `SELECT guild FROM sessions WHERE guild <> 0 UNION SELECT guild FROM totals`)
}

// Departed lists the servers that had removed Fitch by a time.
func (r Reader) Departed(by time.Time) ([]ids.Guild, error) {
	return all(r, scanValue[ids.Guild], `SELECT guild FROM departures WHERE left_at <= $1`, millis(by))
}

// AllDeparted lists the servers that have removed Fitch, whatever the clock said then.
func (r Reader) AllDeparted() ([]ids.Guild, error) {
	return all(r, scanValue[ids.Guild], `SELECT guild FROM departures`)
}

// Depart records that a server has removed Fitch. The first such time stands.
func (tx *Tx) Depart(g ids.Guild, now time.Time) error {
	return tx.exec(`INSERT INTO departures (guild, left_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, g, millis(now))
}

// Return records that a server has Fitch again.
func (tx *Tx) Return(g ids.Guild) error { return tx.exec(`DELETE FROM departures WHERE guild = $1`, g) }

// EraseGuild removes all that is stored for a departed server. One that has just taken Fitch back keeps it.
func (tx *Tx) EraseGuild(g ids.Guild) error {
	if departed, err := tx.change(`DELETE FROM departures WHERE guild = $1`, g); err != nil || departed == 0 {
		return err
	}
	return tx.execEach([]string{
		`DELETE FROM sessions WHERE guild = $1`,
		`DELETE FROM awards WHERE guild = $1`,
		`DELETE FROM totals WHERE guild = $1`,
		`DELETE FROM names WHERE guild = $1`,
		`DELETE FROM errands WHERE guild = $1`,
	}, g)
}
