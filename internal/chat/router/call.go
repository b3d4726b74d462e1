package router

import (
	"errors"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/chat/publish"
	"github.com/fitchbot/fitch/internal/chat/render"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/play"
)

// Outcome is how an interaction ended.
type Outcome string

// The outcomes.
const (
	Done       Outcome = "done"
	Refused    Outcome = "refused"
	Failed     Outcome = "failed"
	Repeated   Outcome = "repeated"
	TurnedAway Outcome = "turned_away"
	Expired    Outcome = "expired"
)

var errExpired = errors.New("the time to answer has passed")

// call is one interaction on its way through a handler. It is that handler's chat.Backend.
type call struct {
	*responder
	// release and stepAside are those of its queue.Place.
	release, stepAside func()
	// room is where its reply is held, and reveals are its claims for those that follow a teaser.
	room    *queue.Claim
	reveals []*queue.Claim

	venue chat.Venue
	// cues are the posts that its moves have asked for in games that are played by taps.
	cues []play.Cue
	// claimed says that a commit has recorded this interaction.
	claimed bool
	// takeBack ends a game that only this reply could have shown.
	takeBack func(play.Tx) error
	// shared is the tap that a reply with Once has used up.
	shared tap

	// posted, once a game has been opened, is given the message that is its first post.
	posted func(play.Shown)
}

func (r *Router) newCall(in *discord.Interaction) *call {
	return &call{responder: r.newResponder(in), venue: chat.VenueOf(in)}
}

func (c *call) run(place queue.Place) {
	c.release, c.stepAside = place.Release, place.StepAside
	var shown play.Shown
	var replies []*rendered
	defer func() {
		c.leaveRooms(replies)
		if c.posted != nil {
			c.posted(shown)
		}
	}()

	request := &chat.Request{Interaction: c.in, Backend: c, Venue: c.venue, Now: c.Clock.Now()}
	route, handle := c.Catalog.route(request)
	var answered publish.Answered
	if game := request.Control.Game; game != "" && c.tapped() {
		lent := c.Publisher.Lend(game, c.in)
		defer func() {
			lent(answered)
			c.Engine.Retry(game)
		}()
	}
	c.noteName(c.in.Guild, c.in.User)
	replies, outcome := c.answer(route, request, handle)
	if outcome == Repeated || outcome == Expired {
		c.cancel()
	} else {
		c.readyToSend(replies)
		var err error
		shown, err = c.send(replies[0])
		answered = c.answered(replies[0].Kind, err)
		for _, more := range replies[1:] {
			if err == nil {
				err = c.followUp(more)
			}
		}
		if c.noteUnsent(err); err != nil && !rest.AlreadyAnswered(err) {
			outcome = Failed
			c.undo(replies, err)
		}
	}
	c.Observe(route, outcome, time.Since(c.in.Received))
}

// answer runs the handler, and gives the first response with any follow-ups.
func (c *call) answer(route string, request *chat.Request, handle chat.Handler) (replies []*rendered, outcome Outcome) {
	reply := new(rendered)
	outcome = Done
	explain := func(err error) {
		if c.release(); err != nil {
			var words string
			words, outcome = c.explain(route, request.Control, err)
			reply = c.note(c.in, words)
			replies = []*rendered{reply}
		}
	}
	explain(queue.Safely(func() (err error) {
		if err = c.settle(request); err == nil {
			reply.Reply, err = handle(request)
		}
		if request.InPrivate() && reply.Kind != chat.PublicReply {
			reply.View, reply.Form.Control.Private = reply.View.KeptPrivate(), true
		}
		if err == nil {
			err = c.prepare(reply, request.Control)
		}
		return err
	}))
	explain(queue.Safely(func() (err error) {
		replies, err = c.withCues(reply, request, outcome)
		return err
	}))
	return replies, outcome
}

// prepare does what a reply asks for before it can be sent.
func (c *call) prepare(reply *rendered, control chat.Control) error {
	switch {
	case reply.Kind == chat.OpenReply && max(reply.Opening.Medium, c.venue.Medium) != play.InChannel:
		return c.openByTaps(reply)
	case reply.Kind == chat.OpenReply:
		return c.open(reply)
	}
	c.release()
	if reply.Once && c.tapped() {
		noted := tap{c.in.Source.ID, control.String()}
		if c.shares.repeat(noted, c.Clock.Now()) {
			return chat.Refusal("You have just shared that. One bow is plenty.")
		}
		c.shared = noted
	}
	if reply.Kind == chat.AckReply || reply.Kind == chat.FormReply {
		return nil
	}
	return c.layOut(reply)
}

