package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// step is one part of an opening.
func (t *table) step(ctx context.Context, in server, c command, pressed map[string]bool) (err error) {
	member := t.As(t.members[0], in.channel)
	if c.byFriend {
		member = t.As(t.members[1], in.channel)
	}
	switch {
	case t.leaving():
		return nil
	case c.label != "":
		o, err := t.find(ctx, member, c, pressed)
		if err == nil && o.message != 0 {
			_, err = t.tap(ctx, member, o)
		}
		return err
	case c.action != "":
		return t.force(ctx, member, c.action, c.on)
	case c.bills != nil:
		_, err := t.bill(ctx, in, *c.bills)
		return err
	case c.solves:
		if c, err = solution(ctx, t.world, in); err != nil {
			return err
		}
		c.note = " (solved)"
	}
	c.args = maps.Clone(c.args)
	for name, value := range c.args {
		if value == aRole {
			role := t.AddRole(in.guild, "Puzzlers", 0, true)
			t.EditRole(in.guild, role, func(r *wire.Role) { r.Position = 0 }) // below Fitch's own
			c.args[name] = role.String()
		}
	}
	return t.slash(ctx, member, c)
}

// find waits for a control that has not been used yet, unless it is time to leave.
func (t *table) find(ctx context.Context, member standin.Actor, c command, pressed map[string]bool) (found offer, err error) {
	unpressed := func(names ...string) (offer, bool) {
		for _, m := range slices.Backward(member.Messages()) {
			for _, control := range m.Controls() {
				id, which := control.CustomID, m.ID.String()+control.CustomID
				if id != "" && !control.Disabled && !pressed[which] && (slices.Contains(names, control.Label) || slices.Contains(names, action(id))) {
					pressed[which] = true
					return offer{member: member.User, message: m.ID, control: control, typed: c.on}, true
				}
			}
		}
		return offer{}, false
	}
	for err == nil && !t.leaving() {
		if o, ok := unpressed(c.label); ok {
			return o, nil
		}
		if o, ok := unpressed(c.before...); ok {
			seen, since := newest(member), time.Now()
			_, err = t.tap(ctx, member, o)
			for c.byPosts && err == nil && newest(member) == seen && time.Since(since) < 2*time.Second {
				err = t.meanwhile(ctx)
			}
		} else {
			err = t.meanwhile(ctx)
		}
	}
	if err != nil {
		err = fmt.Errorf("waiting for %q: %w", c.label, err)
	}
	return found, err
}

func newest(member standin.Actor) standin.MessageID {
	all := member.Messages()
	return all[len(all)-1].ID
}

// force makes an action on the game of the channel's first button. In a burst, that comes some time after a deferral.
func (t *table) force(ctx context.Context, member standin.Actor, name, arg string) (err error) {
	for ; err == nil && !t.leaving(); err = t.meanwhile(ctx) {
		for _, post := range member.Messages() {
			if controls := post.Controls(); len(controls) > 0 {
				id := fmt.Sprintf("1|%s|%s|0|%s", name, strings.Split(controls[0].CustomID, "|")[2], arg)
				_, err := t.tap(ctx, member.Forced(), offer{message: post.ID, control: standin.Component{CustomID: id}})
				return err
			}
		}
	}
	return err
}
