package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
)

const (
	postColumns = `session, name, manner, message, wanted, shown, tried_at, try_until, abandoned, teased`
	selectPosts = `SELECT ` + postColumns + ` FROM posts `
)

func scanPost(row scanner) (p play.Post, err error) {
	err = row.Scan(&p.Session, &p.Name, &p.Manner, &p.Message, &p.Wanted, &p.Shown,
		(*millis)(&p.Tried), (*millis)(&p.Until), &p.Abandoned, &p.Teased)
	return p, err
}

// PostsOf lists a session's posts, oldest first.
func (r Reader) PostsOf(id play.ID) ([]play.Post, error) {
	return all(r, scanPost, selectPosts+`WHERE session = $1 ORDER BY ordinal`, id)
}

// PostAt finds the post that a message is.
func (r Reader) PostAt(message ids.Message) (play.Post, error) {
	return one(r, scanPost, selectPosts+`WHERE message = $1 AND message <> 0`, message)
}

// Pending is a post that is owed or stale, with its server.
type Pending struct {
	play.Post
	Guild ids.Guild
}

// EachPending visits every post that is owed or stale, without holding them all in memory.
// Only what routes a post is filled in. After an outage it may visit some twice.
func (r Reader) EachPending(visit func(Pending)) error {
	scan := func(row scanner) (p Pending, err error) {
		err = row.Scan(&p.Session, &p.Manner, &p.Message, &p.Guild)
		return p, err
	}
	const query = `SELECT session, manner, message, (SELECT guild FROM sessions WHERE id = session)
		FROM posts WHERE shown < wanted AND NOT abandoned`
	return r.statements.use(query, func(ctx context.Context, stmt *sql.Stmt) error { return visitRows(ctx, stmt, scan, visit) })
}

// Want records a new post as owed, or an old one as stale, and returns it as it now stands.
func (tx *Tx) Want(p play.Post) (play.Post, error) {
	added, err := tx.change(`INSERT INTO posts (session, name, ordinal, manner, tried_at, try_until, abandoned)
		VALUES ($1, $2, (SELECT COUNT(*) FROM posts WHERE session = $1), $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
		p.Session, p.Name, p.Manner, millis(p.Tried), millis(p.Until), p.Abandoned)
	if p.Wanted = 1; err != nil || added == 1 {
		return p, err
	}
	return tx.changePost(p, `UPDATE posts SET wanted = wanted + 1 WHERE session = $1 AND name = $2`)
}

// changePost runs a statement whose first arguments name a post, and reads it back.
func (tx *Tx) changePost(p play.Post, statement string, args ...any) (play.Post, error) {
	args = append([]any{p.Session, p.Name}, args...)
	if tx.statements.server != nil {
		return one(tx.Reader, scanPost, statement+` RETURNING `+postColumns, args...)
	}
	// SQLite builds a temporary table for RETURNING, which costs more than a second statement.
	if err := tx.exec(statement, args...); err != nil {
		return play.Post{}, err
	}
	return one(tx.Reader, scanPost, selectPosts+`WHERE session = $1 AND name = $2`, p.Session, p.Name)
}

// MarkTried records when a post may first have been sent.
func (tx *Tx) MarkTried(p play.Post, at time.Time) error {
	return tx.exec(`UPDATE posts SET tried_at = $3 WHERE session = $1 AND name = $2`, p.Session, p.Name, millis(at))
}

// MarkShown records a post's message and which version of it that shows, and reports whether a newer one is wanted.
func (tx *Tx) MarkShown(p play.Post, message ids.Message, version int) (stale bool, err error) {
	const mark = `UPDATE posts SET message = $3, shown = $4 WHERE session = $1 AND name = $2`
	if current, err := tx.change(mark+` AND wanted <= $4`, p.Session, p.Name, message, version); err != nil || current == 1 {
		return false, err
	}
	p, err = tx.changePost(p, mark, message, version)
	return p.Stale(), err
}

// MarkTeased records that a post is showing its teaser, and so is stale.
func (tx *Tx) MarkTeased(p play.Post) error {
	return tx.exec(`UPDATE posts SET teased = TRUE, wanted = wanted + 1 WHERE session = $1 AND name = $2`, p.Session, p.Name)
}

// Abandon stops all sending and editing of a post.
func (tx *Tx) Abandon(p play.Post) error {
	return tx.exec(`UPDATE posts SET abandoned = TRUE WHERE session = $1 AND name = $2`, p.Session, p.Name)
}
