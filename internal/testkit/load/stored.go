package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	night "github.com/fitchbot/fitch/internal/feature/night/rules"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/standin"
)

// sql is a connection to the bot's database, beside the bot's own. It is for what no player can see or choose.
func (w *world) sql() *sql.DB {
	w.opening.Do(func() {
		db, _ := sql.Open("sqlite", "file:"+w.database()+"?_pragma=busy_timeout(30000)") // only an unknown driver fails
		db.SetMaxOpenConns(1)
		w.bench.atEnd(func() { _ = db.Close() })
		w.db = db
	})
	return w.db
}

// peek reads the game of its kind that has moved last in a server's channel. It cannot read a large crowd's members.
func (w *world) peek(ctx context.Context, in server, game play.Game) (id play.ID, err error) {
	var state []byte
	err = w.sql().QueryRowContext(ctx, `SELECT id, state FROM sessions WHERE guild = ? AND kind = ? AND channel = ? ORDER BY moved_at DESC`,
		int64(in.guild), game.Kind(), int64(in.channel)).Scan(&id, &state)
	if err == nil {
		err = json.Unmarshal(state, game)
	}
	return id, err
}

// poke stores a game that peek has read.
func (w *world) poke(ctx context.Context, id play.ID, game play.Game) error {
	state, err := json.Marshal(game)
	if err == nil {
		_, err = w.sql().ExecContext(ctx, `UPDATE sessions SET state = ? WHERE id = ?`, string(state), id)
	}
	return err
}

// bill changes the programme of a channel's lobby.
func (w *world) bill(ctx context.Context, in server, programme night.Programme) (play.ID, error) {
	var n night.Night
	id, err := w.peek(ctx, in, &n)
	if err != nil {
		return id, err
	}
	n.Programme, n.Rounds, n.WarmUp.Skill = programme, len(programme.Order), programme.WarmUp
	return id, w.poke(ctx, id, &n)
}

// posted waits for one of a game's posts.
func (w *world) posted(ctx context.Context, id play.ID, name play.PostName) (message standin.MessageID, err error) {
	waited := poll(ctx, func() bool {
		err = w.sql().QueryRowContext(ctx, `SELECT message FROM posts WHERE session = ? AND name = ? AND message <> 0`, id, name).Scan(&message)
		return !errors.Is(err, sql.ErrNoRows)
	})
	return message, errors.Join(waited, err)
}
