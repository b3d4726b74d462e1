package gateway

import (
	"context"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord/rest"
)

const (
	// answerWindow is how long an interaction lives unanswered.
	answerWindow = 3 * time.Second
	// askFor bounds the wait for Discord's time, during which the shard's events stand still.
	// One answer serves for as long again.
	askFor = time.Second
)

// ages dates interactions by their ids against Discord's own clock, never the host's.
type ages struct {
	rest *rest.Client

	askedAt time.Time
	answer  rest.Reading
	err     error
}

// began is when an interaction's three seconds began, or later. An old reading may have drifted, so it
// only raises the suspicion, as a replay does; Discord is then asked for the time.
func (a *ages) began(id ids.Interaction, arrived time.Time, replayed bool) time.Time {
	reading, known := a.rest.LastReading()
	if !replayed && (!known || arrived.Sub(reading.When(id.Time())) < answerWindow) {
		return arrived
	}
	if time.Since(a.askedAt) > askFor {
		ctx, cancel := context.WithTimeout(context.Background(), askFor)
		defer cancel()
		a.answer, a.err = a.rest.ReadClock(ctx)
		a.askedAt = time.Now()
	}
	switch {
	case a.err == nil:
		reading = a.answer
	case !replayed || !known:
		return arrived
	}
	if began := reading.When(id.Time()); began.Before(arrived) {
		return began
	}
	return arrived
}

// lag tells how far reading has fallen behind, by comparing interactions with each other, so that no clock need be right.
type lag struct {
	// These are of the quickest interaction of late.
	made, read time.Time
}

func (l *lag) of(id ids.Interaction, read time.Time) time.Duration {
	behind := read.Sub(l.read) - id.Time().Sub(l.made)
	// More than the window is a step of Discord's clock, and a standard that nothing has met for long is out of date.
	if behind <= 0 || behind > answerWindow || read.Sub(l.read) > 2*answerWindow {
		l.made, l.read = id.Time(), read
		return 0
	}
	return behind
}
