package play

import (
	"context"
	"errors"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
)

// PostName tells a session's public messages apart: "board", "deal2".
type PostName string

// Manner is how a post is first sent. It is stored.
type Manner int

// The manners.
const (
	Prompt       Manner = iota // to the channel, at once
	AsReply                    // as an interaction's first response, which has no nonce
	Announcement               // see Turn.Announce
)

// Post is a public message that a session has, or is owed.
type Post struct {
	Session ID
	Name    PostName
	Manner  Manner
	// Message is zero until the post is known to have landed.
	Message ids.Message
	// Wanted counts the calls of Show, and Shown how many of them the message reflects.
	Wanted, Shown int
	// Tried is when it was first sent, or might have been; zero when it certainly was not.
	Tried time.Time
	// Until is when trying stops.
	Until time.Time
	// Abandoned says that the engine neither sends nor edits it: it was given up, or only a tap's reply can show it.
	Abandoned bool
	// Teased says that it has shown the teaser before its reveal, which it does once.
	Teased bool
}

// Owed reports whether the post has yet to be sent.
func (p Post) Owed() bool { return p.Message == 0 && !p.Abandoned }

// Stale reports whether the message is there but out of date.
func (p Post) Stale() bool { return p.Message != 0 && !p.Abandoned && p.Shown < p.Wanted }

// Fate is how the first sending of a post ended.
type Fate int

// The fates.
const (
	Landed   Fate = iota
	Rejected      // Discord refused it, and would again
	Missed        // its time ran out, and it is not there
	Unknown       // it may be there, and Fitch cannot find out
)

// Delivery is the end of the first sending of a post.
type Delivery struct {
	Name    PostName
	Fate    Fate
	Message ids.Message
	// Reason says why it was Rejected, in words for an admin.
	Reason string
	// Gone says that it was Rejected because its place is no more. Any other refusal may be lifted.
	Gone bool
	// Unclear says that, though it was Rejected, an earlier try may have landed.
	Unclear bool
}

// Shown is a post as it went out.
type Shown struct {
	Message ids.Message
	// Beat, unless zero, says that it is a teaser, and how soon it must be redrawn.
	Beat time.Duration
	// Unsent says that, with no Message, it certainly did not go out.
	Unsent bool
}

// Publisher shows sessions for the engine, and never calls it back. Any error but those below is taken as passing.
type Publisher interface {
	Runner
	// Send posts a message. Sent again within a minute, the same post makes no second message.
	Send(context.Context, Session, Post) (Shown, error)
	Edit(context.Context, Session, Post) (Shown, error)
	// Find looks for a post that may have landed, and returns zero if it certainly did not.
	Find(context.Context, Session, Post) (ids.Message, error)
	// Deleted reports whether a post that landed is known to be gone.
	Deleted(context.Context, Session, Post) bool
	// React adds Fitch's own reaction.
	React(context.Context, ids.Channel, ids.Message, Emoji) error
	// Reactions gives people's reactions, and counts Fitch's own.
	Reactions(context.Context, ReactionQuery) (standing []Reaction, own int, err error)
}

// ErrCannotTell is Find's answer when Fitch may not read the channel's history,
// and Send's for an announcement that landed and was deleted before Fitch learned of it.
var ErrCannotTell = errors.New("cannot read the channel's history")

// ErrNotSent is joined to a passing failure of Send that certainly left no message.
var ErrNotSent = errors.New("not sent")

// Undeliverable is a Publisher's error for a refusal that trying again at once would not change.
type Undeliverable struct {
	Obstacle Obstacle
	Reason   string
	// Unclear says that an earlier try may have landed.
	Unclear bool
}

func (u *Undeliverable) Error() string { return u.Reason }

// Obstacle is what stands in a post's way.
type Obstacle int

// The obstacles. Only NotAllowed can be lifted.
const (
	PlaceGone  Obstacle = iota // its message, channel or server is no more
	NotAllowed                 // a permission, a lock, a time-out or a filter
	Undrawable                 // a fault in its game
)
