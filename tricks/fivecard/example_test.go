package fivecard_test

import (
	"fmt"

	"github.com/fitchbot/fitch/tricks/cards"
	"github.com/fitchbot/fitch/tricks/fivecard"
)

func Example() {
	hand, _ := cards.Parse("3D 7S 8C QH KS", 5)
	var rule fivecard.Convention

	row, _, _ := rule.Encode(fivecard.Hand(hand))
	fmt.Println("The assistant shows", row)

	hidden, _ := rule.Decode(row)
	fmt.Println("The magician names the", hidden.Name())
	// Output:
	// The assistant shows [7♠ Q♥ 8♣ 3♦]
	// The magician names the king of spades
}

func ExampleConvention() {
	suits, _ := fivecard.ParseSuitOrder("♣ ♥ ♠ ♦")
	fmt.Println(fivecard.Convention{SuitFirst: true, Suits: suits, KeyIndex: 3})
	// Output: compare=suit suits=CHSD ace=low orders=LMH,LHM,MLH,MHL,HLM,HML key=4
}

func ExampleNumbered() {
	trick := fivecard.Numbered{HandSize: 3, DeckSize: fivecard.LargestDeck(3)}
	row, _, _ := trick.Encode(nil, []int{1, 4, 6})
	hidden, _ := trick.Decode(row)
	fmt.Println(trick.DeckSize, row, hidden)
	// Output: 8 [4 1] 6
}
