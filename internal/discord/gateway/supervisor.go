package gateway

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
)

const (
	// A connection that lasts this long clears the count of failures.
	steadyAfter = 30 * time.Second
	// The pauses after a failure, and after a connection that worked but briefly.
	longestBackoff = 12 * time.Second
	briefBackoff   = 4 * time.Second
	// resumeBackoff is the pause after a Resume that went unanswered.
	resumeBackoff = 2 * time.Second
	// maxResumes is how many Resumes in a row may go unanswered before the session is given up.
	maxResumes = 3
)

// supervisor connects one shard again and again.
type supervisor struct {
	*Gateway
	shard ids.Shard
	log   *slog.Logger

	session  session
	self     ids.User
	servers  servers
	failures int // connections in a row that failed or did not last
}

// session is what a Resume needs. The zero value is no session.
type session struct {
	id, url    string
	sequence   int64
	unanswered int
}

// outcome is how a connection went.
type outcome struct {
	ended     error
	reached   bool      // the socket opened
	greeted   bool      // Identify or Resume was sent
	liveSince time.Time // zero without READY or RESUMED
}

// run returns nil when ctx ends.
func (s *supervisor) run(ctx context.Context) error {
	for {
		last := s.connect(ctx)
		if err := fatal(last.ended); err != nil {
			return err
		}
		pause := s.review(last)
		if ctx.Err() == nil {
			s.log.Warn("not connected to Discord", "cause", last.ended, "resumable", s.session.id != "", "retry_in", pause)
		}
		if !sleep(ctx, pause) {
			return nil
		}
	}
}

// connect makes one connection and returns when it is over.
func (s *supervisor) connect(ctx context.Context) outcome {
	if s.session.id == "" {
		permit, err := s.identifies.wait(ctx, s.shard)
		if err != nil {
			return outcome{ended: err}
		}
		return s.converse(ctx, permit.url, permit.release)
	}
	if s.session.url != "" {
		if last := s.converse(ctx, s.session.url, func(bool) {}); last.reached {
			return last
		}
	}
	// The session's own host may be what has gone. The ordinary one can resume it too, or says that it cannot.
	info, err := s.identifies.current(ctx)
	if err != nil {
		return outcome{ended: err}
	}
	return s.converse(ctx, info.URL, func(bool) {})
}

// review decides whether the session can be resumed, and how long to wait first.
func (s *supervisor) review(last outcome) time.Duration {
	longest := longestBackoff
	if last.liveSince.IsZero() {
		if last.greeted {
			s.session.unanswered++
		}
		if last.greeted && s.session.id != "" {
			longest = resumeBackoff
		}
	} else {
		s.session.unanswered, longest = 0, briefBackoff
		if time.Since(last.liveSince) >= s.pace.of(steadyAfter) {
			s.failures = 0
		}
	}
	if endsSession(last.ended) || s.session.unanswered >= maxResumes {
		s.session = session{}
	}

	pause := min(250*time.Millisecond<<min(s.failures, 8), longest)
	if closeCode(last.ended) == closeRateLimited {
		pause = longestBackoff
	}
	s.failures++
	return s.pace.of(pause/2 + rand.N(pause/2))
}
