package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
)

const (
	membersPerTable = 3
	// A game that moves on by posts needs longer, since Discord takes only 50 of those a second.
	gameTime, postingGameTime = 5 * time.Second, 25 * time.Second
)

func (b *bench) waits(ctx context.Context) error {
	plain, err := b.enter(ctx, "plain")
	for range 2 {
		err = cmp.Or(err, plain.heat(ctx))
	}
	if err != nil {
		return err
	}
	limit := plain.waits.median() / 2
	plain.end()
	rows := []string{"game\tcommand or tap\tcount\tmedian\tp99\t"}
	var routes, over int
	unreached, err := declaredActions(ctx)
	if err != nil {
		return err
	}
	for _, g := range repertoire {
		if !b.only.MatchString(g.name) {
			continue
		}
		waits, err := b.playAll(ctx, g)
		if err != nil {
			return fmt.Errorf("%s: %w", g.name, err)
		}
		for _, route := range slices.Sorted(maps.Keys(waits)) {
			s, verdict := waits[route], ""
			delete(unreached, strings.Fields(route)[0])
			if routes++; s.percentile(99) >= limit && !strings.HasSuffix(route, animated) {
				over, verdict = over+1, "over"
			}
			rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%s\t%s\t%s", g.name, route, len(s), ms(s.median()), ms(s.percentile(99)), verdict))
		}
	}
	b.table(rows)
	b.say("Half of plain's median is %s. Of these %d rows, %d are over it at p99.", ms(limit), routes, over)
	b.say("No row has these %d actions: %s", len(unreached), strings.Join(slices.Sorted(maps.Keys(unreached)), " "))
	return nil
}

// declaredActions reads the source, since a running bot does not list its buttons.
func declaredActions(ctx context.Context) (map[string]bool, error) {
	root, err := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return nil, err
	}
	actions, declaration := map[string]bool{}, regexp.MustCompile(`chat\.Action += "(.+?)"`)
	return actions, filepath.WalkDir(filepath.Join(strings.TrimSpace(string(root)), "internal"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range declaration.FindAllSubmatch(source, -1) {
			actions[string(match[1])] = true
		}
		return err
	})
}

// playAll has every player play one game on a Fitch of its own, so that no game inherits another's posts.
func (b *bench) playAll(ctx context.Context, g game) (map[string]samples, error) {
	w, err := b.newFitch(ctx)
	if err != nil {
		return nil, err
	}
	defer w.end()

	length := gameTime
	if g.posts {
		length = postingGameTime
	}
	playing, stop := context.WithTimeout(ctx, b.span(length))
	defer stop()
	var mu sync.Mutex
	waits := map[string]samples{}
	record := func(route string, wait time.Duration) {
		mu.Lock()
		defer mu.Unlock()
		waits[route] = append(waits[route], wait)
	}
	err = together(playing, func(ctx context.Context, player int) (err error) {
		t := w.newTable(player, w.addUsers(membersPerTable))
		t.record, t.reacts = record, true
		bystanders := w.newChannels(w.addUsers(1))
		t.meanwhile = func(ctx context.Context) error {
			_, err := assist(ctx, w.As(bystanders.members[0], bystanders.next()))
			return err
		}
		for err == nil {
			err = cmp.Or(t.visit(ctx, g, w.addServers(1, t.members...)[0]), ctx.Err())
		}
		return err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = ctx.Err()
	}
	return waits, errors.Join(err, w.audit())
}

// channels makes new channels as they are needed, a few to a server.
type channels struct {
	world   *world
	members []standin.UserID
	guild   standin.GuildID
	made    int
}

func (w *world) newChannels(members []standin.UserID) *channels {
	return &channels{world: w, members: members}
}

func (c *channels) next() standin.ChannelID {
	const perServer = 20
	if c.made++; c.made%perServer == 1 {
		s := c.world.addServers(1, c.members...)[0]
		c.guild = s.guild
		return s.channel
	}
	return c.world.addChannel(c.guild)
}
