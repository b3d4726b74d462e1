package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// mostProbes, half a patience apart, last three minutes. Any longer, and discordgo would hang up on READY.
const mostProbes = 36

func (l *link) hello(data []byte) error {
	var hello struct {
		Millis int32 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Millis <= 0 { // discordgo's ticker would panic
		return errors.New("Discord's Hello has no heartbeat interval")
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ackWait = min(time.Duration(hello.Millis)*time.Millisecond, l.patience)
	return nil
}

// beat sends a heartbeat. It has the link's own sequence number, since discordgo's starts at zero.
func (l *link) beat() {
	if last := l.sequence.Load(); last > 0 {
		l.send(fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, last))
	} else {
		l.send(fmt.Appendf(nil, `{"op":%d,"d":null}`, opHeartbeat))
	}
}

// probe sends heartbeats while READY is late, which discordgo does not. In an outage Discord answers
// them and gives a session when it can; to reconnect instead would spend the day's identifies.
func (l *link) probe(ctx context.Context) {
	for range mostProbes {
		if !sleep(ctx, l.patience/2) || l.live.Load() {
			return
		}
		if l.greeted.Load() {
			l.beat()
		}
	}
}

func (l *link) expectACK() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ackDue == nil {
		l.ackDue = time.AfterFunc(l.ackWait, func() { l.end(errMissedACK) })
	}
}

// postponeACK allows for an ACK that is queued behind the megabytes of servers that follow READY.
func (l *link) postponeACK() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ackDue != nil {
		l.ackDue.Reset(l.ackWait)
	}
}

func (l *link) acknowledged() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ackDue != nil {
		l.ackDue.Stop()
		l.ackDue = nil
	}
}
