package router

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/fitchbot/fitch/internal/base/fading"
	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
)

// The limit on one member in one channel is well above anything that fingers can do.
// Channels count apart, since each has a queue of its own and a reply spends none of Discord's global limit.
const (
	floodBurst     = 40
	floodPerSecond = 5
)

// mostInHand bounds one member's unfinished events in all channels, so that nobody can fill the queues that all share.
const mostInHand = 100

// floods slows down a member who floods, and nobody else.
type floods struct {
	second time.Duration

	mu       sync.Mutex
	limiters fading.Map[flooder, *rate.Limiter]
	inHand   map[ids.User]int
}

type flooder struct {
	user    ids.User
	channel ids.Channel
}

// admit reports whether a member's event may be queued. If so, finish must follow.
func (f *floods) admit(user ids.User, channel ids.Channel) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.inHand[user] >= mostInHand || !f.limiter(flooder{user, channel}).Allow() {
		return false
	}
	f.inHand[user]++
	return true
}

func (f *floods) finish(user ids.User) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.inHand[user]--; f.inHand[user] == 0 {
		delete(f.inHand, user)
	}
}

func (f *floods) limiter(key flooder) *rate.Limiter {
	// Whoever is quiet for a whole turn has a full allowance anyway.
	f.limiters.Age(time.Now(), floodBurst/floodPerSecond*f.second)
	limiter := f.limiters.Get(key)
	if limiter == nil {
		limiter = rate.NewLimiter(rate.Every(f.second/floodPerSecond), floodBurst)
	}
	f.limiters.Put(key, limiter)
	return limiter
}

// recent remembers the last few thousand of something, each with a value.
type recent[K, V comparable] struct {
	mu   sync.Mutex
	seen fading.Map[K, V]
}

// repeat notes a value, and reports whether its key had that one already.
func (r *recent[K, V]) repeat(key K, value V) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.seen.Get(key) == value {
		return true
	}
	r.seen.Put(key, value)
	return false
}

type member struct {
	guild ids.Guild
	user  ids.User
}

// noteName keeps a player's stored name current. It asks the store only about one that is news.
func (r *Router) noteName(g ids.Guild, who discord.User) {
	if !r.named.repeat(member{g, who.ID}, who.Name) {
		r.Names.Seen(g, who)
	}
}

// shareAgainAfter covers a double tap, and the retry of someone who did not see the first one work.
const shareAgainAfter = time.Minute

// shares remembers the last minute's taps on buttons that post in public and store nothing.
type shares struct {
	mu   sync.Mutex
	taps fading.Map[tap, time.Time]
}

type tap struct {
	message ids.Message
	control string
}

func (e *shares) repeat(t tap, now time.Time) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.taps.Age(now, shareAgainAfter)
	if now.Sub(e.taps.Get(t)) < shareAgainAfter {
		return true
	}
	e.taps.Put(t, now)
	return false
}

func (e *shares) forget(t tap) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.taps.Put(t, time.Time{})
}
