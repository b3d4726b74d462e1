// Package asked names open questions, so that a game that asks one and a tool that could answer it agree.
//
// A name is made only of what the question shows its players. If it held any part of the answer,
// a member could try candidates until a tool declined one.
package asked

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/quiz/cheney"
	"github.com/fitchbot/fitch/tricks/cards"
	"github.com/fitchbot/fitch/tricks/shuffles"
)

func name(format string, args ...any) play.Question {
	return play.Question(fmt.Sprintf(format, args...))
}

// Row is a row's cards in any order and under any rule, since some rule makes each order its twin.
func Row(deck cheney.Deck, row []cheney.Card) play.Question {
	sorted := slices.Clone(row)
	slices.Sort(sorted)
	text, before := strconv.AppendInt([]byte("row "), int64(deck), 10), " ["
	for _, card := range sorted {
		text, before = strconv.AppendInt(append(text, before...), int64(card), 10), " "
	}
	return play.Question(append(text, ']'))
}

// Hand is every row that can be laid from a hand. So a hand with an open row in it is declined whatever its other card.
func Hand(deck cheney.Deck, hand []cheney.Card) []play.Question {
	rows := make([]play.Question, len(hand))
	for i := range hand {
		rows[i] = Row(deck, slices.Concat(hand[:i], hand[i+1:]))
	}
	return rows
}

// Count is counting on the clock from a key card, by any number of steps.
func Count(key cards.Card) play.Question { return name("count %d", key) }

// Reading is all that reading a row aloud would answer.
func Reading(rule cheney.Rule, row []cheney.Card) []play.Question {
	answered := []play.Question{Row(rule.Deck, row)}
	if !rule.Deck.Numbered() {
		answered = append(answered, Count(rule.Read(row).Key))
	}
	return answered
}

// Path is where some shuffles take one card.
func Path(deck, from int, moves []shuffles.Move) play.Question {
	return name("path %d %d %d", deck, from, moves)
}

// No game asks for a longer Path, or one in a larger deck, which bounds what a tool must look up.
const mostPathMoves, mostPathCards = 4, 24

// Stretches is every Path that a card's way through some shuffles would answer.
func Stretches(deck, from int, moves []shuffles.Move) []play.Question {
	if deck > mostPathCards {
		return nil
	}
	var paths []play.Question
	for start, position := range shuffles.Follow(deck, from, moves...) {
		for end := start; end < min(start+mostPathMoves, len(moves)) && moves[end] != shuffles.Monge; end++ {
			paths = append(paths, Path(deck, position, moves[start:end+1]))
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Routes is the routes from one position to any other.
func Routes(deck, from int) play.Question { return name("routes %d %d", deck, from) }

// Cycles is where one shuffle, repeated, takes every card.
func Cycles(deck int, kind shuffles.Move) play.Question { return name("cycles %d %d", deck, kind) }

// Order is a deck, numbered from 0, as some shuffles leave it.
func Order(order []int) play.Question { return name("order %d", order) }

// Search is trying shuffles on a deck of that size until it reaches a target.
func Search(deck int) play.Question { return name("search %d", deck) }
