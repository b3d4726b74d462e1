package fivecard

import "slices"

// MaxHandSize is the largest hand that [Numbered] takes.
const MaxHandSize = 8

// Numbered is the trick for a deck of cards numbered from 0, by Elwyn
// Berlekamp's rule. The assistant sorts the hand and hides the card whose index
// is the hand's sum modulo its size. The sum of the shown cards then leaves the
// magician one candidate in every HandSize, and their order says which.
type Numbered struct {
	HandSize int // 2 to MaxHandSize; one card fewer is shown
	DeckSize int // HandSize to LargestDeck(HandSize)
}

// LargestDeck returns n! + n − 1, the most cards for which the trick can work
// with hands of n. It returns 0 unless n is from 1 to [MaxHandSize].
func LargestDeck(n int) int {
	if n < 1 || n > MaxHandSize {
		return 0
	}
	return factorial(n) + n - 1
}

// NumberedReading is the magician's working for a row of numbers.
type NumberedReading struct {
	Sum       int // of the shown cards
	Remainder int // what Sum lacks to be a multiple of the hand size
	Order     int // which lexicographic order the row is in, from 0
	Index     int // Order × hand size + Remainder
	Hidden    int // the card at Index, from 0, among those not shown
}

func (t Numbered) check(given []int, want int) error {
	if t.HandSize < 2 || t.DeckSize < t.HandSize || t.DeckSize > LargestDeck(t.HandSize) || len(given) != want {
		return ErrSize
	}
	for _, card := range given {
		if card < 0 || card >= t.DeckSize {
			return ErrNotInDeck
		}
	}
	if repeats(given) {
		return ErrDuplicate
	}
	return nil
}

// Encode is the assistant: it appends the row to dst, which may be nil, and
// returns it with the hidden card. It allocates only to grow dst.
func (t Numbered) Encode(dst, hand []int) (row []int, hidden int, err error) {
	if err := t.check(hand, t.HandSize); err != nil {
		return dst, 0, err
	}
	var buffer [MaxHandSize]int
	sorted, total := sortedSum(buffer[:0], hand)
	index := total % t.HandSize
	hidden = sorted[index]
	shown := slices.Delete(sorted, index, index+1)
	permute(shown, (hidden-index)/t.HandSize)
	return append(dst, shown...), hidden, nil
}

// Decode is the magician: it names the hidden card from the row alone. In a
// deck smaller than the largest, a row can signal a card past the end, and
// gives [ErrNoCard]. Decode does not allocate.
func (t Numbered) Decode(row []int) (int, error) {
	reading, err := t.Read(row)
	if err != nil {
		return 0, err
	}
	if reading.Hidden >= t.DeckSize {
		return 0, ErrNoCard
	}
	return reading.Hidden, nil
}

// Read shows the working behind [Numbered.Decode], also for a row that signals
// a card past the end of the deck.
func (t Numbered) Read(row []int) (NumberedReading, error) {
	if err := t.check(row, t.HandSize-1); err != nil {
		return NumberedReading{}, err
	}
	var buffer [MaxHandSize]int
	sorted, total := sortedSum(buffer[:0], row)
	n := t.HandSize
	r := NumberedReading{Sum: total, Remainder: (n - total%n) % n, Order: orderOf(row)}
	r.Index = r.Order*n + r.Remainder
	r.Hidden = r.Index
	for _, shown := range sorted {
		if shown <= r.Hidden {
			r.Hidden++
		}
	}
	return r, nil
}

func sortedSum(buffer, numbers []int) (sorted []int, total int) {
	for _, n := range numbers {
		buffer = append(buffer, n)
		total += n
	}
	slices.Sort(buffer)
	return buffer, total
}
