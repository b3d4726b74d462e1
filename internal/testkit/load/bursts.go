package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/standin/wire"
)

const (
	burstReveals, burstExports, burstTables = 1000, 100, 1000
	// largestLedger is so many awards that their zip is nearly all that Discord takes.
	largestLedger = 230_000
	everyGameTime = 20 * time.Second
)

// A burst gets its players ready, and returns what they then do all at once.
type burst struct {
	name    string
	prepare func(context.Context, *world, *tally) (func() error, error)
}

var bursts = []burst{
	{"reveals, as posts", reveals(slash("trick27", "number", "27"), "Pile 1", "Pile 1", "Pile 1", "Turn it over")},
	{"reveals, as replies", reveals(slash("trick27", "number", "27", "private", "true"), "Pile 1", "Pile 1", "Pile 1", "Turn it over")},
	{"the largest exports", exports},
	{"every game together", everyGame},
}

func (b *bench) bursts(ctx context.Context) error {
	rows := []string{"burst\tanswered\tdeferred or silent\tlate\tslowest\tall done in\tits CPU\tother server's p99\tMB before\tpeak MB"}
	var failures error
	for _, burst := range bursts {
		if b.only.MatchString(burst.name) {
			row, err := b.withstand(ctx, burst)
			if rows = append(rows, burst.name+"\t"+row); err != nil {
				failures = errors.Join(failures, fmt.Errorf("%s: %w", burst.name, err))
			}
		}
	}
	b.table(rows)
	return failures
}

func (b *bench) withstand(ctx context.Context, burst burst) (row string, err error) {
	w, err := b.newFitch(ctx)
	if err != nil {
		return "", err
	}
	defer w.end()
	ctx, stop := w.whileAlive(ctx)
	defer stop()
	var took tally
	fire, err := burst.prepare(ctx, w, &took)
	before, _, unread := resident(w.pid)
	if err = errors.Join(err, unread); err != nil {
		return "", errors.Join(err, context.Cause(ctx))
	}
	w.slowLine()
	start := time.Now()
	idle, _ := cpuTime(w.pid) // a bot that has ended is reported below
	err = w.besideAnother(ctx, 10*bystanderPace, &took, fire)
	err = errors.Join(err, w.allAnswered(ctx), w.audit(), context.Cause(ctx))
	busy, _ := cpuTime(w.pid)
	_, peak, unread := resident(w.pid)
	return fmt.Sprintf("%d\t%d\t%d\t%s\t%.0f s\t%.0f s\t%s\t%.0f\t%.0f", len(took.answers), took.deferred, took.late(),
		ms(took.answers.percentile(100)), time.Since(start).Seconds(), (busy - idle).Seconds(), ms(took.others.percentile(99)), before, peak), errors.Join(err, unread)
}

// reveals plays a trick in each of many servers, and leaves its last button for the burst.
func reveals(trick command, labels ...string) func(context.Context, *world, *tally) (func() error, error) {
	return func(ctx context.Context, w *world, took *tally) (func() error, error) {
		last := make([]func(context.Context) error, w.bench.count(burstReveals))
		err := eachOf(ctx, len(last), players*2, func(ctx context.Context, i int) error {
			t := w.newTable(i, w.addUsers(1))
			player, used := w.As(t.members[0], w.addServers(1, t.members...)[0].channel), map[string]bool{}
			err := t.slash(ctx, player, trick)
			for n, label := range labels {
				o, unseen := t.find(ctx, player, press(label), used)
				last[i] = func(ctx context.Context) error {
					_, err := t.tap(ctx, player, o)
					return err
				}
				if err = cmp.Or(err, unseen); err == nil && n < len(labels)-1 {
					err = last[i](ctx)
				}
			}
			t.first = took.note
			return err
		})
		return func() error {
			return cmp.Or(atOnce(ctx, len(last), func(ctx context.Context, i int) error { return last[i](ctx) }), w.fitch.Settle(ctx))
		}, errors.Join(err, w.fitch.Settle(ctx))
	}
}

// exports has two members, each with the longest past that can be sent, ask for it in many channels.
func exports(ctx context.Context, w *world, took *tally) (func() error, error) {
	members := w.addUsers(2)
	servers := w.addServers(w.bench.count(burstExports), members...)
	for _, member := range members {
		_, err := w.sql().ExecContext(ctx, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
			INSERT INTO awards (session, step, player, guild, points, paid_at)
			SELECT (?2 + i) || hex(randomblob(28)), 'round', ?2, ?3, 1, 1700000000000 + i * 1000 FROM n`,
			w.bench.count(largestLedger), int64(member), int64(servers[0].guild))
		if err != nil {
			return nil, err
		}
	}
	return func() error {
		return atOnce(ctx, len(servers), func(ctx context.Context, i int) error {
			t := w.newTable(i, nil)
			t.first = took.note
			asked, err := w.As(members[i%2], servers[i].channel).Slash("mydata export", nil)
			if err != nil {
				return err
			}
			reply, err := t.await(ctx, "/mydata export", asked)
			least := w.bench.count(wire.MaxFileSize * 3 / 4)
			if files := reply.Message.Attachments; err == nil && (len(files) != 1 || files[0].Size < least) {
				err = fmt.Errorf("an export came without a file of at least %d bytes: %s %+v", least, reply.Message.Words(), files)
			}
			return err
		})
	}, nil
}

// everyGame has many tables begin at once, each at some game, while a crowd fills a lobby and another a room.
func everyGame(ctx context.Context, w *world, took *tally) (func() error, error) {
	var loads []func(context.Context) error
	for _, g := range []gathering{lobby, room} {
		h, err := w.gather(ctx, g, w.addUsers(w.bench.count(burstTables)))
		if err != nil {
			return nil, err
		}
		for i, member := range h.members {
			t := w.newTable(i, nil)
			t.first = took.note
			loads = append(loads, func(ctx context.Context) error { return t.takeTurn(ctx, h, member, 1) })
		}
	}
	for i := range max(len(repertoire), w.bench.count(burstTables)) {
		t := w.newTable(i, w.addUsers(membersPerTable))
		t.first, t.thinks = took.note, 8*time.Second
		in := w.addServers(1, t.members...)[0]
		loads = slices.Insert(loads, t.chance.IntN(len(loads)+1), func(ctx context.Context) error {
			t.until = time.Now().Add(w.bench.span(everyGameTime))
			return t.visit(ctx, repertoire[i%len(repertoire)], in)
		})
	}
	return func() error {
		return atOnce(ctx, len(loads), func(ctx context.Context, i int) error { return loads[i](ctx) })
	}, nil
}
