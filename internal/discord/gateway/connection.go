package gateway

import (
	"context"
	"net"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// connection is the receiving side of one socket.
type connection struct {
	*supervisor
	end context.CancelCauseFunc
	// answered is called when READY or RESUMED comes, and again at the end.
	answered func()

	// mu is held for each event. Once over is set, the supervisor has its state to itself again.
	mu        sync.Mutex
	over      bool
	liveSince time.Time
	ages      ages
	lag       lag
}

// converse connects to address, identifies or resumes, and delivers events until the connection ends.
// It calls settle once, when the handshake is over, and says whether it got as far as a greeting.
func (s *supervisor) converse(ctx context.Context, address string, settle func(greeted bool)) outcome {
	ended, end := context.WithCancelCause(context.WithoutCancel(ctx))
	defer end(nil)
	l := &link{patience: s.patience, resuming: s.session.id != "", end: end, interval: make(chan time.Duration, 1)}
	l.handshakeWait = s.patience
	if l.resuming {
		l.handshakeWait = s.resumeWait
	}
	l.sequence.Store(s.session.sequence)
	c := &connection{supervisor: s, end: end, ages: ages{rest: s.rest}, answered: sync.OnceFunc(func() { settle(l.greeted.Load()) })}
	defer c.answered()

	ours, theirs := net.Pipe()
	client, err := newSession(theirs)
	if err != nil {
		return outcome{ended: err}
	}
	client.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) { c.receive(l.claim(e.Sequence)) })
	if l.greeting, err = greeting(s.token, s.shard, s.session); err != nil {
		return outcome{ended: err}
	}
	if l.remote, err = s.dial(ctx, address); err != nil {
		return outcome{ended: err}
	}
	l.handshake = time.AfterFunc(l.handshakeWait, func() { end(errSlowHandshake) })
	defer l.handshake.Stop()

	var running sync.WaitGroup
	running.Go(func() { l.relay(ours) })
	running.Go(func() { l.pulse(ended, s.pace) })
	if !l.resuming {
		running.Go(func() { l.probe(ended) })
	}
	running.Go(func() {
		// Close is never called: discordgo winds a Session up by itself when its pipe ends.
		if client.Open() != nil {
			_ = theirs.Close() // the relay notices, and knows the cause better
		}
	})
	select {
	case <-ended.Done():
		l.hangUp(closeToResume)
	case <-ctx.Done():
		end(errStopping)
		l.hangUp(websocket.CloseNormalClosure) // so that the bot shows as offline at once
	}
	running.Wait()
	l.acknowledged()
	c.finish()
	return outcome{ended: context.Cause(ended), reached: true, greeted: l.greeted.Load(), liveSince: c.liveSince}
}

func (c *connection) finish() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.over = true
	if !c.liveSince.IsZero() {
		c.guard("the end of a connection", func() error {
			c.handler.Down(c.shard)
			return nil
		})
	}
}
