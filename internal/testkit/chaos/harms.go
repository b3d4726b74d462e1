package chaos

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/gateway"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// harm is something that befalls a running process, once in so many kills and at least once in a run.
type harm struct {
	name  string
	every int
	do    func(*victim, context.Context, *rand.Rand) error
}

var harms = []harm{
	{"gateway faults", 5, (*victim).cutGateway},
	{"passing refusals", 8, (*victim).refuse},
	{"kills while starting", 10, (*victim).killStarting},
	{"downtimes of minutes", 25, (*victim).stayDown},
	{"clock steps ahead", 60, func(v *victim, ctx context.Context, dice *rand.Rand) error { return v.stepClock(ctx, dice, 1) }},
	{"clock steps back", 60, func(v *victim, ctx context.Context, dice *rand.Rand) error { return v.stepClock(ctx, dice, -1) }},
	{"downtimes overnight", 300, (*victim).stayDownOvernight},
	{"outages of Discord", 1000, (*victim).loseDiscord},
}

var databaseCrash = harm{"database crashes", 50, (*victim).crashDatabase}

// plot lists what comes before each kill.
func (r *run) plot(dice *rand.Rand) [][]harm {
	all, plot := slices.Clone(harms), make([][]harm, r.Kills)
	if r.Postgres != nil {
		all = append(all, databaseCrash)
	}
	for _, h := range all {
		times := max(1, r.Kills/h.every)
		for i := range times {
			at := (i*r.Kills + dice.IntN(r.Kills)) / times
			plot[at] = append(plot[at], h)
		}
	}
	return plot
}

var gatewayFaults = []gateway.Fault{
	{Action: gateway.Drop},
	{Action: gateway.Close, Code: 4000},
	{Action: gateway.Reconnect},
	{Action: gateway.InvalidResumable},
	{Action: gateway.InvalidSession},
}

func (v *victim) cutGateway(_ context.Context, dice *rand.Rand) error {
	v.discord.Gateway().Inject(pick(gatewayFaults, dice))
	return nil
}

// refusals each make Discord say no at a table, or stop.
var refusals = []func(t *table, on bool){
	withhold(wire.ViewChannel), withhold(wire.SendMessages), withhold(wire.AttachFiles), withhold(wire.AddReactions),
	func(t *table, on bool) { t.discord.LimitUploads(t.guild, on) },
	func(t *table, on bool) { t.discord.TimeOutBot(t.guild, map[bool]time.Duration{true: time.Hour}[on]) },
}

func withhold(p standin.Permissions) func(*table, bool) {
	return func(t *table, on bool) {
		if on {
			t.discord.RevokeBot(t.admin.Channel, p)
		} else {
			t.discord.GrantBot(t.admin.Channel, p)
		}
	}
}

// refuse strikes a quarter of the tables for a spell, which may outlast the process.
func (v *victim) refuse(ctx context.Context, dice *rand.Rand) error {
	unsure := v.peek(`SELECT session FROM posts WHERE name = 'puzzle' AND shown = 0 AND NOT abandoned`) != ""
	for _, i := range dice.Perm(len(v.tables))[:len(v.tables)/4] {
		refusal, spell := pick(refusals, dice), around(v.Spell, dice)
		if unsure || !v.tables[i].dailiesOut() { // a refused puzzle is rightly skipped, and could not be counted on
			continue
		}
		v.ledger.count("spells of refusal at a table", 1)
		refusal(v.tables[i], true)
		v.spells.Go(func() {
			sleep(ctx, spell)
			refusal(v.tables[i], false)
		})
	}
	return nil
}

func (v *victim) killStarting(ctx context.Context, dice *rand.Rand) error {
	v.kill()
	if err := v.start(); err != nil {
		return err
	}
	sleep(ctx, around(40*time.Millisecond, dice))
	v.kill()
	return v.revive(ctx)
}

func (v *victim) stayDown(ctx context.Context, dice *rand.Rand) error {
	return v.downFor(ctx, 2*time.Minute+around(10*time.Minute, dice))
}

// stayDownOvernight ends when the next daily posts are due. Today's must be out first, with their threads, or they would rightly be dropped.
func (v *victim) stayDownOvernight(ctx context.Context, _ *rand.Rand) error {
	v.spells.Wait()
	err := v.await(ctx, "today's daily posts", func() bool {
		return !slices.ContainsFunc(v.tables, func(t *table) bool { return !t.dailiesOut() }) && v.peek(`SELECT id FROM errands`) == ""
	})
	return errors.Join(err, v.downFor(ctx, day-v.now().Sub(dawn)%day+v.Dailies))
}

func (r *run) downFor(ctx context.Context, d time.Duration) (err error) {
	for _, bot := range r.bots {
		bot.kill()
	}
	r.pass(d)
	for _, bot := range r.bots {
		err = errors.Join(err, bot.revive(ctx))
	}
	return err
}

// stepClock sets the machine's clock wrong, and later right. Half of the time the process is replaced in between.
func (v *victim) stepClock(ctx context.Context, dice *rand.Rand, sign time.Duration) error {
	const toHearDiscord = 2 * time.Second
	step := func(d time.Duration) error {
		v.misset += d
		_, err := fmt.Fprintln(v.current.Input, d)
		sleep(ctx, around(toHearDiscord, dice))
		return err
	}
	err := step(sign * pick([]time.Duration{2 * time.Minute, 3 * time.Hour, 400 * day}, dice))
	if dice.IntN(2) == 0 {
		v.kill()
		err = errors.Join(err, v.revive(ctx))
		sleep(ctx, around(v.Life, dice))
	}
	return errors.Join(err, step(-v.misset))
}

// loseDiscord leaves the processes running, and they must find their own way back.
func (v *victim) loseDiscord(ctx context.Context, _ *rand.Rand) error {
	down := v.discord.Inject(standin.Fault{Times: standin.Always, Status: http.StatusServiceUnavailable, HTML: true})
	v.discord.Gateway().Refuse(true)
	v.discord.Gateway().Inject(gateway.Fault{Action: gateway.Drop})
	sleep(ctx, v.Outage)
	down.Remove()
	v.discord.Gateway().Refuse(false)
	return v.await(ctx, "the gateway", v.discord.Gateway().Ready)
}

func (v *victim) crashDatabase(ctx context.Context, dice *rand.Rand) error {
	v.bereaveAll()
	v.Postgres.Crash()
	sleep(ctx, around(v.Spell, dice))
	v.Postgres.Revive()
	return v.await(ctx, "the gateway", v.discord.Gateway().Ready)
}

func (r *run) await(ctx context.Context, what string, done func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience+r.Dailies)
	defer cancel()
	for !done() {
		if sleep(ctx, r.Life); ctx.Err() != nil {
			return fmt.Errorf("waited in vain for %s", what)
		}
	}
	return nil
}
