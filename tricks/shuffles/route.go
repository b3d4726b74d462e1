package shuffles

import "math/bits"

// Route returns a shortest sequence of [In] and [Out] shuffles that takes the
// card at one position to another. It is empty when the two are the same.
func Route(cards, from, to int) []Move {
	mustCheck(cards, from, to)

	// Modulo the size of the deck, each shuffle doubles the position and adds a
	// bit of our choosing. So k shuffles reach from·2^k plus any k-bit number.
	length, doubled := 0, from
	for (to-doubled+cards)%cards >= 1<<length {
		length, doubled = length+1, 2*doubled%cards
	}
	gap := (to - doubled + cards) % cards

	route := make([]Move, length)
	for i := range route {
		route[i] = Out
		if bit := gap >> (length - 1 - i) & 1; Out.next(cards, from) != (2*from+bit)%cards {
			route[i] = In
		}
		from = route[i].next(cards, from)
	}
	return route
}

// Elmsley returns the shuffles that send the top card to position, in any deck
// large enough to have it. Alex Elmsley's rule reads the position in binary from
// the left: 1 is an in-shuffle and 0 an out-shuffle.
func Elmsley(position int) []Move {
	mustCheck(MaxCards, position)
	route := make([]Move, bits.Len(uint(position)))
	for i := range route {
		route[i] = Out
		if position>>(len(route)-1-i)&1 == 1 {
			route[i] = In
		}
	}
	return route
}
