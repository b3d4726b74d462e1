package main

import (
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
)

const (
	memoryServers, gamesPerServer = 2500, 4
	memoryInteractions            = 1_000_000
)

// mix is mostly the five-card trick, whose boards ask for far more edits than Discord takes.
var mix = append(slices.Repeat([]game{fiveCard}, 17), shuffle, puzzles, lessons)

// seat is a channel with the member who plays there.
type seat struct {
	member  standin.UserID
	channel standin.ChannelID
}

// memory keeps a hand open in every channel, while other games come and go beside it.
func (b *bench) memory(ctx context.Context) error {
	w, err := b.newWorld()
	if err != nil {
		return err
	}
	var seats []seat
	for range max(b.count(memoryServers), players) {
		members := w.addUsers(gamesPerServer)
		s := w.addServers(1, members...)[0]
		for _, member := range members {
			seats = append(seats, seat{member, w.addChannel(s.guild)})
		}
	}
	if err := w.startFitch(ctx); err != nil {
		return err
	}
	b.say("%12s %8s %11s %11s %10s %8s %8s", "interactions", "seconds", "open games", "edits owed", "in hand", "RSS MB", "peak MB")
	start := time.Now()
	var done atomic.Int64
	report := func() error { return w.reportMemory(ctx, done.Load(), time.Since(start)) }

	tables := make([]*table, players)
	for i := range tables {
		tables[i] = &table{
			world: w, chance: rand.New(rand.NewPCG(uint64(i), 0)),
			record: func(string, time.Duration) { done.Add(1) }, meanwhile: func(context.Context) error { return nil },
		}
	}
	var visits atomic.Int64
	// tour goes round the seats until enough says so. The first time round, it only deals.
	tour := func(enough func() bool) error {
		return together(ctx, func(ctx context.Context, player int) (err error) {
			for t := tables[player]; err == nil && !enough(); {
				n := int(visits.Add(1) - 1)
				err = t.drop(ctx, seats[n%len(seats)], n >= len(seats))
			}
			return err
		})
	}
	err = errors.Join(report(), tour(func() bool { return visits.Load() >= int64(len(seats)) }), report())
	for tenth := 1; tenth <= 10 && err == nil; tenth++ {
		err = errors.Join(tour(func() bool { return done.Load() >= int64(b.count(memoryInteractions)*tenth/10) }), report(), w.audit())
	}
	return err
}

// drop plays something at a seat, if asked to, and leaves a hand open there.
func (t *table) drop(ctx context.Context, at seat, play bool) error {
	t.members = []standin.UserID{at.member}
	if play {
		g := mix[t.chance.IntN(len(mix))]
		g.taps = min(g.taps, 6)
		if err := t.visit(ctx, g, at.channel); err != nil {
			return err
		}
	}
	member := t.As(at.member, at.channel)
	err := t.slash(ctx, member, slash("deal"))
	for _, m := range member.Messages() {
		_ = member.Dismiss(m.ID) // so that the next visit starts afresh; a public message refuses
	}
	return err
}

func (w *world) reportMemory(ctx context.Context, interactions int64, after time.Duration) error {
	now, peak, err := resident(w.pid)
	if err != nil {
		return err
	}
	inHand, err := w.fitch.Metric(ctx, "fitch_jobs_in_hand")
	if err != nil {
		return err
	}
	db, err := sql.Open("sqlite", "file:"+w.database()+"?mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	var open, owed int
	err = db.QueryRowContext(ctx, `SELECT (SELECT COUNT(*) FROM sessions WHERE seat IS NOT NULL),
		(SELECT COUNT(*) FROM posts WHERE shown < wanted AND NOT abandoned)`).Scan(&open, &owed)
	if err == nil {
		w.bench.say("%12d %8.0f %11d %11d %10.0f %8.1f %8.1f", interactions, after.Seconds(), open, owed, inHand, now, peak)
	}
	return err
}
