package router

import (
	"time"

	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/discord"
)

// These bound the memory that any burst can take. What finds no room waits undrawn, and is deferred in time.
const (
	// mostHandled is how many handlers run at once. One channel gets half, so another's move never waits behind a crowd's.
	mostHandled = 48

	repliesRoom = 6 << 20
	revealsRoom = 4 << 20
	// connectionBytes is about what a request takes besides its body.
	connectionBytes = 64 << 10
)

// rooms hold what has been drawn and not yet sent.
type rooms struct {
	replies *queue.Room
	// reveals holds those that wait behind their teasers.
	reveals *queue.Room
	// bulk has room for one file of any size.
	bulk *queue.Room
}

func newRooms() rooms {
	return rooms{replies: queue.NewRoom(repliesRoom), reveals: queue.NewRoom(revealsRoom), bulk: queue.NewRoom(1)}
}

// roomToSend waits until some messages fit among those on their way. A request holds a second copy of its files.
func (r *Router) roomToSend(messages ...discord.Message) *queue.Claim {
	size := connectionBytes
	for _, m := range messages {
		size += 2 * m.FileBytes()
	}
	return r.rooms.replies.Take(r.ctx, size)
}

// readyToSend trades the call's place among the handlers for room among the replies.
// A large file has its own room, so that its upload keeps nobody else waiting.
func (c *call) readyToSend(replies []*rendered) {
	var messages []discord.Message
	for _, reply := range replies {
		messages = append(messages, reply.message, reply.teaser)
	}
	if c.room == nil || !heavy(replies[0].message) {
		c.leaveRoom()
		c.room = c.roomToSend(messages...)
	}
	c.stepAside()
}

func (c *call) leaveRoom() {
	if c.room != nil {
		c.room.Free()
	}
}

func (c *call) Bulk() {
	if c.stepAside(); c.room == nil {
		c.room = c.rooms.bulk.Take(c.ctx, 1)
	}
}

// mayTease reports whether a reveal can be kept for its beat. In a burst too large for that, it is shown at once.
func (c *call) mayTease(reveal chat.View) bool {
	const wordsBytes = 4 << 10
	kept := c.rooms.reveals.TryTake(wordsBytes + len(reveal.Picture.Data))
	if kept != nil {
		c.reveals = append(c.reveals, kept)
	}
	return kept != nil
}

// leaveRooms gives back all that the call took: the room for its reveals once they have had their beat.
func (c *call) leaveRooms(replies []*rendered) {
	c.leaveRoom()
	var beat time.Duration
	for _, reply := range replies {
		beat = max(beat, reply.beat)
	}
	for _, kept := range c.reveals {
		time.AfterFunc(c.paced(beat), kept.Free)
	}
}
