package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/standin"
)

const (
	rushPlayers, rushTime = 2000, 10 * time.Second
	spreadPerServer       = 10
	// One rush gives the other server only 500 waits, whose p99 is mostly chance.
	rushHeats = 4
	// The other server's player uses /assist this often.
	bystanderPace = 20 * time.Millisecond
	answerWithin  = 3 * time.Second
)

// rush has a crowd move in one channel, and then as many in small servers, while another server plays on.
func (b *bench) rush(ctx context.Context) error {
	rows := []string{"game\tplayers\tin\tslowest answer\tlate\tother server's p99\twhen spread\tratio"}
	for _, g := range []gathering{lobby, room, round, dailyPuzzle} {
		if !b.only.MatchString(g.name) {
			continue
		}
		var took [2]tally
		for range b.count(rushHeats) {
			for i, perServer := range []int{b.count(rushPlayers), spreadPerServer} {
				if err := b.rushAt(ctx, g, b.count(rushPlayers), perServer, b.span(rushTime), &took[i]); err != nil {
					return fmt.Errorf("%s: %w", g.name, err)
				}
			}
		}
		one, spread := took[0].others.percentile(99), took[1].others.percentile(99)
		rows = append(rows, fmt.Sprintf("%s\t%d\t%v\t%s\t%d\t%s\t%s\t%.2f",
			g.name, b.count(rushPlayers), b.span(rushTime), ms(took[0].answers.percentile(100)), took[0].late(), ms(one), ms(spread), float64(one)/float64(spread)))
	}
	if b.only.MatchString("full") {
		var took tally
		n := b.count(play.MostPlayers)
		if err := b.rushAt(ctx, room, n, n, 5*b.span(rushTime)/2, &took); err != nil {
			return fmt.Errorf("a full room: %w", err)
		}
		rows = append(rows, fmt.Sprintf("a full room\t%d\t%v\t%s\t%d\t%s", n, 5*b.span(rushTime)/2, ms(took.answers.percentile(100)), took.late(), ms(took.others.percentile(99))))
		if took.refused > 0 {
			defer b.say("One player more was told that the room is full, in %s.", ms(took.refused))
		}
	}
	b.table(rows)
	return nil
}

// tally is the waits for first responses in a burst, and those of another server meanwhile.
type tally struct {
	mu              sync.Mutex
	answers, others samples
	deferred        int
	refused         time.Duration
}

func (t *tally) note(first standin.Response) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.answers = append(t.answers, first.Latency)
	if first.Kind == standin.Deferred || first.Kind == standin.DeferredUpdate {
		t.deferred++
	}
}

func (t *tally) late() int {
	return len(slices.DeleteFunc(slices.Clone(t.answers), func(wait time.Duration) bool { return wait <= answerWithin }))
}

func (b *bench) rushAt(ctx context.Context, g gathering, players, perServer int, within time.Duration, took *tally) error {
	w, err := b.newFitch(ctx)
	if err != nil {
		return err
	}
	defer w.end()
	groups := slices.Collect(slices.Chunk(w.addUsers(players), perServer))
	halls := make([]*hall, len(groups))
	err = eachOf(ctx, len(halls), 16, func(ctx context.Context, i int) (err error) {
		halls[i], err = w.gather(ctx, g, groups[i])
		return err
	})
	if err = errors.Join(err, w.fitch.Settle(ctx)); err != nil {
		return err
	}
	w.slowLine()
	err = w.besideAnother(ctx, bystanderPace, took, func() error {
		start := time.Now()
		return atOnce(ctx, players, func(ctx context.Context, i int) error {
			time.Sleep(time.Until(start.Add(within * time.Duration(i) / time.Duration(players))))
			t, h := w.newTable(i, nil), halls[i%len(halls)]
			t.first = took.note
			return t.takeTurn(ctx, h, h.members[i/len(halls)%len(h.members)], 1)
		})
	})
	if err = errors.Join(err, w.allAnswered(ctx)); err == nil && perServer == play.MostPlayers {
		took.refused, err = w.refusal(ctx, halls[0])
	}
	return errors.Join(err, w.audit())
}

// refusal times the answer to one player more than a game takes.
func (w *world) refusal(ctx context.Context, h *hall) (time.Duration, error) {
	post, _ := h.host.Message(h.post)
	response, err := w.newTable(0, nil).tap(ctx, h.host, offer{message: h.post, control: moves(post)[0]})
	if words := response.Message.Words(); err == nil && !strings.Contains(words, "is full") {
		err = fmt.Errorf("one player more was answered %q", words)
	}
	return response.Latency, err
}

// besideAnother runs a load while a player of another server uses /assist at a steady pace, however slow the answers.
func (w *world) besideAnother(ctx context.Context, pace time.Duration, took *tally, load func() error) error {
	var group errgroup.Group
	done := make(chan error, 1)
	go func() { done <- load() }()
	for ticks := time.Tick(pace); ; {
		select {
		case err := <-done:
			return errors.Join(err, group.Wait())
		case <-ticks:
		}
		group.Go(func() error {
			wait, err := assist(ctx, w.bystander())
			w.asked.Add(1)
			took.mu.Lock()
			defer took.mu.Unlock()
			took.others = append(took.others, wait)
			return err
		})
	}
}
