package store

import (
	"errors"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// Pay enters an award in the ledger and on its boards, unless that step has paid that player before.
func (tx *Tx) Pay(id play.ID, g ids.Guild, a play.Award, now time.Time) error {
	added, err := tx.change(`INSERT INTO awards (session, step, player, guild, points, paid_at)
		VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`, id, a.Step, a.Player, g, a.Points, millis(now))
	if err != nil || added == 0 {
		return err
	}
	for _, board := range a.Boards {
		err := tx.exec(`INSERT INTO totals (guild, board, player, points) VALUES ($1, $2, $3, $4)
			ON CONFLICT (guild, board, player) DO UPDATE SET points = totals.points + excluded.points`, g, board, a.Player, a.Points)
		if err != nil {
			return err
		}
	}
	return nil
}

// hiddenBoard lists a server's hidden members. As a board, it is exported and erased with their points.
const hiddenBoard = `'hidden'`

const selectHidden = `SELECT player FROM totals WHERE guild = $1 AND board = ` + hiddenBoard

// Hide takes a member out of a server's standings, or puts them back.
func (tx *Tx) Hide(g ids.Guild, who ids.User, hidden bool) error {
	if hidden {
		return tx.exec(`INSERT INTO totals (guild, board, player, points) VALUES ($1, `+hiddenBoard+`, $2, 0) ON CONFLICT DO NOTHING`, g, who)
	}
	return tx.exec(`DELETE FROM totals WHERE guild = $1 AND player = $2 AND board = `+hiddenBoard, g, who)
}

// Hidden lists the members who are in none of a server's standings.
func (r Reader) Hidden(g ids.Guild) ([]ids.User, error) {
	return all(r, scanValue[ids.User], selectHidden, g)
}

// ClearPoints removes a member from a server's ledger and boards. One who is hidden stays so.
func (tx *Tx) ClearPoints(g ids.Guild, who ids.User) error {
	// The sum keeps the search to the member's own rows, by making the server's index of no use.
	return tx.execEach([]string{
		`DELETE FROM awards WHERE guild + 0 = CAST($1 AS BIGINT) AND player = $2`,
		`DELETE FROM totals WHERE guild + 0 = CAST($1 AS BIGINT) AND player = $2 AND board <> ` + hiddenBoard,
	}, g, who)
}

// Standings is the top of a board, best first.
func (r Reader) Standings(g ids.Guild, b play.Board, most int) ([]play.Standing, error) {
	return r.StandingsFrom(g, b, 0, most)
}

// StandingsFrom is Standings without the first so many.
func (r Reader) StandingsFrom(g ids.Guild, b play.Board, skip, most int) ([]play.Standing, error) {
	scan := func(row scanner) (s play.Standing, err error) {
		err = row.Scan(&s.Player, &s.Points)
		return s, err
	}
	page, err := all(r, scan, `SELECT player, points FROM totals WHERE guild = $1 AND board = $2 AND player NOT IN (`+selectHidden+`)
		ORDER BY points DESC, player LIMIT $3 OFFSET $4`, g, b, most, skip)
	for i := range page {
		switch page[i].Rank = skip + i + 1; {
		case i > 0 && page[i].Points == page[i-1].Points:
			page[i].Rank = page[i-1].Rank
		case i == 0 && skip > 0: // a tie may have begun on an earlier page
			page[i].Rank, err = r.rankWith(g, b, page[i].Points)
		}
	}
	return page, err
}

// rankWith counts along the index and then takes off the few who are hidden, which is quicker than testing each row.
func (r Reader) rankWith(g ids.Guild, b play.Board, points int) (int, error) {
	return one(r, scanValue[int], `SELECT 1 + (SELECT COUNT(*) FROM totals WHERE guild = $1 AND board = $2 AND points > $3)
		- (SELECT COUNT(*) FROM totals AS unlisted WHERE guild = $1 AND board = `+hiddenBoard+`
			AND (SELECT points FROM totals WHERE guild = $1 AND board = $2 AND player = unlisted.player) > $3)`, g, b, points)
}

// StandingOf is one player's place on a board. One who is hidden has their points, and no rank.
func (r Reader) StandingOf(g ids.Guild, b play.Board, who ids.User) (play.Standing, error) {
	var hidden bool
	scan := func(row scanner) (s play.Standing, err error) {
		err = row.Scan(&s.Player, &s.Points, &hidden)
		return s, err
	}
	standing, err := one(r, scan, `SELECT player, points, player IN (`+selectHidden+`)
		FROM totals WHERE guild = $1 AND board = $2 AND player = $3`, g, b, who)
	if errors.Is(err, play.ErrNotFound) {
		return play.Standing{Player: who}, nil
	}
	if err == nil && !hidden {
		standing.Rank, err = r.rankWith(g, b, standing.Points)
	}
	return standing, err
}

// TotalsOf reads a member's points on every board.
func (r Reader) TotalsOf(who ids.User) ([]play.TotalRecord, error) {
	scan := func(row scanner) (t play.TotalRecord, err error) {
		err = row.Scan(&t.Server, &t.Board, &t.Points)
		return t, err
	}
	return all(r, scan, `SELECT guild, board, points FROM totals WHERE player = $1 ORDER BY guild, board`, who)
}
