package store

import (
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// nameReview is how often a name is checked for having outlived all else that is stored about its member.
const nameReview = 24 * time.Hour

// playsIn is true of the names of those who have a game or points in that server.
const playsIn = `(EXISTS (SELECT 1 FROM totals WHERE totals.player = names.player AND totals.guild = names.guild)
	OR EXISTS (SELECT 1 FROM players WHERE players.player = names.player AND players.guild = names.guild))`

const keepName = ` ON CONFLICT (guild, player) DO UPDATE SET name = excluded.name WHERE names.name <> excluded.name`

// NameOf is a player's display name in a server, or in DMs for server 0.
func (r Reader) NameOf(g ids.Guild, who ids.User) (string, error) {
	return one(r, scanValue[string], `SELECT name FROM names WHERE guild = $1 AND player = $2`, g, who)
}

// AllNamesOf lists a member's stored names.
func (r Reader) AllNamesOf(who ids.User) ([]play.NameRecord, error) {
	scan := func(row scanner) (n play.NameRecord, err error) {
		err = row.Scan(&n.Server, &n.Name)
		return n, err
	}
	return all(r, scan, `SELECT guild, name FROM names WHERE player = $1 ORDER BY guild`, who)
}

// KeepName stores the name of a member whom this write involves.
func (tx *Tx) KeepName(g ids.Guild, who ids.User, name string, now time.Time) error {
	return tx.exec(`INSERT INTO names (guild, player, name, review_at) VALUES ($1, $2, $3, $4)`+keepName, g, who, name, millis(now.Add(nameReview)))
}

// Rename is KeepName for any other member. It stores nothing unless they play in that server, so it cannot undo an erasure.
func (tx *Tx) Rename(g ids.Guild, who ids.User, name string, now time.Time) error {
	return tx.exec(`INSERT INTO names (guild, player, name, review_at)
		SELECT guild, player, CAST($3 AS TEXT), CAST($4 AS BIGINT) FROM (SELECT CAST($1 AS BIGINT) AS guild, CAST($2 AS BIGINT) AS player) AS names
		WHERE `+playsIn+keepName, g, who, name, millis(now.Add(nameReview)))
}

// pruneNames reviews some of the names that are due, and counts them.
func (tx *Tx) pruneNames(now time.Time, batch int) (int64, error) {
	const due = `(guild, player) IN (SELECT guild, player FROM names WHERE review_at <= $1 ORDER BY review_at LIMIT $2 ` + unlessHeld + `)`
	dropped, err := tx.change(`DELETE FROM names WHERE `+due+` AND NOT `+playsIn, millis(now), batch)
	if err != nil {
		return 0, err
	}
	kept, err := tx.change(`UPDATE names SET review_at = $3 WHERE `+due+` AND `+playsIn, millis(now), batch, millis(now.Add(nameReview)))
	return dropped + kept, err
}
