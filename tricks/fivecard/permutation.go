package fivecard

import (
	"cmp"
	"slices"
)

func factorial(n int) int {
	product := 1
	for ; n > 1; n-- {
		product *= n
	}
	return product
}

// permute puts sorted items into their index-th lexicographic order, from 0.
func permute[T any](items []T, index int) {
	for ; len(items) > 1; items = items[1:] {
		block := factorial(len(items) - 1)
		pick := index / block
		first := items[pick]
		copy(items[1:], items[:pick])
		items[0] = first
		index %= block
	}
}

// orderOf undoes permute: it says which lexicographic order the items are in.
func orderOf[T cmp.Ordered](items []T) int {
	index := 0
	for i, item := range items {
		index *= len(items) - i
		for _, later := range items[i+1:] {
			if later < item {
				index++
			}
		}
	}
	return index
}

func repeats[T comparable](items []T) bool {
	for i, item := range items {
		if slices.Contains(items[:i], item) {
			return true
		}
	}
	return false
}
