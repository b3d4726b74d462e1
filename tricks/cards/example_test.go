package cards_test

import (
	"fmt"

	"github.com/fitchbot/fitch/tricks/cards"
)

func ExampleNew() {
	card := cards.New(10, cards.Hearts)
	fmt.Println(card, card.Name(), card.Suit().Red())
	// Output: 10♥ ten of hearts true
}

func ExampleParse() {
	row, _ := cards.Parse("7s, the queen of hearts, ♣8 and 🃃", 4)
	fmt.Println(cards.Join(row))
	_, err := cards.Parse("7S QX", 2)
	fmt.Println(err)
	// Output:
	// 7♠ Q♥ 8♣ 3♦
	// cards: cannot read "QX"
}

func ExampleFind() {
	fmt.Println(cards.Find("here is 7s qh 8c 3d as promised", 4))
	// Output: [7♠ Q♥ 8♣ 3♦] <nil>
}
