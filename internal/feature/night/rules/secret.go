package rules

import (
	"fmt"
	"slices"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/quiz/puzzle"
	"github.com/fitchbot/fitch/internal/quiz/secret"
)

// SecretShuffles is one secret run of moves, which each player guesses at on a board of their own.
const SecretShuffles quiz.Skill = "secret"

// SecretPoints are for finding it with each guess. The first can only be luck, so it earns no more than the second.
var SecretPoints = [secret.Guesses]int{20, 20, 16, 12, 9, 6}

func init() {
	register[SecretRound](SecretShuffles)
	bill(Billing{Skills: []quiz.Skill{SecretShuffles}})
}

// SecretRound is the state of SecretShuffles.
type SecretRound struct {
	plainAct
	Puzzle  secret.Puzzle      `json:"puzzle"`
	Sleuths play.Crowd[Sleuth] `json:"sleuths,omitzero"`
}

// Sleuth is a player's guesses.
type Sleuth struct {
	ID      ids.User     `json:"id"`
	Guesses []secret.Run `json:"guesses"`
}

// Who implements play.Member.
func (s Sleuth) Who() ids.User { return s.ID }

func (s *SecretRound) Crowds() []play.Roster { return []play.Roster{&s.Sleuths} }

func (*SecretRound) Terms() Terms {
	return Terms{Longest: true, LeastRight: SecretPoints[secret.Guesses-1]}
}

func (s *SecretRound) Open(n *Night, t *play.Turn, _ *Round) {
	level := puzzle.Easy
	if n.Level == Experts {
		level = puzzle.Standard
	}
	s.Puzzle = secret.Nth(newSeed(t), level, 0)
}

// Close scores every board, so that one on which time ran out, or that was given up, earns what it had found.
func (s *SecretRound) Close(n *Night, _ *play.Turn, _ *Round) {
	for _, p := range n.Players.All() {
		if board := s.Board(p.ID); len(board.Guesses) > 0 {
			p.Answer, p.Worth = board.Guesses[len(board.Guesses)-1].String(), BoardPoints(board)
		}
	}
}

func (s *SecretRound) Asks(*Night, *Round) []play.Question { return anyShuffleOf(s.Puzzle.Cards) }

func (s *SecretRound) Facts(_ *Night, _ *Round, who ids.User, facts play.Facts) {
	if guesses := s.Board(who).Guesses; guesses != nil {
		facts["your guesses at the secret"] = fmt.Sprint(guesses)
	}
}

func (s *SecretRound) Forget(_ *Night, _ *Round, who ids.User) { s.Sleuths.Remove(who) }

// Board is a member's work so far.
func (s *SecretRound) Board(who ids.User) secret.Board {
	board := secret.Board{Puzzle: s.Puzzle}
	if sleuth := s.Sleuths.Find(who); sleuth != nil {
		board.Guesses = sleuth.Guesses
	}
	return board
}

// BoardPoints are SecretPoints or, for a board that is not solved, one for each move that has been green.
func BoardPoints(board secret.Board) int {
	if board.Solved() {
		return SecretPoints[len(board.Guesses)-1]
	}
	return len(board.Known())
}

// OpenBoard counts in a player who is working on the secret.
func (n *Night) OpenBoard(t *play.Turn, m Member, number int) (*SecretRound, error) {
	s, _, err := during[*SecretRound](n, t, m, number, 0)
	return s, err
}

// Guess marks a run. The same one twice is one guess, and any other flaw is a secret.NoGuess.
func (n *Night) Guess(t *play.Turn, m Member, number int, run secret.Run) error {
	s, err := n.OpenBoard(t, m, number)
	if err != nil {
		return err
	}
	board := s.Board(m.ID)
	if slices.ContainsFunc(board.Guesses, func(old secret.Run) bool { return slices.Equal(old, run) }) {
		return nil
	}
	if err := board.Check(run); err != nil {
		return err
	}
	board.Guesses = append(board.Guesses, run)
	if _, err := s.Sleuths.Add(Sleuth{m.ID, board.Guesses}); err != nil {
		return err
	}
	if p := n.Player(m.ID); board.Over() {
		n.accept(t, p, run.String(), BoardPoints(board))
	} else {
		p.Answer = run.String() // so that it counts if the night is stopped
	}
	return nil
}

func newSeed(t *play.Turn) (seed [32]byte) {
	for i := range seed {
		seed[i] = byte(t.Rand.Uint32())
	}
	return seed
}
