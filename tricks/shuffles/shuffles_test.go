package shuffles

import (
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

var allMoves = []Move{Out, In, Monge, Cut, DownUnder}

func newDeck(cards int) []int {
	deck := make([]int, cards)
	for i := range deck {
		deck[i] = i
	}
	return deck
}

// byHand makes a move one card at a time, with no formula.
func byHand(m Move, deck []int) []int {
	var result []int
	weave := func(first, second []int) {
		for len(first) > 0 {
			result = append(result, first[0])
			first, second = second, first[1:]
		}
	}
	switch m {
	case Out:
		weave(deck[:(len(deck)+1)/2], deck[(len(deck)+1)/2:])
	case In:
		weave(deck[len(deck)/2:], deck[:len(deck)/2])
	case Monge:
		for i, card := range deck {
			if i%2 == 1 {
				result = slices.Insert(result, 0, card)
			} else {
				result = append(result, card)
			}
		}
	case Cut:
		result = slices.Concat(deck[1:], deck[:1])
	case DownUnder:
		for len(deck) > 0 {
			result, deck = slices.Insert(result, 0, deck[0]), deck[1:]
			if len(deck) > 0 {
				deck = byHand(Cut, deck)
			}
		}
	}
	return result
}

func TestMovesMatchTheHands(t *testing.T) {
	t.Parallel()
	for _, m := range allMoves {
		for cards := MinCards; cards <= 130; cards++ {
			want := byHand(m, newDeck(cards))
			if got := Apply(newDeck(cards), m); !slices.Equal(got, want) {
				t.Fatalf("%v of %d cards = %v, want %v", m, cards, got, want)
			}
			for now, was := range want {
				if m.Next(cards, was) != now || m.Previous(cards, now) != was {
					t.Fatalf("%v of %d cards does not take %d to %d and back", m, cards, was, now)
				}
			}
		}
	}
}

func TestPeriodHomeAndCyclesMatchTheHands(t *testing.T) {
	t.Parallel()
	for _, m := range allMoves {
		for cards := MinCards; cards <= 60; cards++ {
			period, _ := m.Period(cards)
			deck := newDeck(cards)
			for times := 1; times <= min(period, 70); times++ {
				deck = byHand(m, deck)
				home := slices.DeleteFunc(newDeck(cards), func(p int) bool { return deck[p] != p })
				if got := m.Home(cards, times); !slices.Equal(got, home) {
					t.Fatalf("%v of %d cards: home after %d = %v, want %v", m, cards, times, got, home)
				}
				if (len(home) == cards) != (times == period) {
					t.Fatalf("%v of %d cards: period %d, but %d are home after %d", m, cards, period, len(home), times)
				}
			}
			cycles := m.Cycles(cards)
			for _, cycle := range cycles {
				if cycle[0] != slices.Min(cycle) || !slices.Equal(cycle, m.Cycle(cards, cycle[0])) {
					t.Fatalf("%v of %d cards: bad cycle %v", m, cards, cycle)
				}
			}
			if all := slices.Sorted(slices.Values(slices.Concat(cycles...))); !slices.Equal(all, newDeck(cards)) {
				t.Fatalf("%v of %d cards: cycles cover %v", m, cards, all)
			}
		}
	}
}

func TestPublishedValues(t *testing.T) {
	t.Parallel()
	// Rosetta Code, "Perfect shuffle".
	for cards, want := range map[int]int{8: 3, 24: 11, 52: 8, 100: 30, 1020: 1018, 1024: 10, 10000: 300} {
		if got, _ := Out.Period(cards); got != want {
			t.Errorf("out period of %d cards = %d, want %d", cards, got, want)
		}
	}
	// OEIS A059953 and A059952, which count from 1: 1 27 2 28 … and 27 1 28 2 …
	out, in := Apply(newDeck(52), Out), Apply(newDeck(52), In)
	for i := range 26 {
		if out[2*i] != i || out[2*i+1] != 26+i || in[2*i] != 26+i || in[2*i+1] != i {
			t.Fatalf("out gives %v and in gives %v", out, in)
		}
	}
	reversed := Apply(newDeck(52), slices.Repeat([]Move{In}, 26)...)
	slices.Reverse(reversed)
	if !slices.Equal(reversed, newDeck(52)) {
		t.Error("26 in-shuffles do not reverse 52 cards")
	}
	if got := Follow(8, 0, In, Out, In); got[3] != 5 {
		t.Errorf("in, out, in takes the top card along %v", got)
	}
}

func TestPeriodReportsOverflow(t *testing.T) {
	t.Parallel()
	overflows := 0
	for cards := 100_000; cards < 100_010; cards++ {
		want := big.NewInt(1)
		for _, cycle := range DownUnder.Cycles(cards) {
			length := big.NewInt(int64(len(cycle)))
			want.Mul(want, length.Div(length, new(big.Int).GCD(nil, nil, want, length)))
		}
		got, ok := DownUnder.Period(cards)
		if fits := want.Cmp(big.NewInt(math.MaxInt)) <= 0; ok != fits || ok && int64(got) != want.Int64() {
			t.Errorf("period of %d cards = %d, %v, want %v", cards, got, ok, want)
		}
		if !ok {
			overflows++
		}
	}
	if overflows == 0 {
		t.Error("no deck overflowed, so the guard went untested")
	}
}

func TestRouteIsAsShortAsBreadthFirstSearch(t *testing.T) {
	t.Parallel()
	for cards := MinCards; cards <= 101; cards++ {
		for from := range cards {
			distance := map[int]int{from: 0}
			for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
				for _, m := range []Move{In, Out} {
					next := m.Next(cards, queue[0])
					if _, seen := distance[next]; !seen {
						distance[next] = distance[queue[0]] + 1
						queue = append(queue, next)
					}
				}
			}
			for to := range cards {
				route := Route(cards, from, to)
				if len(route) != distance[to] || Follow(cards, from, route...)[len(route)] != to {
					t.Fatalf("Route(%d, %d, %d) = %v, want %d moves that arrive", cards, from, to, route, distance[to])
				}
				if from == 0 && !slices.Equal(route, Elmsley(to)) {
					t.Fatalf("Elmsley(%d) = %v, but the route in %d cards is %v", to, Elmsley(to), cards, route)
				}
			}
		}
	}
}

