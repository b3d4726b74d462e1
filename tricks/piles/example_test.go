package piles_test

import (
	"fmt"
	"slices"

	"github.com/fitchbot/fitch/tricks/piles"
)

// The spectator thinks of Q and asks for it to end sixteenth.
func Example() {
	deck := []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZ*")
	slots, _ := piles.Trick{Piles: 3, Rounds: 3}.Slots(16)
	for _, slot := range slots {
		dealt := piles.Deal(deck, 3)
		answer := slices.IndexFunc(dealt, func(pile []rune) bool { return slices.Contains(pile, 'Q') })
		deck = piles.Gather(dealt, answer, slot)
	}
	fmt.Println(slots, string(deck[15]))
	// Output: [0 2 1] Q
}

func ExampleTrick_Identify() {
	fmt.Println(piles.Trick{Piles: 3, Rounds: 3}.Identify([]int{1, 2, 1}))
	// Output: 16 <nil>
}

// The card at position 16 lies in piles 1, 2, 1, 0, 2 and 0.
func ExampleCatchLiar() {
	fmt.Println(piles.CatchLiar([...]int{1, 2, 1, 0, 0, 0}))
	// Output: 16 4 <nil>
}
