package queue

import (
	"log/slog"
	"runtime"
	"sync"
)

// Lanes runs jobs in arrival order for each key, and different keys side by side.
// A job may let the next one in its lane begin before it has finished itself.
type Lanes[K comparable] struct {
	// PerLane bounds the unfinished jobs of one key, and Total those of all.
	PerLane, Total int
	// AtOncePerLane and AtOnce, unless zero, bound those that have begun. Lanes that wait for room take turns, a job each.
	AtOncePerLane, AtOnce int
	Busy                  *Busy
	Log                   *slog.Logger

	mu             sync.Mutex
	lanes          map[K]*lane[K]
	ready          []*lane[K]
	total, running int
}

type lane[K comparable] struct {
	key     K
	waiting []func(Place)
	// held says that its latest job has not released it, or that it is among the ready.
	held                bool
	unfinished, running int
}

// Place is a job's hold on its lane. Its functions may be called any number of times.
type Place struct {
	// Release says that the job's place in the order no longer matters.
	Release func()
	// StepAside is Release for a job that will now only wait, which then no longer counts as running.
	StepAside func()
}

// Add is Join for a job that never steps aside.
func (l *Lanes[K]) Add(key K, job func(release func())) bool {
	return l.Join(key, func(p Place) { job(p.Release) })
}

// Join puts a job in line, or reports false when there is no room. It never blocks.
func (l *Lanes[K]) Join(key K, job func(Place)) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	line := l.lanes[key]
	if l.total >= l.Total || line != nil && line.unfinished >= l.PerLane {
		return false
	}
	if line == nil {
		if l.lanes == nil {
			l.lanes = map[K]*lane[K]{}
		}
		line = &lane[K]{key: key}
		l.lanes[key] = line
	}
	l.total++
	line.unfinished++
	l.Busy.add(1)
	line.waiting = append(line.waiting, job)
	l.admit(line)
	return true
}

// admit begins whatever a change to one lane has made room for. The caller holds the lock.
func (l *Lanes[K]) admit(changed *lane[K]) {
	if !changed.held && len(changed.waiting) > 0 && under(changed.running, l.AtOncePerLane) {
		changed.held, l.ready = true, append(l.ready, changed)
	}
	for len(l.ready) > 0 && under(l.running, l.AtOnce) {
		line := shift(&l.ready)
		l.running++
		line.running++
		go l.run(line, shift(&line.waiting))
	}
}

func under(n, limit int) bool { return limit == 0 || n < limit }

// shift takes the first item, and leaves no reference to it behind.
func shift[T any](items *[]T) (first T) {
	first, (*items)[0] = (*items)[0], first
	*items = (*items)[1:]
	return first
}

func (l *Lanes[K]) run(line *lane[K], job func(Place)) {
	growStack()
	var released, aside bool
	giveUp := func(room bool) {
		l.mu.Lock()
		defer l.mu.Unlock()
		if !released {
			released, line.held = true, false
		}
		if room && !aside {
			aside = true
			l.running--
			line.running--
		}
		l.admit(line)
	}
	place := Place{Release: func() { giveUp(false) }, StepAside: func() { giveUp(true) }}
	if err := Safely(func() error { job(place); return nil }); err != nil {
		l.Log.Error("job failed", "key", line.key, "error", err)
	}
	place.StepAside()

	l.mu.Lock()
	defer l.mu.Unlock()
	l.total--
	if line.unfinished--; line.unfinished == 0 {
		delete(l.lanes, line.key)
	}
	l.Busy.add(-1)
}

// growStack makes a new goroutine's stack as large as a job needs while there is nothing on it to move.
// Left to itself it would double several times, each in the depths of a handler.
//
//go:noinline
func growStack() {
	var frame [12 << 10]byte
	runtime.KeepAlive(&frame)
}

// Occupied reports whether a job added for key now would have to wait for an earlier one.
func (l *Lanes[K]) Occupied(key K) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	line := l.lanes[key]
	return line != nil && (line.held || len(line.waiting) > 0)
}

// Unfinished counts the jobs of all lanes.
func (l *Lanes[K]) Unfinished() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.total
}
