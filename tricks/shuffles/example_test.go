package shuffles_test

import (
	"fmt"

	"github.com/fitchbot/fitch/tricks/shuffles"
)

func ExampleApply() {
	deck := []string{"A", "B", "C", "D", "E", "F"}
	for _, m := range []shuffles.Move{shuffles.Out, shuffles.In, shuffles.Monge, shuffles.Cut, shuffles.DownUnder} {
		fmt.Println(shuffles.Apply(deck, m), m)
	}
	// Output:
	// [A D B E C F] out
	// [D A E B F C] in
	// [F D B A C E] monge
	// [B C D E F A] cut
	// [D F B E C A] down-under
}

func ExampleMove_Next() {
	fmt.Println(shuffles.Out.Next(52, 40), shuffles.Out.Previous(52, 29))
	// Output: 29 40
}

func ExampleFollow() {
	fmt.Println(shuffles.Follow(52, 0, shuffles.In, shuffles.Out, shuffles.In))
	// Output: [0 1 2 5]
}

func ExampleMove_Cycle() {
	fmt.Println(shuffles.Out.Cycle(52, 10))
	// Output: [10 20 40 29 7 14 28 5]
}

func ExampleMove_Cycles() {
	fmt.Println(shuffles.Out.Cycles(8))
	// Output: [[0] [1 2 4] [3 6 5] [7]]
}

func ExampleMove_Period() {
	for _, m := range []shuffles.Move{shuffles.Out, shuffles.In, shuffles.Monge} {
		period, _ := m.Period(52)
		fmt.Println(m, period)
	}
	// Output:
	// out 8
	// in 52
	// monge 12
}

func ExampleMove_Home() {
	fmt.Println(shuffles.Out.Home(52, 1))
	fmt.Println(shuffles.Out.Home(52, 2))
	fmt.Println(shuffles.Out.Home(52, 4))
	// Output:
	// [0 51]
	// [0 17 34 51]
	// [0 17 34 51]
}

func ExampleRoute() {
	route := shuffles.Route(52, 30, 17)
	fmt.Println(route, shuffles.Follow(52, 30, route...))
	// Output: [in in] [30 8 17]
}

func ExampleElmsley() {
	fmt.Println(shuffles.Elmsley(0b1101))
	// Output: [in in out in]
}