func (c *call) layOut(reply *rendered) (err error) {
	renderer := c.renderer()
	layOut := renderer.New
	if reply.Kind == chat.UpdateReply {
		layOut = renderer.Edit
	}
	if reply.View.Teaser == nil || !c.mayTease(reply.View) {
		reply.message, err = layOut(reply.View)
		return err
	}
	var teaser chat.View
	teaser, reply.beat = reply.View.Tease()
	if reply.teaser, err = layOut(teaser); err == nil {
		reply.message, err = renderer.Edit(reply.View)
	}
	return err
}

// renderer also knows the name of whoever is asking, who may never have played.
func (c *call) renderer() render.Renderer {
	renderer := c.Renderer(c.ctx, c.in.Guild)
	known := renderer.Names
	if c.venue.Medium != play.InChannel {
		known = func(members []ids.User) map[ids.User]string { return c.Names.Stored(c.in.Guild, members) }
	}
	renderer.Names = func(members []ids.User) map[ids.User]string {
		names := known(slices.DeleteFunc(members, func(who ids.User) bool { return who == c.in.User.ID }))
		names[c.in.User.ID] = c.in.User.Name
		return names
	}
	return renderer
}

// openByTaps starts a game whose first post is this reply's cue. If nobody gets to see that, the game must not hold its seat.
func (c *call) openByTaps(reply *rendered) error {
	var opened play.Session
	err := c.Commit(func(tx play.Tx) (err error) {
		opened, err = tx.Start(reply.Opening, reply.Begin)
		return err
	})
	c.takeBack = func(tx play.Tx) error { return tx.Stop(opened.ID, play.Unseen) }
	if err != nil {
		c.takeBack = nil
	}
	reply.Reply = chat.Ack()
	return err
}

// open starts a game, and draws its first post.
func (c *call) open(reply *rendered) error {
	o := reply.Opening
	if o.ID == "" {
		o.ID = play.NewID(c.Clock.Now())
	}
	var opened play.Session
	sent := c.Engine.Reserve(o)
	c.posted = func(shown play.Shown) { sent(opened, shown) }
	err := c.Commit(func(tx play.Tx) (err error) {
		opened, err = tx.Start(o, reply.Begin)
		return err
	})
	if err == nil {
		reply.message, reply.beat, err = c.Publisher.Draw(c.ctx, opened, play.Post{Name: o.Reply})
	}
	return err
}

// undo lets a person try again at no cost, unless their reply may have reached them.
func (c *call) undo(replies []*rendered, unsent error) {
	if rest.MayHaveLanded(unsent) {
		return
	}
	if c.shared != (tap{}) {
		c.shares.forget(c.shared)
	}
	undo := c.takeBack
	for _, reply := range replies {
		if reply.Undo != nil {
			undo = reply.Undo
		}
	}
	if undo == nil {
		return
	}
	if err := c.Commit(undo); err != nil && !errors.Is(err, play.ErrIgnored) {
		c.Log.Warn("cannot take back a move whose reply was refused", "error", err)
	}
}

func (c *call) Reader() play.Reader { return c.Engine.Reader() }

func (c *call) Release() { c.release() }

func (c *call) Commit(move func(play.Tx) error) error {
	err := c.commit(move)
	if taken, ok := errors.AsType[*play.SeatTaken](err); ok && c.Engine.EndIfDeleted(c.ctx, taken.By, c.stepAside) {
		return c.commit(move)
	}
	return err
}

func (c *call) commit(move func(play.Tx) error) error {
	cause := c.in.ID
	if c.claimed {
		cause = 0
	} else if c.tooLate() {
		return errExpired
	}
	var cues []play.Cue
	wait := c.Engine.Submit(cause, func(tx play.Tx) error {
		defer func() { cues = tx.Cues() }()
		tx.Within(c.venue.Medium)
		tx.Introduce(c.in.User.ID, c.in.User.Name)
		for _, chosen := range c.in.Users {
			tx.Introduce(chosen.ID, chosen.Name)
		}
		return move(tx)
	})
	// The move has its place in the order, so the channel's next event can share its commit.
	c.release()
	err := wait()
	if err == nil {
		c.claimed, c.cues = true, append(c.cues, cues...)
	}
	return err
}

func (c *call) BotMayIn(channel ids.Channel) (discord.Permissions, error) {
	c.stepAside()
	may, _, err := c.REST.BotPermissions(c.ctx, channel, c.Self)
	return may, err
}

func (c *call) LacksToPostIn(channel ids.Channel) (discord.Permissions, error) {
	c.stepAside()
	may, kind, err := c.REST.BotPermissions(c.ctx, channel, c.Self)
	return may.Missing(kind.ToPost()), err
}
