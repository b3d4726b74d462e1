package sessions

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
)

// flights knows which posts are on their way, when people can see a message whose id Fitch has yet to learn.
type flights struct {
	mu       sync.Mutex
	channels map[ids.Channel]*flight
	// replying holds the sessions whose first post is going out as an interaction's response.
	replying map[play.ID]*reply
}

type reply struct {
	post play.PostName
	// holdsUp says that another of the session's posts waits for it.
	holdsUp bool
}

type flight struct {
	count int
	// landed is closed and replaced whenever one of them ends.
	landed chan struct{}
}

func (f *flights) begin(channel ids.Channel) (end func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.channels == nil {
		f.channels = map[ids.Channel]*flight{}
	}
	current := f.channels[channel]
	if current == nil {
		current = &flight{landed: make(chan struct{})}
		f.channels[channel] = current
	}
	current.count++
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		close(current.landed)
		current.landed = make(chan struct{})
		if current.count--; current.count == 0 {
			delete(f.channels, channel)
		}
	}
}

// next is closed when a post in the channel lands; nil when none is on its way.
func (f *flights) next(channel ids.Channel) <-chan struct{} {
	f.mu.Lock()
	defer f.mu.Unlock()
	if current := f.channels[channel]; current != nil {
		return current.landed
	}
	return nil
}

func (f *flights) beginReply(id play.ID, post play.PostName) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.replying == nil {
		f.replying = map[play.ID]*reply{}
	}
	f.replying[id] = &reply{post: post}
}

// endReply reports whether other posts were held back meanwhile.
func (f *flights) endReply(id play.ID) (heldUp bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	current := f.replying[id]
	delete(f.replying, id)
	return current == nil || current.holdsUp
}

// holdBack reports whether a session's post must wait for its reply. No name stands for any of its posts.
func (f *flights) holdBack(id play.ID, post play.PostName) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	current := f.replying[id]
	if current != nil && current.post != post {
		current.holdsUp = true
	}
	return current != nil
}

// Replying is Reserve for a post that has no teaser.
func (e *Engine) Replying(o play.Opening) (sent func(play.Session, ids.Message)) {
	shown := e.Reserve(o)
	return func(s play.Session, message ids.Message) { shown(s, play.Shown{Message: message}) }
}

// Reserve holds the Reply post of a session that is about to open, for the caller to send.
// The caller then calls sent once, with the new session and its message. Given no message,
// the engine sends the post itself, after a search if it may have landed.
func (e *Engine) Reserve(o play.Opening) (sent func(play.Session, play.Shown)) {
	e.flights.beginReply(o.ID, o.Reply)
	end := e.flights.begin(o.Place.Channel)
	return func(s play.Session, shown play.Shown) {
		defer end()
		var err error
		switch post := (play.Post{Session: o.ID, Name: o.Reply}); {
		case shown.Message != 0:
			err = e.record(s, post, play.Delivery{Name: o.Reply, Message: shown.Message}, shown.Beat)
		case shown.Unsent:
			err = e.markTried(post, time.Time{})
		}
		if err != nil {
			e.log.Warn("cannot record a reply", "session", o.ID, "error", err)
		}
		if e.flights.endReply(o.ID) || shown.Message == 0 || err != nil {
			e.posts.Add(o.ID)
		}
	}
}

// PostAt finds the post that a message is, or gives play.ErrNotFound. Until ctx ends, it waits for
// the posts that are on their way in that channel; so with an ended ctx it only looks.
func (e *Engine) PostAt(ctx context.Context, channel ids.Channel, message ids.Message) (play.Post, error) {
	for {
		landed := e.flights.next(channel)
		post, err := e.store.PostAt(message)
		if landed == nil || !errors.Is(err, play.ErrNotFound) {
			return post, err
		}
		select {
		case <-landed:
		case <-ctx.Done():
			return post, err
		}
	}
}
