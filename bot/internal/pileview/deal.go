// Package pileview is what the faces that deal three piles have in common: a deal, and a room's results.
package pileview

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/reading"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/tricks/cards"
)

// ToReact is what Fitch needs in order to add its own reactions.
const ToReact = discord.AddReactions | discord.ReadHistory

// Deal is three piles in words and as a picture, with a button for each.
type Deal struct {
	Lead  string
	Title string
	// Above and Below are the lines on either side of the piles.
	Above, Below []string
	Piles        reading.Piles
	// Answer is what the piles' buttons send; Chosen reads it. Its Step should name the deal.
	Answer face.Control
	// More are the buttons of a second row.
	More []discord.Button
	// ButtonsOnly says that Fitch may not react here, and adds a line that says so.
	ButtonsOnly bool
	// Lacks names the permissions that are missing for that, if they are known.
	Lacks string
	// Closed greys the deal, drops its picture and disables its piles' buttons.
	Closed bool
}

// Message lays the deal out.
func (d Deal) Message() discord.Message {
	lines := append(slices.Clone(d.Above), face.Gap)
	var buttons []discord.Button
	for pile, held := range d.Piles {
		lines = append(lines, face.Labelled(pileName(pile), cards.Join(held)))
		button := d.Answer.WithNumber(pile).Primary(pileName(pile))
		button.Disabled = d.Closed
		buttons = append(buttons, button)
	}
	panel := face.Panel{
		Lead: d.Lead, Title: d.Title, Lines: slices.Concat(lines, []string{face.Gap}, d.Below),
		Rows: append(face.Rows(buttons...), face.Rows(d.More...)...),
	}
	if d.Closed {
		panel.Color = face.Dust
		return panel.Message()
	}
	if d.ButtonsOnly {
		lacks := cmp.Or(d.Lacks, ToReact.String())
		panel.Lines = append(panel.Lines, "I can't add reactions here without **"+lacks+"**, so use the buttons.")
	}
	panel.Picture = art.Piles(d.Piles, d.Title)
	return panel.Message()
}

// pileName is "Pile 1" for pile 0.
func pileName(pile int) string { return fmt.Sprintf("Pile %d", pile+1) }

// Chosen is the pile, from 0, whose button was tapped.
func Chosen(c face.Control) (int, error) { return c.Number(0, play.Choices-1) }

// Noted is the private receipt for a button in a room, where nothing else shows that it counted.
func Noted(pile int) face.Reply {
	return face.Private(face.Say("**" + pileName(pile) + "**, noted. Your latest answer to a deal is the one that counts."))
}

// AskToTap is the line for players whose several reactions cannot be put in order; empty for nobody.
func AskToTap(torn []ids.User) string {
	if len(torn) == 0 {
		return ""
	}
	const mostNamed = 20
	return face.Mentions(torn, mostNamed) + ": I see more than one reaction from you, and missed their order. Please tap a button."
}
