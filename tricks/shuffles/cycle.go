package shuffles

import (
	"iter"
	"math"
	"slices"
)

// Cycle returns the positions that one card visits as the move is repeated,
// starting with its own. The card is home after as many moves as there are
// positions in its cycle.
func (m Move) Cycle(cards, position int) []int {
	mustCheck(cards, position)
	cycle := []int{position}
	for p := m.next(cards, position); p != position; p = m.next(cards, p) {
		cycle = append(cycle, p)
	}
	return cycle
}

// Cycles returns every cycle of the deck once. Each starts at its lowest
// position, and they are in order of that position.
func (m Move) Cycles(cards int) [][]int { return slices.Collect(m.cycles(cards)) }

// cycles carves all the cycles from one array, so a large deck costs two
// allocations however many cycles it has.
func (m Move) cycles(cards int) iter.Seq[[]int] {
	mustCheck(cards)
	return func(yield func([]int) bool) {
		seen := make([]bool, cards)
		visited := make([]int, 0, cards)
		for start := range cards {
			from := len(visited)
			for p := start; !seen[p]; p = m.next(cards, p) {
				seen[p] = true
				visited = append(visited, p)
			}
			if len(visited) > from && !yield(slices.Clip(visited[from:])) {
				return
			}
		}
	}
}

// Period returns the fewest repeats of the move that restore the deck: the least
// common multiple of its cycles' lengths.
//
// ok is false if that overflows an int. Only [DownUnder] can cause this; no other
// move has a period above the number of cards.
func (m Move) Period(cards int) (moves int, ok bool) {
	moves = 1
	for cycle := range m.cycles(cards) {
		factor := len(cycle) / gcd(moves, len(cycle))
		if moves > math.MaxInt/factor {
			return 0, false
		}
		moves *= factor
	}
	return moves, true
}

// Home returns, in ascending order, the positions whose cards are where they
// began after the move is made that many times. Its cost does not grow with times.
func (m Move) Home(cards, times int) []int {
	cycles := m.cycles(cards)
	isHome := make([]bool, cards)
	count := 0
	for cycle := range cycles {
		if times%len(cycle) != 0 {
			continue
		}
		count += len(cycle)
		for _, p := range cycle {
			isHome[p] = true
		}
	}
	home := make([]int, 0, count)
	for p, is := range isHome {
		if is {
			home = append(home, p)
		}
	}
	return home
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
