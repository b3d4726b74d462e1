package router

import (
	"errors"
	"slices"

	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/play"
)

// mostFollowUps is Discord's limit where an app is only on a member's account.
const mostFollowUps = 5

// settle first runs the deadlines that games played by taps have passed, so that the move meets them as they now stand.
func (c *call) settle(r *chat.Request) error {
	var games []play.Session
	switch {
	case r.Control.Game != "" && c.tapped() && (c.in.Source.Ephemeral || r.Venue.Medium != play.InChannel):
		if s, err := c.Reader().Session(r.Control.Game); err == nil { // the handler meets any error again
			games = append(games, s)
		}
	case r.Venue.Medium != play.InChannel:
		games, _ = c.Reader().LiveAt(c.in.Channel)
	}
	for _, s := range games {
		if s.Grace() == 0 || s.Game == nil || s.Deadline.After(r.Now) {
			continue
		}
		// This is no move of the interaction's, so it neither claims it nor gives up its place in the channel's line.
		var cues []play.Cue
		err := c.Engine.Submit(0, func(tx play.Tx) error {
			defer func() { cues = tx.Cues() }()
			return tx.Settle(s.ID)
		})()
		if err != nil {
			return err
		}
		if s.ID == r.Control.Game || s.Seat == play.SharedSeat { // another member's own game is none of this reply's business
			c.cues = append(c.cues, cues...)
		}
	}
	return nil
}

// withCues puts a handler's reply among the posts that only this interaction can show. The tapped
// game's next post replaces the tapped message, and any other new post follows.
func (c *call) withCues(reply *rendered, r *chat.Request, outcome Outcome) ([]*rendered, error) {
	var replies []*rendered
	var err error
	stale := outcome == Refused && (r.Venue.Medium != play.InChannel || c.tapped() && c.in.Source.Ephemeral) || r.Control.Action == chat.Show
	if reply.Kind == chat.FormReply || len(c.cues) == 0 && !stale {
		return []*rendered{reply}, nil
	}
	if outcome == Refused {
		reply = c.nudged(reply, r.Control.Game)
	}
	replacing, inPlace := c.replacement(r.Control.Game, stale)
	if inPlace = inPlace && reply.Kind != chat.UpdateReply; inPlace {
		var post *rendered
		post, err = c.drawCue(replacing, true)
		replies = append(replies, post)
	}
	if reply.Kind != chat.AckReply {
		replies = append(replies, reply)
	}
	for i, cue := range c.cues {
		same := func(other play.Cue) bool { return other.Session == cue.Session && other.Post == cue.Post }
		if !cue.New && !cue.Ending || inPlace && cue.Session == replacing.Session && (!cue.New || same(replacing)) || slices.ContainsFunc(c.cues[:i], same) {
			continue
		}
		// An old post is sent again only for a reveal, which would otherwise go unseen.
		post, undrawn := c.drawCue(cue, false)
		if err = errors.Join(err, undrawn); cue.New || post.beat > 0 {
			replies = append(replies, post)
		}
	}
	if len(replies) == 0 {
		replies = append(replies, reply)
	}
	return replies[:min(len(replies), 1+mostFollowUps)], err
}

// replacement is the post to put in the tapped message's place, if that message is one of the game's own and is out of date.
func (c *call) replacement(game play.ID, stale bool) (play.Cue, bool) {
	if game == "" || !c.tapped() {
		return play.Cue{}, false
	}
	posts, err := c.Reader().PostsOf(game)
	if err != nil || !slices.ContainsFunc(posts, func(p play.Post) bool { return p.Message == 0 && p.Abandoned && c.Publisher.IsPost(c.in.Source, p) }) {
		return play.Cue{}, false
	}
	newest := play.Cue{Session: game, Post: posts[len(posts)-1].Name}
	for _, cue := range c.cues {
		if cue.Session == game && cue.New {
			return cue, true
		}
		if cue.Session == game {
			stale, newest.Ending = true, newest.Ending || cue.Ending
		}
	}
	return newest, stale
}

func (c *call) drawCue(cue play.Cue, inPlace bool) (*rendered, error) {
	out := new(rendered)
	s, err := c.Reader().Session(cue.Session)
	if err != nil {
		return out, err
	}
	out.Kind, out.replacesPost = chat.PublicReply, inPlace
	switch {
	case inPlace:
		out.Kind = chat.UpdateReply
	case s.Medium == play.InPrivate:
		out.Kind = chat.PrivateReply
	}
	view, err := c.Publisher.View(s, cue.Post)
	if err != nil {
		return out, err
	}
	if view = c.asVisitor(view, s); !cue.New && !cue.Ending {
		view.Teaser = nil
	}
	private := s.Medium == play.InPrivate
	if private {
		view = view.KeptPrivate()
	}
	if tease := view.Teaser; tease != nil {
		// A restart loses the token that would finish the reveal, so a tap must be able to.
		view.Teaser = func() chat.Teaser {
			teaser := tease()
			teaser.Rows = c.Publisher.Marked(chat.Rows(chat.Control{Action: chat.Show, Game: s.ID, Private: private}.Button("Show me now")), s.ID, cue.Post)
			return teaser
		}
	}
	view.Rows = c.Publisher.Marked(view.Rows, s.ID, cue.Post)
	out.View = view
	return out, c.layOut(out)
}
