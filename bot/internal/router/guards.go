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

// floods slows down a member who floods, and nobody else.
type floods struct {
	second time.Duration

	mu sync.Mutex
	// Two generations bound the memory: whoever is quiet for a whole one has a full allowance anyway.
	current, previous map[flooder]*rate.Limiter
	turned            time.Time
}

type flooder struct {
	user    ids.User
	channel ids.Channel
}

func (f *floods) allow(user ids.User, channel ids.Channel) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.turned) > floodBurst/floodPerSecond*f.second {
		f.current, f.previous, f.turned = map[flooder]*rate.Limiter{}, f.current, time.Now()
	}
	key := flooder{user, channel}
	limiter := f.current[key]
	if limiter == nil {
		if limiter = f.previous[key]; limiter == nil {
			limiter = rate.NewLimiter(rate.Every(f.second/floodPerSecond), floodBurst)
		}
		f.current[key] = limiter
	}
	return limiter.Allow()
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
