// Package chaos plays every game while Discord, the clock and the database misbehave and the process
// is killed, and then holds the bot to what it told its players. docs/reliability.md has the method.
package chaos

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/openapi"
	"github.com/fitchbot/fitch/internal/store/pgtest"
	"github.com/fitchbot/fitch/internal/testkit/process"
)

// Plan is the size and pace of a run.
type Plan struct {
	// Seed fixes the faults, the kills and the players' choices. The cards and the scheduler stay random.
	Seed uint64
	// Channels is the number of tables, each in a server of its own.
	Channels int
	Kills    int
	// Life is the mean time that a process is left alive, and Think the mean pause before a move.
	Life, Think time.Duration
	// Dailies is the span over which the daily posts fall due. With zero, all are due when they are set.
	Dailies time.Duration
	// Outage is how long Discord is away. Spell is the mean length of a passing refusal, and of a stop beyond the three seconds.
	Outage, Spell time.Duration
	// EveryAct says that the run is long enough to meet every act of game night.
	EveryAct bool
	// Dir is an empty folder, for the logs and any SQLite database.
	Dir string
	// Postgres, if set, is shared by two processes with a shard each. Otherwise one runs on SQLite.
	Postgres *pgtest.Server
}

// patience only turns a hang into a finding; with the faults healed, no step is meant to take this long.
const patience = 90 * time.Second

// dawn is the true time at which every run begins, and from which the daily posts fall due.
var dawn = time.Date(2027, time.January, 4, 6, 0, 0, 0, time.UTC)

type run struct {
	Plan
	discord *standin.Server
	bots    []*victim
	ledger  *ledger
	tables  []*table
	healed  atomic.Bool
	// ahead is how far the run's true time is from this machine's.
	ahead atomic.Int64
	// spells are the passing refusals in force.
	spells sync.WaitGroup
}

// Run plays a plan out. An error means that the run could not be made; what it found is in the report.
func Run(ctx context.Context, plan Plan) (_ Report, err error) {
	validate, err := openapi.FromEnv()
	if err != nil {
		return Report{}, err
	}
	binary, err := process.Build("internal/testkit/chaos/puppet")
	if err != nil {
		return Report{}, err
	}
	r := &run{Plan: plan, ledger: newLedger()}
	r.pass(time.Until(dawn))
	shards := 1
	if plan.Postgres != nil {
		shards = 2
	}
	// Speedup lets a new process identify at once. The three seconds and the bot's own pacing stay real.
	r.discord, err = standin.Start(standin.Options{Now: r.now, Seed: plan.Seed, Shards: shards, MaxConcurrency: shards, Speedup: 100, Validate: validate})
	if err != nil {
		return Report{}, err
	}
	defer r.discord.Close()
	defer func() { err = errors.Join(err, r.saveRequests()) }()
	r.discord.SetInstall(standin.Install{ToUsers: true})
	for number := range plan.Channels {
		r.tables = append(r.tables, r.newTable(number))
	}

	var players sync.WaitGroup
	defer players.Wait()
	defer r.spells.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	began := time.Now()
	for shard := range shards {
		bot := &victim{run: r, binary: binary, shard: shard, shards: shards}
		r.bots = append(r.bots, bot)
		defer func() {
			bot.kill()
			err = errors.Join(err, bot.saveLog())
		}()
		if err := bot.revive(ctx); err != nil {
			return Report{}, err
		}
	}
	for _, t := range r.tables {
		t.ctx = ctx
		t.scheduleDaily()
	}
	for _, t := range r.tables {
		players.Go(t.play)
	}
	if err := r.rampage(ctx); err != nil {
		return Report{}, err
	}
	players.Wait()
	if err := r.audit(ctx); err != nil {
		return Report{}, fmt.Errorf("audit: %w", err)
	}
	return r.ledger.report(time.Since(began)), nil
}

// saveRequests writes what Discord was asked into the run's folder, for whoever must explain a finding.
func (r *run) saveRequests() error {
	var all bytes.Buffer
	for _, q := range r.discord.Requests("", "") {
		fmt.Fprintf(&all, "%s %d faulted=%t %s %s?%s %s\n", q.At.Format("15:04:05.000"), q.Status, q.Faulted, q.Method, q.Path, q.Query, q.Body)
	}
	return os.WriteFile(filepath.Join(r.Dir, "requests.log"), all.Bytes(), 0o600)
}

// now is the true time, which Discord keeps.
func (r *run) now() time.Time { return time.Now().Add(time.Duration(r.ahead.Load())).UTC() }

// pass lets time go by at once. No process may be running.
func (r *run) pass(d time.Duration) { r.ahead.Add(int64(d)) }

// dice gives each part of the run a stream of its own, so that none depends on how far another has come.
func (r *run) dice(stream int) *rand.Rand { return rand.New(rand.NewPCG(r.Seed, uint64(stream))) }

// around is between nothing and twice the mean.
func around(mean time.Duration, dice *rand.Rand) time.Duration {
	return time.Duration(2 * dice.Float64() * float64(mean))
}

func pick[T any](from []T, dice *rand.Rand) T { return from[dice.IntN(len(from))] }

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
