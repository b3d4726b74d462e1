package main

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/fitchbot/fitch/internal/base/calendar"
	"github.com/fitchbot/fitch/internal/base/ids"
	daily "github.com/fitchbot/fitch/internal/feature/daily/rules"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/standin"
)

const (
	historyDays = 10
	day         = 24 * time.Hour
)

// history is a world whose busy servers have each had ten puzzles, solved by all their players.
type history struct {
	*world
	busy []server
	// straggler solved only the first puzzle, so that finding their rank counts everyone.
	straggler standin.UserID
	// solution answers today's puzzle.
	solution string
}

// newHistory plays one server's days through the real rules, and copies its rows to the other busy servers.
// The rest have a schedule that is not due.
func (b *bench) newHistory(ctx context.Context, schedules, busy, solvers int) (*history, error) {
	w, err := b.newWorld()
	if err != nil {
		return nil, err
	}
	h := &history{world: w, straggler: w.addUsers(1)[0]}
	h.busy = w.addServers(busy, h.straggler)
	now := time.Now()
	stage, err := w.goBackstage(ctx, now.Add(-(historyDays-1)*day))
	if err != nil {
		return nil, err
	}
	defer stage.leave()
	if err := h.playDays(ctx, stage, solvers); err != nil {
		return nil, err
	}
	stage.Close() // its sweep would meet the copy's lock
	if err := h.copyFirstServer(ctx); err != nil {
		return nil, err
	}
	return h, stage.schedule(w.addServers(max(0, schedules-busy)), calendar.Weekly(now.Add(3*day), calendar.UTC))
}

func (h *history) playDays(ctx context.Context, stage *backstage, solvers int) error {
	guild := ids.Guild(h.busy[0].guild)
	if err := stage.Own(ids.Shard{Count: 1}); err != nil {
		return err
	}
	if err := stage.schedule(h.busy[:1], everyDayAt(stage.clock.Now().Truncate(day))); err != nil {
		return err
	}
	for number := 1; number <= historyDays; number++ {
		if err := stage.clock.Advance(ctx, time.Duration(min(number-1, 1))*day); err != nil {
			return err
		}
		err := stage.Submit(0, func(tx play.Tx) error {
			for i := range solvers {
				who := ids.User(i + 1)
				if i == 0 && number == 1 {
					who = ids.User(h.straggler)
				}
				tx.Introduce(who, "player"+who.String())
				progress, err := daily.ProgressOf(tx, daily.PuzzleID(guild, number), guild, who)
				if err != nil {
					return err
				}
				h.solution = progress.Puzzle.Question.Solution.Answer
				if _, err := progress.Answer(tx, "player", h.solution); err != nil {
					return err
				}
			}
			return nil
		})()
		if err != nil {
			return fmt.Errorf("day %d: %w", number, err)
		}
	}
	return nil
}

// copies are run for each table: a server's id is also part of its sessions' ids.
// Each copy has its own channel, or their boards would queue for minutes behind one quota of old edits.
var copies = []string{
	`INSERT INTO sessions SELECT replace(id, ?1, copy), kind, format, replace(state, ?1, copy), copy, iif(channel = 0, 0, its_channel),
		owner, seat, ended, deadline, keep_until, moved_at, medium
		FROM copies CROSS JOIN (SELECT * FROM sessions ORDER BY id LIMIT -1)`,
	`INSERT INTO players SELECT replace(session, ?1, copy), player, copy FROM copies CROSS JOIN (SELECT * FROM players ORDER BY session LIMIT -1)`,
	`INSERT INTO posts SELECT replace(session, ?1, copy), name, ordinal, manner, message + copy, wanted, shown, tried_at, try_until, abandoned, teased
		FROM copies CROSS JOIN posts`,
	`INSERT INTO awards SELECT replace(session, ?1, copy), step, player, copy, points, paid_at FROM copies CROSS JOIN awards`,
	`INSERT INTO names SELECT copy, player, name, review_at FROM copies CROSS JOIN names WHERE guild = ?1`,
	`INSERT INTO totals SELECT copy, board, player, points FROM copies CROSS JOIN totals WHERE guild = ?1`,
}

func (h *history) copyFirstServer(ctx context.Context) error {
	db, err := sql.Open("sqlite", "file:"+h.database()+"?_pragma=cache_size(-1000000)&_pragma=busy_timeout(10000)")
	if err != nil {
		return err
	}
	defer db.Close()
	db.SetMaxOpenConns(1) // a temporary table belongs to one connection
	if _, err := db.ExecContext(ctx, `CREATE TEMP TABLE copies (copy BIGINT, its_channel BIGINT)`); err != nil {
		return err
	}
	for _, s := range h.busy[1:] {
		if _, err := db.ExecContext(ctx, `INSERT INTO copies VALUES (?, ?)`, int64(s.guild), int64(s.channel)); err != nil {
			return err
		}
	}
	for _, statement := range copies {
		if _, err := db.ExecContext(ctx, statement, int64(h.busy[0].guild)); err != nil {
			return err
		}
	}
	_, err = db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}

// census counts what was stored, so that the report does not rest on the plan.
func (h *history) census(ctx context.Context) (schedules, answers int, err error) {
	db, err := sql.Open("sqlite", "file:"+h.database())
	if err != nil {
		return 0, 0, err
	}
	defer db.Close()
	err = db.QueryRowContext(ctx, `SELECT COUNT(*) FILTER (WHERE kind = ?), COUNT(*) FILTER (WHERE kind = ?) FROM sessions`,
		new(daily.Schedule).Kind(), new(daily.Attempt).Kind()).Scan(&schedules, &answers)
	return schedules, answers, err
}
