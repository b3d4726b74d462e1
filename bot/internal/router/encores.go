package router

import (
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/ids"
)

// encoreWithin covers a double tap, and the retry of someone who did not see the first one work.
const encoreWithin = time.Minute

// encores remembers the last minute's taps on buttons that post in public and store nothing.
type encores struct {
	mu sync.Mutex
	// Two generations bound the memory, as in floods.
	current, previous map[tap]time.Time
	turned            time.Time
}

type tap struct {
	message ids.Message
	control string
}

func (e *encores) repeat(t tap, now time.Time) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if now.Sub(e.turned) >= encoreWithin {
		e.current, e.previous, e.turned = map[tap]time.Time{}, e.current, now
	}
	if _, ok := e.current[t]; ok || now.Sub(e.previous[t]) < encoreWithin {
		return true
	}
	e.current[t] = now
	return false
}
