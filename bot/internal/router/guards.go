package router

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/fitchbot/fitch/internal/ids"
)

// The limit on one member in one channel is well above anything that fingers can do.
const (
	floodBurst     = 40
	floodPerSecond = 5
)

// mostInHand bounds one member's unfinished events in all channels, so that nobody can fill the queues that all share.
const mostInHand = 100

// floods slows down a member who floods, and nobody else.
type floods struct {
	second time.Duration

	mu sync.Mutex
	// Two generations bound the memory: whoever is quiet for a whole one has a full allowance anyway.
	current, previous map[flooder]*rate.Limiter
	turned            time.Time
	inHand            map[ids.User]int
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
	if time.Since(f.turned) > floodBurst/floodPerSecond*f.second {
		f.current, f.previous, f.turned = map[flooder]*rate.Limiter{}, f.current, time.Now()
	}
	limiter := f.current[key]
	if limiter == nil {
		if limiter = f.previous[key]; limiter == nil {
			limiter = rate.NewLimiter(rate.Every(f.second/floodPerSecond), floodBurst)
		}
		f.current[key] = limiter
	}
	return limiter
}

// recent remembers the last few thousand interactions, to drop a second delivery in silence.
// Across a restart the store does the same for those that made a move.
type recent struct {
	mu                sync.Mutex
	current, previous map[ids.Interaction]bool
}

func (r *recent) repeat(id ids.Interaction) bool {
	const generation = 4096
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.current[id] || r.previous[id] {
		return true
	}
	if r.current == nil || len(r.current) == generation {
		r.current, r.previous = map[ids.Interaction]bool{}, r.current
	}
	r.current[id] = true
	return false
}
