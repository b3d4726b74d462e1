package piles

import "errors"

const (
	// LiarCards is the size of the deck in the game that allows a lie.
	LiarCards = 27
	// LiarQuestions is the number of deals in that game. Five cannot be enough.
	LiarQuestions = 6
	// NoLie is the lie that [CatchLiar] reports when every answer was true.
	NoLie = -1

	liarPiles = 3
)

// ErrTooManyLies is returned for answers that fit no card with at most one lie.
var ErrTooManyLies = errors.New("piles: more than one lie")

// trueAnswers returns the piles of the card at a position from 0 to 26.
func trueAnswers(position int) [LiarQuestions]int {
	x, y, z := position%liarPiles, position/liarPiles%liarPiles, position/(liarPiles*liarPiles)
	return [...]int{x, y, z, (x + y) % liarPiles, (x + z) % liarPiles, (y + z) % liarPiles}
}

// LiarDeal lays out three piles of nine for a question from 0 to 5. Every
// question is dealt from the same deck, with no gathering in between.
// With x, y, z the base-3 digits of a card's position, units first, its piles are
// x, y, z, x+y, x+z and y+z, modulo 3. Any two cards differ in at least three of them.
//
// It panics unless the deck has [LiarCards] cards and the question is in range.
func LiarDeal[T any](deck []T, question int) [][]T {
	if len(deck) != LiarCards {
		panic("piles: LiarDeal needs 27 cards")
	}
	piles := make([][]T, liarPiles)
	for position, card := range deck {
		pile := trueAnswers(position)[question]
		piles[pile] = append(piles[pile], card)
	}
	return piles
}

// CatchLiar returns the position of the spectator's card and the question, from
// 0, at which they lied, or [NoLie]. Two lies give [ErrTooManyLies], or can pass
// for one lie about another card.
func CatchLiar(answers [LiarQuestions]int) (position, lie int, err error) {
	if err := checkAnswers(answers[:], liarPiles); err != nil {
		return 0, NoLie, err
	}
	for position := range LiarCards {
		lies, lie := 0, NoLie
		for question, truth := range trueAnswers(position) {
			if answers[question] != truth {
				lies, lie = lies+1, question
			}
		}
		if lies <= 1 {
			return position, lie, nil
		}
	}
	return 0, NoLie, ErrTooManyLies
}
