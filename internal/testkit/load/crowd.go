package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	night "github.com/fitchbot/fitch/internal/feature/night/rules"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/quiz"
)

const (
	fewPlayers, manyPlayers = 200, 2000
	// timedPlayers are the last to move in each hall.
	timedPlayers = 60
	tapsPerTurn  = 5
	mostGrowth   = 1.5
)

// pair is the same game, played by a few and by many.
type pair struct {
	*world
	halls [2]*hall
	// rows and over are the report so far.
	rows *[]string
	over *int
}

func (b *bench) crowd(ctx context.Context) error {
	rows, over := []string{"game\tmove\ttimed\tfew\tmany\tratio\tbytes, few\tbytes, many\tratio\t"}, 0
	play := func(name string, g gathering, then func(pair) error) error {
		if !b.only.MatchString(name) {
			return nil
		}
		w, err := b.newFitch(ctx)
		if err != nil {
			return err
		}
		defer w.end()
		p, everyone := pair{world: w, rows: &rows, over: &over}, w.addUsers(max(4, b.count(manyPlayers)))
		for size, players := range []int{max(2, b.count(fewPlayers)), len(everyone)} {
			if p.halls[size], err = w.gather(ctx, g, everyone[:players]); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		if err = errors.Join(then(p), w.audit()); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
	var err error
	for _, g := range gatherings {
		err = errors.Join(err, play(g.name, g, func(p pair) error { return p.compare(ctx, g.name) }))
	}
	for _, billing := range everyAct() {
		name := "night: " + actName(billing.Skills[0])
		err = errors.Join(err, play(name, lobby, func(p pair) error { return p.playAct(ctx, billing) }))
	}
	b.table(rows)
	b.say("Of these %d moves, %d grow by more than %.1f times in time or in bytes.", len(rows)-1, over, mostGrowth)
	return err
}

// everyAct adds those that only a teaching night has.
func everyAct() []night.Billing {
	all := night.Billings()
	for _, skill := range night.Order(30) {
		if !slices.ContainsFunc(all, func(b night.Billing) bool { return slices.Contains(b.Skills, skill) }) {
			all = append(all, night.Billing{Skills: []quiz.Skill{skill}, Slot: night.Quick})
		}
	}
	return all
}

func actName(skill quiz.Skill) string {
	if skill == night.RoomReading {
		return "mind reading"
	}
	return string(skill)
}

// fill has all but the last few of each hall take their turns, and counts those few.
func (p pair) fill(ctx context.Context, spare int) (int, error) {
	spare = min(spare, len(p.halls[0].members)-1)
	for _, h := range p.halls {
		err := together(ctx, func(ctx context.Context, player int) (err error) {
			t := p.newTable(player, nil)
			for i := player; i < len(h.members)-spare && err == nil; i += players {
				err = t.takeTurn(ctx, h, h.members[i], tapsPerTurn)
			}
			return err
		})
		if err != nil {
			return 0, err
		}
	}
	return spare, nil
}

// compare has everyone take a turn. The last few of each hall go turn about, one at a time, and make the same choices.
func (p pair) compare(ctx context.Context, name string) error {
	timed, err := p.fill(ctx, timedPlayers)
	if err != nil {
		return err
	}
	type cost struct{ waits, bytes [2]samples }
	costs := map[string]*cost{}
	for n := range timed {
		for size, h := range p.halls {
			t, before := p.newTable(n, nil), written(p.pid)
			t.record = func(route string, wait time.Duration) {
				if costs[route] == nil {
					costs[route] = new(cost)
				}
				c, now := costs[route], written(p.pid)
				c.waits[size], c.bytes[size], before = append(c.waits[size], wait), append(c.bytes[size], time.Duration(now-before)), now
			}
			if err := t.takeTurn(ctx, h, h.members[len(h.members)-1-n], tapsPerTurn); err != nil {
				return err
			}
		}
	}
	for _, route := range slices.Sorted(maps.Keys(costs)) {
		c, verdict := costs[route], ""
		count := min(len(c.waits[0]), len(c.waits[1]))
		if count <= timed/4 { // too rare to have a median
			continue
		}
		waits, bytes := growth(c.waits), growth(c.bytes)
		if !(max(waits, bytes) <= mostGrowth) {
			*p.over, verdict = *p.over+1, "over"
		}
		*p.rows = append(*p.rows, fmt.Sprintf("%s\t%s\t%d\t%s\t%s\t%.2f\t%d\t%d\t%.2f\t%s", name, route, count,
			ms(c.waits[0].median()), ms(c.waits[1].median()), waits, c.bytes[0].median(), c.bytes[1].median(), bytes, verdict))
	}
	return nil
}

func growth(both [2]samples) float64 { return float64(both[1].median()) / float64(both[0].median()) }

// playAct fills two lobbies, bills one act in them, and compares each of its scenes. The nights stay paused, so that none closes early.
func (p pair) playAct(ctx context.Context, billing night.Billing) error {
	programme := night.Programme{Order: billing.Skills, Wager: billing.Skills[0] == wagered()}
	if billing.Slot == night.Opener {
		programme = night.Programme{WarmUp: billing.Skills[0], Order: []quiz.Skill{wagered()}}
	}
	if _, err := p.fill(ctx, 0); err != nil {
		return err
	}
	for _, h := range p.halls {
		err := p.fitch.Settle(ctx)
		id, unbilled := p.bill(ctx, h.server, programme)
		if err = errors.Join(err, unbilled); err == nil {
			err = errors.Join(p.host(ctx, h, id, "night.start", 0), p.host(ctx, h, id, "night.pause", 0))
		}
		if err != nil {
			return err
		}
	}
	for compared := map[string]bool{}; ; {
		var nights [2]night.Night
		var ids [2]play.ID
		for size, h := range p.halls {
			var err error
			if ids[size], err = p.peek(ctx, h.server, &nights[size]); err == nil {
				h.post, err = p.posted(ctx, ids[size], nights[size].Scene.Post())
			}
			if err != nil {
				return err
			}
		}
		name, over := sceneName(&nights[0], billing)
		if over || nights[0].Scene != nights[1].Scene {
			return nil
		}
		if name != "" && !compared[name] {
			compared[name] = true
			if err := p.compare(ctx, name); err != nil {
				return err
			}
		}
		for size, h := range p.halls {
			if err := p.host(ctx, h, ids[size], "night.skip", nights[size].Beat); err != nil {
				return err
			}
		}
	}
}

// wagered is the act whose night also shows the wager and a break.
func wagered() quiz.Skill {
	all := night.Billings()
	return all[slices.IndexFunc(all, func(b night.Billing) bool { return b.Slot == night.Quick })].Skills[0]
}

// sceneName is empty for a scene that is no part of the act, and over says that the act has been played.
func sceneName(n *night.Night, billing night.Billing) (name string, over bool) {
	scene, opener := n.Scene, billing.Slot == night.Opener
	switch {
	case n.Over(), opener && scene.Phase != night.Deal, scene.Number >= n.Rounds && scene.Phase == night.Question:
		return "", true
	case opener:
		return "night: " + actName(n.WarmUp.Skill), false
	case scene.Phase == night.Result && billing.Skills[0] == wagered():
		return "night: a break", false
	case scene.Phase != night.Question:
		return "", false
	case n.Staking(scene):
		return "night: the wager", false
	}
	return fmt.Sprintf("night: %s, step %d", n.Asked[scene.Number].Skill, scene.Step+1), false
}

// host uses one of a night's controls, without the taps that lead to it.
func (w *world) host(ctx context.Context, h *hall, id play.ID, action string, step int) error {
	tapped, err := h.host.Forced().Tap(h.post, fmt.Sprintf("1|%s|%s|%d|", action, id, step))
	if err == nil {
		_, err = w.newTable(0, nil).await(ctx, action, tapped)
	}
	if err == nil {
		err = w.allAnswered(ctx)
	}
	return err
}
