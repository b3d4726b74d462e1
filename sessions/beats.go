package sessions

import (
	"time"

	"github.com/fitchbot/fitch/internal/play"
)

// beat names a post that is showing its teaser.
type beat struct {
	session play.ID
	post    play.PostName
}

// startBeat keeps a post from being redrawn until its teaser has played. The store only knows that the post
// is stale and has been teased, so after a restart the ending comes at once.
func (e *Engine) startBeat(p play.Post, length time.Duration) (committed func()) {
	if length == 0 {
		return func() {}
	}
	e.beats.Store(beat{p.Session, p.Name}, true)
	return func() {
		e.busy.After(e.paced(length), func() {
			e.beats.Delete(beat{p.Session, p.Name})
			e.edits.Add(p.Session)
		})
	}
}

func (e *Engine) inBeat(p play.Post) bool {
	_, playing := e.beats.Load(beat{p.Session, p.Name})
	return playing
}
