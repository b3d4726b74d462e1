package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

// table is one player's seat in the load: it has one interaction in flight at a time, made by any
// of a few members. It types a game's command and then taps at random, so it needs to know no rules.
type table struct {
	*world
	members []standin.UserID // the first one types the commands
	chance  *rand.Rand
	// record is told the wait for each command and tap.
	record func(route string, wait time.Duration)
	// meanwhile keeps the load up while a game's next post is on its way.
	meanwhile func(context.Context) error
	// first is told each first response, which may be a deferral.
	first func(standin.Response)
	// thinks is the longest pause before a tap, and until, unless zero, is when to leave.
	thinks time.Duration
	until  time.Time
	// reacts has some taps on a pile follow a reaction.
	reacts bool
}

func (w *world) newTable(seed int, members []standin.UserID) *table {
	return &table{
		world: w, members: members, chance: rand.New(rand.NewPCG(uint64(seed), 0)),
		record: func(string, time.Duration) {}, first: func(standin.Response) {},
		meanwhile: func(ctx context.Context) error {
			time.Sleep(250 * time.Millisecond)
			return ctx.Err()
		},
	}
}

// offer is a control that a member can see.
type offer struct {
	member  standin.UserID
	message standin.MessageID
	control standin.Component
	sight   sight
	// typed is for the form that it opens; any of typedAnswers if empty.
	typed string
}

// sight is a control as one member saw it in one version of a message. Each is used once.
type sight struct {
	member  standin.UserID
	message standin.MessageID
	edits   int
	id      string
}

// action is the name in a custom id.
func action(customID string) string { return strings.Split(customID, "|")[1] }

