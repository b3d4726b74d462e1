package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
	"github.com/fitchbot/fitch/internal/testkit/process"
)

// world is a stand-in, at Discord's real pace, with the one bot that serves it.
type world struct {
	*standin.Server
	bench *bench
	dir   string
	pid   int
	fitch *process.Process // nil for a baseline
	// stopBot can be called again.
	stopBot func()
	// close also lets go of the stand-in, or the collector would stall each later game by marking all the earlier ones.
	close func()

	opening sync.Once
	db      *sql.DB
	// asked counts the interactions that have had a first response.
	asked atomic.Int64
	// taps counts those of each action, so that players can favour the rare ones.
	taps sync.Map
	// bystander is a player in a server that no load touches, each time in a new channel.
	bystander func() standin.Actor
}

var listening net.ListenConfig

func (b *bench) newWorld() (*world, error) {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return nil, err
	}
	// Every shard may identify at once, which only shortens the start. A late reply is timed, not refused.
	discord, err := standin.Start(standin.Options{Load: true, MaxConcurrency: 128, ResponseWindow: time.Minute, Listening: listening})
	if err != nil {
		return nil, err
	}
	w := &world{Server: discord, bench: b, dir: dir, close: sync.OnceFunc(discord.Close)}
	b.atEnd(w.close)
	return w, nil
}

// newFitch is a new world with Fitch running in it.
func (b *bench) newFitch(ctx context.Context) (*world, error) {
	w, err := b.newWorld()
	if err != nil {
		return nil, err
	}
	var mu sync.Mutex
	elsewhere := w.newChannels(w.addUsers(players))
	w.bystander = func() standin.Actor {
		mu.Lock()
		defer mu.Unlock()
		return w.As(elsewhere.members[elsewhere.made%players], elsewhere.next())
	}
	return w, w.startFitch(ctx)
}

// end frees the machine for the next world.
func (w *world) end() {
	w.stopBot()
	w.close()
}

// whileAlive is a context that ends with Fitch.
func (w *world) whileAlive(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		select {
		case <-w.fitch.Exited():
			cancel(fmt.Errorf("the bot ended, or was killed at the cap: %.2000s", w.fitch.Output()))
		case <-ctx.Done():
		}
	}()
	return ctx, func() { cancel(nil) }
}

// slowLine has Discord take its time over each request, so that what is on its way stays in Fitch's memory.
// Players still see the effect at once, so it adds nothing to their waits.
func (w *world) slowLine() {
	w.Inject(standin.Fault{Times: standin.Always, After: true, Delay: 150 * time.Millisecond})
}

var outcomes = regexp.MustCompile(`(?m)^fitch_interactions_total\{outcome="(\w+)".* (\S+)$`)

// allAnswered waits until every deferral has been followed by its reply, and fails if any interaction was not.
func (w *world) allAnswered(ctx context.Context) error {
	for {
		_, metrics, err := w.fitch.Get(ctx, "/metrics")
		if err != nil {
			return err
		}
		var answered float64
		for _, series := range outcomes.FindAllStringSubmatch(metrics, -1) {
			if series[1] != "done" && series[1] != "refused" {
				return fmt.Errorf("not everyone was answered: %s", series[0])
			}
			n, _ := strconv.ParseFloat(series[2], 64) // a garbled count would never add up
			answered += n
		}
		if _, lost, found := strings.Cut(w.fitch.Output(), "reply not delivered"); found {
			return fmt.Errorf("a reply was not delivered: %.300s", lost)
		}
		if answered >= float64(w.asked.Load()) {
			return nil
		}
		time.Sleep(100 * time.Millisecond)
	}
}

func (w *world) database() string { return filepath.Join(w.dir, "fitch.db") }

// server is a guild with its first channel.
type server struct {
	guild   standin.GuildID
	channel standin.ChannelID
}

// addServers makes n servers, each with all the members given, who may do anything.
func (w *world) addServers(n int, members ...standin.UserID) []server {
	servers := make([]server, n)
	for i := range servers {
		guild := w.AddGuild("Club")
		servers[i] = server{guild, w.addChannel(guild)}
		for _, member := range members {
			w.AddMember(guild, member, wire.Administrator)
		}
	}
	return servers
}

func (w *world) addChannel(in standin.GuildID) standin.ChannelID {
	return w.AddChannel(in, "table", wire.Text)
}

func (w *world) addUsers(n int) []standin.UserID {
	users := make([]standin.UserID, n)
	for i := range users {
		users[i] = w.AddUser("player" + strconv.Itoa(i))
	}
	return users
}

func (w *world) startFitch(ctx context.Context) (err error) {
	if w.fitch, err = process.Start(process.Options{Discord: w.Server, Dir: w.dir, Args: []string{"run"}}); err != nil {
		return err
	}
	w.stopBot = w.fitch.Kill
	w.bench.atEnd(w.stopBot)
	w.pid = w.fitch.PID()
	go capMemory(w.fitch, w.bench.capMB)
	if err := w.fitch.WaitReady(ctx); err != nil {
		return err
	}
	return w.WaitReady(ctx)
}

// startBaseline starts "plain" or "floor".
func (w *world) startBaseline(ctx context.Context, name string) error {
	binary := filepath.Join(w.bench.dir, "baseline")
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", binary, "github.com/fitchbot/fitch/internal/testkit/load/baseline")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build the baselines: %w\n%s", err, output)
	}
	bot := exec.Command(binary, name, w.APIURL(), w.Token())
	bot.Dir, bot.Stderr = w.dir, os.Stderr
	input, err := bot.StdinPipe()
	if err == nil {
		err = bot.Start()
	}
	if err != nil {
		return err
	}
	w.stopBot = func() { _, _ = input.Close(), bot.Wait() }
	w.bench.atEnd(w.stopBot)
	w.pid = bot.Process.Pid
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return w.WaitReady(ctx)
}

// audit voids a run in which Fitch was fast by being wrong.
func (w *world) audit() error {
	if w.fitch == nil {
		return nil
	}
	var faults []error
	if violations := w.Violations(); len(violations) > 0 {
		faults = append(faults, fmt.Errorf("%d requests broke Discord's rules, such as %v", len(violations), violations[0]))
	}
	for line := range strings.Lines(w.fitch.Output()) {
		if strings.Contains(line, "level=ERROR") {
			return errors.Join(append(faults, fmt.Errorf("the bot logged %s", line))...)
		}
	}
	return errors.Join(faults...)
}
