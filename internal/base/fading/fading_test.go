package fading

import (
	"testing"
	"time"
)

func TestAFloodLeavesOnlyTheNewest(t *testing.T) {
	const flood = 10*generation + 7
	var m Map[int, bool]
	for key := range flood {
		m.Put(key, true)
	}
	for key := range flood {
		if age := flood - key; age <= generation && !m.Get(key) || age > 2*generation && m.Get(key) {
			t.Fatalf("the key put %d from the end is kept: %v", age, m.Get(key))
		}
	}
}

func TestAKeyLastsForAPeriodAndNotForTwo(t *testing.T) {
	var m Map[string, int]
	start := time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)
	at := func(seconds time.Duration) { m.Age(start.Add(seconds*time.Second), time.Minute) }
	at(0)
	at(59)
	m.Put("left", 1)
	m.Put("renewed", 1)
	at(60)
	at(119)
	m.Put("renewed", 2)
	if got := m.Get("left"); got != 1 {
		t.Errorf("a minute after it was put, a key gives %d, want 1", got)
	}
	at(120)
	if left, renewed := m.Get("left"), m.Get("renewed"); left != 0 || renewed != 2 {
		t.Errorf("after two turns the keys give %d and %d, want 0 and 2", left, renewed)
	}
}