func TestLargestDecks(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		cards := MaxCards - random.IntN(4)
		from, to := random.IntN(cards), random.IntN(cards)
		if route := Route(cards, from, to); len(route) > 20 || Follow(cards, from, route...)[len(route)] != to {
			t.Fatalf("Route(%d, %d, %d) = %v", cards, from, to, route)
		}
		for _, m := range allMoves {
			if got := m.Previous(cards, m.Next(cards, from)); got != from {
				t.Fatalf("%v of %d cards and back takes %d to %d", m, cards, from, got)
			}
		}
	}
}

func TestOrdersOfEightCards(t *testing.T) {
	t.Parallel()
	// newAtEachMove counts the orders first reached by 1, 2, 3 … moves.
	newAtEachMove := func(depth int, moves ...Move) (counts []int, total int) {
		seen := map[[8]int]bool{[8]int(newDeck(8)): true}
		for edge := [][]int{newDeck(8)}; len(counts) < depth; {
			var next [][]int
			for _, deck := range edge {
				for _, m := range moves {
					if order := Apply(deck, m); !seen[[8]int(order)] {
						seen[[8]int(order)] = true
						next = append(next, order)
					}
				}
			}
			edge, counts = next, append(counts, len(next))
		}
		return counts, len(seen)
	}
	if _, total := newAtEachMove(30, In, Out); total != 24 {
		t.Errorf("in and out reach %d orders, want 24", total)
	}
	if counts, _ := newAtEachMove(4, allMoves...); !slices.Equal(counts, []int{5, 25, 118, 528}) {
		t.Errorf("golf targets by par = %v", counts)
	}
}

func TestMoveText(t *testing.T) {
	t.Parallel()
	const text = `["out","in","monge","cut","down-under"]`
	if got, err := json.Marshal(allMoves); err != nil || string(got) != text {
		t.Errorf("Marshal = %s, %v", got, err)
	}
	var moves []Move
	if err := json.Unmarshal([]byte(text), &moves); err != nil || !slices.Equal(moves, allMoves) {
		t.Errorf("Unmarshal = %v, %v", moves, err)
	}
	for _, bad := range []string{"", "riffle"} {
		if new(Move).UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was read as a move", bad)
		}
	}
	if _, err := Move(0).MarshalText(); err == nil {
		t.Error("the zero Move was encoded")
	}
}

func TestBadArgumentsPanic(t *testing.T) {
	t.Parallel()
	for name, call := range map[string]func(){
		"one card":          func() { Apply([]int{1}) },
		"too many cards":    func() { Out.Home(MaxCards+1, 1) },
		"negative position": func() { In.Previous(8, -1) },
		"past the bottom":   func() { Route(8, 0, 8) },
		"unknown move":      func() { Move(0).Next(8, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			call()
		})
	}
}

func BenchmarkLargestDeck(b *testing.B) {
	// 999,979 is a prime with 2 as a primitive root: out-shuffles make one long cycle.
	const cards = 999_980
	deck := newDeck(cards)
	for _, m := range []Move{Out, In, Monge} {
		run := func(name string, work func()) {
			b.Run(name+"/"+m.String(), func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
		run("Apply", func() { Apply(deck, m) })
		run("Cycle", func() { m.Cycle(cards, 1) })
		run("Cycles", func() { m.Cycles(cards) })
		run("Period", func() { m.Period(cards) })
		run("Home", func() { m.Home(cards, 0) })
	}
	b.Run("Route", func(b *testing.B) {
		for b.Loop() {
			Route(cards, 1, cards-2)
		}
	})
}
