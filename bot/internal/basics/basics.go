// Package basics is the face of what every game shares: /help and /stop.
package basics

import (
	"errors"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/play"
)

// Face offers the games' pitches, in their order.
func Face(games []face.Face) face.Face {
	var all pitches
	for _, game := range games {
		all = append(all, game.Pitches...)
	}
	return face.Face{
		Commands: []face.Command{
			{Command: discord.Command{Name: "help", Description: "What Fitch can do, and what to try first"}, Handle: all.help},
			{Command: discord.Command{Name: "stop", Description: "End your own game here, or else the channel's"}, Handle: stop},
		},
		Actions: map[face.Action]face.Handler{face.Help: all.help},
	}
}

type pitches []face.Pitch

func (all pitches) help(r *face.Request) (face.Reply, error) {
	lines := []string{"I do card tricks with no sleight of hand, only mathematics. Start with the first.", face.Gap}
	var buttons []discord.Button
	for _, pitch := range all {
		if pitch.ServersOnly && r.InDM() {
			continue
		}
		lines = append(lines, pitch.Line)
		if pitch.Start.Label != "" {
			buttons = append(buttons, pitch.Start)
		}
	}
	buttons[0].Style = discord.Primary
	lines = append(lines, "`/stop` ends a game.")
	return face.Private(face.Panel{Title: "Fitch, at your service", Lines: lines, Rows: face.Rows(buttons...)}.Message()), nil
}

func stop(r *face.Request) (face.Reply, error) {
	words := "Your game is over, and the cards are back in the box."
	err := r.Commit(func(table play.Table) error {
		s, err := table.Seated(r.Channel, r.User.ID)
		if errors.Is(err, play.ErrGone) {
			words = "Stopped. The table is clear."
			s, err = sharedGame(r, table)
		}
		if err != nil {
			return err
		}
		return table.Stop(s.ID, play.Stopped)
	})
	return face.Private(face.Say(words, face.Control{Action: face.Help}.Button("What next?"))), err
}

// sharedGame is the channel's game, if this person may stop it.
func sharedGame(r *face.Request, table play.Table) (play.Session, error) {
	s, err := table.Seated(r.Channel, 0)
	if errors.Is(err, play.ErrGone) {
		return s, play.Refusal("There is no game here to stop. `/help` can start one.")
	}
	if game, readable := s.Game.(play.Live); readable && game.Host() != r.User.ID && !r.Moderator() {
		return s, play.Refusal("Only whoever started this game, or someone with **Manage Messages**, can stop it.")
	}
	return s, err
}
