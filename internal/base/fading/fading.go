// Package fading remembers things for a short while, in no more room under any load.
package fading

import "time"

// generation is how many of the newest keys are sure to be kept. At most twice as many are.
const generation = 4096

// Map forgets what is not put again within two turns. It turns when a generation is full, and when Age says so.
// The zero Map is empty. It is not safe for concurrent use.
type Map[K comparable, V any] struct {
	current, previous map[K]V
	turned            time.Time
}

// Age turns the map at most once in a period, so what is put stays for at least that long unless it is crowded out.
func (m *Map[K, V]) Age(now time.Time, period time.Duration) {
	if now.Sub(m.turned) >= period {
		m.turn()
		m.turned = now
	}
}

func (m *Map[K, V]) turn() { m.current, m.previous = nil, m.current }

// Get gives the zero value for a key that is not there.
func (m *Map[K, V]) Get(key K) V {
	if value, ok := m.current[key]; ok {
		return value
	}
	return m.previous[key]
}

// Put sets a key's value, and lets go of its old one.
func (m *Map[K, V]) Put(key K, value V) {
	if len(m.current) == generation {
		m.turn()
	}
	if m.current == nil {
		m.current = map[K]V{}
	}
	m.current[key] = value
	delete(m.previous, key)
}