// visit plays one of a game's openings in a channel, and taps on until there is nothing new to tap.
func (t *table) visit(ctx context.Context, g game, in server) error {
	const patience = 8 * time.Second
	channel := in.channel
	pressed := map[string]bool{}
	for _, c := range g.openings[t.chance.IntN(len(g.openings))] {
		if err := t.step(ctx, in, c, pressed); err != nil {
			return err
		}
	}
	used, paces := map[sight]bool{}, map[standin.UserID]*rate.Limiter{}
	for _, member := range t.members {
		paces[member] = rate.NewLimiter(4, 30) // under the flood guard, whose refusals would be quick
	}
	for taps, last := 0, time.Now(); taps < g.taps && time.Since(last) < patience && !t.leaving(); {
		if t.thinks > 0 {
			time.Sleep(rand.N(t.thinks))
		}
		offers := each.Keep(t.offers(channel, used), func(o offer) bool { return strings.HasPrefix(action(o.control.CustomID), g.stays) })
		if len(offers) == 0 && !g.posts {
			break
		}
		var err error
		if o, ok := t.choose(offers); ok && paces[o.member].Allow() {
			taps, last, used[o.sight] = taps+1, time.Now(), true
			_, err = t.tap(ctx, t.As(o.member, channel), o)
		} else {
			err = t.meanwhile(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *table) leaving() bool { return !t.until.IsZero() && time.Now().After(t.until) }

// offers lists the unused controls on the newest public and the newest private message that each member sees.
func (t *table) offers(channel standin.ChannelID, used map[sight]bool) (offers []offer) {
	for _, member := range t.members {
		looked := map[bool]bool{}
		for _, m := range slices.Backward(t.As(member, channel).Messages()) {
			if len(m.Components) == 0 || looked[m.Ephemeral] {
				continue
			}
			looked[m.Ephemeral] = true
			for _, control := range m.Controls() {
				seen := sight{member, m.ID, m.Edits, control.CustomID}
				if control.CustomID != "" && !control.Disabled && !used[seen] {
					offers = append(offers, offer{member: member, message: m.ID, control: control, sight: seen})
				}
			}
		}
	}
	return offers
}

// choose takes the less tapped of two offers, so that rare buttons are reached too.
func (t *table) choose(offers []offer) (o offer, ok bool) {
	if len(offers) == 0 {
		return o, false
	}
	o = offers[t.chance.IntN(len(offers))]
	if other := offers[t.chance.IntN(len(offers))]; t.tapsOf(other).Load() < t.tapsOf(o).Load() {
		o = other
	}
	if endings[action(o.control.CustomID)] && t.chance.IntN(100) > 0 {
		return o, false
	}
	t.tapsOf(o).Add(1)
	return o, true
}

func (t *table) tapsOf(o offer) *atomic.Int64 {
	count, _ := t.taps.LoadOrStore(action(o.control.CustomID), new(atomic.Int64))
	return count.(*atomic.Int64)
}

func (t *table) slash(ctx context.Context, member standin.Actor, c command) error {
	asked, err := t.send(member, c)
	if err != nil {
		return fmt.Errorf("/%s: %w", c.name, err)
	}
	_, err = t.await(ctx, "/"+c.name+c.note, asked)
	return err
}

func (t *table) send(member standin.Actor, c command) (*standin.Interaction, error) {
	switch {
	case c.suggest != "":
		return member.Autocomplete(c.name, c.suggest, c.args)
	case c.on != "":
		message, err := member.Say(c.on)
		if err != nil {
			return nil, err
		}
		return member.MessageCommand(c.name, message)
	}
	args := maps.Clone(c.args)
	for name, value := range args {
		switch value {
		case here:
			args[name] = member.Channel.String()
		case aFriend:
			args[name] = t.members[1].String()
		}
	}
	return member.Slash(c.name, args)
}

// tap uses a control, and fills in any form that it opens. It gives the last response.
func (t *table) tap(ctx context.Context, member standin.Actor, o offer) (response standin.Response, err error) {
	var tapped *standin.Interaction
	route := action(o.control.CustomID)
	// A reaction has no reply, so it is timed by a move that must wait behind it.
	if t.reacts && strings.HasSuffix(route, ".pile") && t.chance.IntN(2) == 0 && member.React(o.message, "1\ufe0f\u20e3") == nil {
		route = "a reaction, then " + route
	}
	if options := o.control.Options; len(options) > 0 {
		tapped, err = member.Select(o.message, o.control.CustomID, options[t.chance.IntN(len(options))].Value)
	} else {
		tapped, err = member.Tap(o.message, o.control.CustomID)
	}
	if errors.Is(err, standin.ErrImpossible) {
		return response, nil // the board was redrawn in that instant
	}
	if err != nil {
		return response, err
	}
	response, err = t.await(ctx, route, tapped)
	if err != nil || response.Kind != standin.OpenedModal {
		return response, err
	}
	form := standin.Args{}
	for _, field := range wire.Walk(response.Modal.Components) {
		if field.Kind == wire.TextInput {
			form[field.CustomID] = cmp.Or(o.typed, typedAnswers[t.chance.IntN(len(typedAnswers))])
			if field.MaxLength != nil && len(form[field.CustomID]) > *field.MaxLength {
				form[field.CustomID] = strconv.Itoa(1 + t.chance.IntN(9))
			}
		}
	}
	submitted, err := member.Submit(tapped, form)
	if err != nil {
		return response, err
	}
	return t.await(ctx, action(response.Modal.CustomID)+" (form)", submitted)
}

// await records the wait for a reply. A deferral is not yet one.
func (t *table) await(ctx context.Context, route string, in *standin.Interaction) (standin.Response, error) {
	start := time.Now()
	response, err := in.Wait(ctx)
	if err != nil {
		return response, fmt.Errorf("%s: %w", route, err)
	}
	if t.first(response); response.Kind != standin.Suggested {
		t.asked.Add(1)
	}
	if response.Kind == standin.Deferred {
		err := poll(ctx, func() bool {
			response.Message, _ = in.Original()
			return !response.Message.Loading
		})
		if response.Latency = time.Since(start); err != nil {
			return response, fmt.Errorf("%s: %w", route, err)
		}
	}
	if slices.ContainsFunc(response.Message.Attachments, isAnimation) {
		route += animated
	}
	t.record(route, response.Latency)
	return response, nil
}

const animated = " (animation)"

func isAnimation(file standin.Attachment) bool { return strings.HasSuffix(file.Filename, ".gif") }
