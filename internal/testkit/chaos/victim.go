package chaos

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/standin/gateway"
	"github.com/fitchbot/fitch/internal/testkit/process"
)

// victim is one of the bot's processes through all its lives.
type victim struct {
	*run
	binary        string
	shard, shards int
	// misset is how wrong its machine's clock is.
	misset time.Duration

	mu      sync.Mutex
	current *process.Process
	// online lasts from when the current process is ready until it is killed; nil before that.
	online  context.Context
	offline context.CancelFunc
	lives   []life
}

type life struct {
	*process.Process
	// bereft says that it lost its database for a while, and so had errors to log.
	bereft bool
}

func (v *victim) start() error {
	options := process.Options{
		Discord: v.discord, Dir: v.Dir, Binary: v.binary,
		Args: []string{"-ahead", time.Duration(v.ahead.Load()).String(), "-misset", v.misset.String()},
	}
	// Discord grants 1,000 identifies a day, five seconds apart, and a run has time for neither limit.
	v.discord.Gateway().SetIdentifiesLeft(gateway.DailyIdentifies)
	if v.Postgres != nil {
		v.peek(`DELETE FROM identifies`)
		options.Settings = process.Settings{"DATABASE_URL": v.Postgres.URL, "SHARD_COUNT": strconv.Itoa(v.shards), "SHARD_IDS": strconv.Itoa(v.shard)}
	}
	p, err := process.Start(options)
	if err != nil {
		return err
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.current, v.lives = p, append(v.lives, life{Process: p})
	return nil
}

func (r *run) bereaveAll() {
	for _, bot := range r.bots {
		bot.lives[len(bot.lives)-1].bereft = true
	}
}

// revive starts a process, and returns when it has connected.
func (v *victim) revive(ctx context.Context) error {
	if err := v.start(); err != nil {
		return err
	}
	starting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := v.current.WaitReady(starting); err != nil {
		return fmt.Errorf("life %d: %w", len(v.lives), err)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.online, v.offline = context.WithCancel(ctx)
	return nil
}

func (v *victim) kill() {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.current != nil {
		v.current.Kill()
	}
	if v.online != nil {
		v.offline()
		v.online = nil
	}
}

// presence is the green dot beside the bot's name: nil while it is offline, else a context that ends when it goes.
func (v *victim) presence() context.Context {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.online
}

// saveLog writes what every life said into the run's folder.
func (v *victim) saveLog() error {
	var all strings.Builder
	for i, l := range v.lives {
		fmt.Fprintf(&all, "== life %d\n%s", i+1, l.Output())
	}
	return os.WriteFile(filepath.Join(v.Dir, fmt.Sprintf("shard-%d.log", v.shard)), []byte(all.String()), 0o600)
}

// complaints are the panics and errors of every life.
func (v *victim) complaints() (lines []string) {
	for _, l := range v.lives {
		for line := range strings.Lines(l.Output()) {
			if strings.Contains(line, "panic") || strings.Contains(line, "fatal error") || strings.Contains(line, "level=ERROR") && !l.bereft {
				lines = append(lines, line)
			}
		}
	}
	return lines
}
