package store

import (
	"slices"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// Ask records a question that a session has opened.
func (tx *Tx) Ask(id play.ID, question play.Question) error {
	return tx.exec(`INSERT INTO questions (session, question) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, question)
}

// CloseQuestion forgets one that a session was asking.
func (tx *Tx) CloseQuestion(id play.ID, question play.Question) error {
	return tx.exec(`DELETE FROM questions WHERE session = $1 AND question = $2`, id, question)
}

// CloseQuestions forgets all that a session was asking.
func (tx *Tx) CloseQuestions(id play.ID) error {
	return tx.exec(`DELETE FROM questions WHERE session = $1`, id)
}

// Asked implements play.Reader. A member has played in a server if they have a game, a name or points there.
func (r Reader) Asked(questions []play.Question, who ids.User, here play.Place) (open bool, err error) {
	for some := range slices.Chunk(questions, 5) { // a hand's rows go in one statement
		if open, err = r.anyAsked([5]play.Question(slices.Repeat(some, 5)), who, here); open || err != nil {
			break
		}
	}
	return open, err
}

// anyAsked spells its list as a union, since for IN SQLite would build a temporary table.
func (r Reader) anyAsked(q [5]play.Question, who ids.User, here play.Place) (bool, error) {
	return one(r, scanValue[bool], `SELECT EXISTS (
		SELECT 1 FROM (SELECT $4 AS sought UNION ALL SELECT $5 UNION ALL SELECT $6 UNION ALL SELECT $7 UNION ALL SELECT $8) AS list
		CROSS JOIN questions CROSS JOIN sessions AS game
		WHERE question = sought AND game.id = questions.session AND (
			game.channel = $1
			OR game.guild = 0 AND EXISTS (SELECT 1 FROM players CROSS JOIN sessions AS played
				WHERE player = $2 AND players.guild = 0 AND played.id = players.session AND played.channel = game.channel)
			OR game.guild <> 0 AND (
				game.guild = $3
				OR EXISTS (SELECT 1 FROM players WHERE player = $2 AND players.guild = game.guild)
				OR EXISTS (SELECT 1 FROM names WHERE player = $2 AND names.guild = game.guild)
				OR EXISTS (SELECT 1 FROM totals WHERE player = $2 AND totals.guild = game.guild))))`,
		here.Channel, who, here.Guild, q[0], q[1], q[2], q[3], q[4])
}
