// Package tricks is the root of a small library of mathematical card magic.
// Its packages need only the standard library and know nothing of Discord.
//
//   - [github.com/fitchbot/fitch/tricks/cards]: playing cards, and reading them as people type them.
//   - [github.com/fitchbot/fitch/tricks/fivecard]: Fitch Cheney's trick and its largest decks.
//   - [github.com/fitchbot/fitch/tricks/piles]: Gergonne's piles, for one mind, a room or a liar.
package tricks
