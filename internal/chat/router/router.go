// Package router carries what the gateway hears to the features, and their replies back to Discord.
// It keeps each channel's events in order, and stands between one bad event and all the others.
package router

import (
	"context"
	"log/slog"
	"time"

	"github.com/fitchbot/fitch/internal/base/clock"
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/chat/names"
	"github.com/fitchbot/fitch/internal/chat/publish"
	"github.com/fitchbot/fitch/internal/chat/render"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/sessions"
)

// Options are what a Router works with.
type Options struct {
	Catalog   *Catalog
	Engine    *sessions.Engine
	Publisher *publish.Publisher
	REST      *rest.Client
	Names     names.Directory
	// Renderer gives the renderer for a server.
	Renderer  func(context.Context, ids.Guild) render.Renderer
	Self      ids.User
	Addresses chat.Links
	Clock     *clock.Clock
	Log       *slog.Logger
	Busy      *queue.Busy
	Second    time.Duration
	// Observe is told of each interaction once it has been answered.
	Observe func(route string, outcome Outcome, took time.Duration)
}

// Router takes interactions and reactions from the gateway. Its methods only enqueue.
type Router struct {
	Options
	ctx context.Context

	channels *queue.Lanes[ids.Channel]
	// early holds reactions to a message that may be a post whose id is not yet known.
	early *queue.Lanes[ids.Channel]
	// aside runs what needs no order: suggestions, and turning people away.
	aside  *queue.Lanes[ids.User]
	floods *floods
	// seen drops a second delivery in silence. Across a restart the store does the same for those that made a move.
	seen      recent[ids.Interaction, bool]
	named     recent[member, string]
	shares    shares
	rooms     rooms
	deferrals *deferrals
}

// New makes a Router whose sends end with ctx.
func New(ctx context.Context, o Options) *Router {
	return &Router{
		Options: o,
		ctx:     ctx,
		// A full game may tap all at once, and still leaves room for other channels.
		channels:  &queue.Lanes[ids.Channel]{PerLane: play.MostPlayers + 120, Total: 8000, AtOncePerLane: mostHandled / 2, AtOnce: mostHandled, Busy: o.Busy, Log: o.Log},
		early:     &queue.Lanes[ids.Channel]{PerLane: 1024, Total: 4096, AtOncePerLane: mostHandled / 2, Busy: o.Busy, Log: o.Log},
		aside:     &queue.Lanes[ids.User]{PerLane: 8, Total: 1024, AtOnce: mostHandled, Busy: o.Busy, Log: o.Log},
		rooms:     newRooms(),
		deferrals: newDeferrals(o.Busy, o.Log),
		floods:    &floods{second: o.Second, inHand: map[ids.User]int{}},
	}
}

// Interaction implements gateway.Handler.
func (r *Router) Interaction(in *discord.Interaction) {
	if r.seen.repeat(in.ID, true) {
		return
	}
	// Discord has told this person that it failed, so it must not count.
	if time.Since(in.Received) > answerWithin {
		r.Observe("unrouted", Expired, 0)
		return
	}
	if in.Type == discord.Autocompleting {
		r.runAside(in, func() { r.suggest(in) })
		return
	}
	if !r.floods.admit(in.User.ID, in.Channel) {
		r.turnAway(in, "Steady on: even my hands aren't that quick. Wait a few seconds and try again.")
		return
	}
	if in.NoBotUser { // such a server is not one of Fitch's, so its games are kept as a DM's are
		in.ForgetServer()
	}
	call := r.newCall(in)
	if !r.enqueue(in.User.ID, in.Channel, call.run) {
		call.cancel()
		r.turnAway(in, "I have more in hand than I can hold. Nothing was changed; try again in a moment.")
	}
}

// enqueue puts an event that floods has admitted in its channel's line, or reports false when there is no room.
func (r *Router) enqueue(user ids.User, channel ids.Channel, job func(queue.Place)) bool {
	added := r.channels.Join(channel, func(place queue.Place) {
		defer r.floods.finish(user)
		r.deferrals.giveWay()
		job(place)
	})
	if !added {
		r.floods.finish(user)
	}
	return added
}

func (r *Router) runAside(in *discord.Interaction, job func()) {
	r.aside.Add(in.User.ID, func(release func()) {
		release()
		job()
	})
}

func (r *Router) turnAway(in *discord.Interaction, why string) {
	r.Observe("unrouted", TurnedAway, 0)
	r.runAside(in, func() {
		r.noteUnsent(r.REST.Respond(r.ctx, in, discord.Response{Type: discord.NewMessage, Private: true, Message: r.note(in, why).message}))
	})
}

func (r *Router) suggest(in *discord.Interaction) {
	response := discord.Response{Type: discord.Suggestions}
	if suggest := r.Catalog.commands[in.Command].Suggest; suggest != nil {
		response.Choices = suggest(&chat.Request{Interaction: in, Venue: chat.VenueOf(in), Now: r.Clock.Now()})
	}
	r.noteUnsent(r.REST.Respond(r.ctx, in, response))
}

func (r *Router) noteUnsent(err error) {
	if err != nil && !rest.AlreadyAnswered(err) && r.ctx.Err() == nil {
		r.Log.Warn("reply not delivered", "error", err)
	}
}
