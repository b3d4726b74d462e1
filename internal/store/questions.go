package store

import (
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

// Asked implements play.Reader. A stored name is the quick sign that a member plays in a server; an old database has none.
func (r Reader) Asked(question play.Question, who ids.User, here play.Place) (bool, error) {
	return one(r, scanValue[bool], `SELECT EXISTS (
		SELECT 1 FROM questions JOIN sessions AS game ON game.id = questions.session
		WHERE question = $1 AND (
			game.channel = $4
			OR EXISTS (SELECT 1 FROM players WHERE session = game.id AND player = $2)
			OR game.guild = 0 AND EXISTS (SELECT 1 FROM players CROSS JOIN sessions AS played
				WHERE player = $2 AND played.id = players.session AND played.channel = game.channel)
			OR game.guild <> 0 AND (
				game.guild = $3
				OR EXISTS (SELECT 1 FROM names WHERE player = $2 AND names.guild = game.guild)
				OR EXISTS (SELECT 1 FROM totals WHERE player = $2 AND totals.guild = game.guild)
				OR EXISTS (SELECT 1 FROM players CROSS JOIN sessions AS played
					WHERE player = $2 AND played.id = players.session AND played.guild = game.guild))))`,
		question, who, here.Guild, here.Channel)
}
