package fivecard

import (
	"fmt"

	"github.com/fitchbot/fitch/bot/internal/cardview"
	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/hand"
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
)

func drawHandPost(id play.ID, h *hand.Hand, post play.PostName) discord.Message {
	switch {
	case post == hand.Invitation:
		return drawInvitation(id, h)
	case h.Paired():
		return drawPartnerRow(id, h)
	}
	return drawFitchReading(id, h)
}

func drawInvitation(id play.ID, h *hand.Hand) discord.Message {
	assistant, magician := face.Mention(h.Assistant), face.Mention(h.Partner.User)
	myHand := face.Control{Action: actShowHand, Game: id}.Button("Show my hand")
	switch {
	case h.Partner.Answer == hand.Declined:
		return face.Say(fmt.Sprintf("%s is sitting this one out, so I'll be the magician for %s.", magician, assistant), myHand)
	case h.Shown():
		return face.Say(fmt.Sprintf("%s is the assistant, and %s the magician.", assistant, magician), myHand)
	case h.Phase != hand.Ordering:
		return face.Say(fmt.Sprintf("%s asked %s to be the magician. %s", assistant, magician, ending(h)), dealWith(h.Rule.Deck).Button("Deal me a hand"))
	case h.Partner.Answer == hand.Accepted:
		return face.Say(fmt.Sprintf("%s will be the magician. %s, lay out your row: the game lapses %s.", magician, assistant, face.Countdown(h.Lapses)),
			myHand, face.Control{Action: actDecline, Game: id}.Button("Bow out"))
	}
	m := face.Say(
		fmt.Sprintf("%s, will you be the magician? %s lays out a row, and you name the hidden card. The offer lapses %s.", magician, assistant, face.Countdown(h.Lapses)),
		face.Control{Action: actAccept, Game: id}.Primary("Accept"), face.Control{Action: actDecline, Game: id}.Button("Decline"), myHand,
	)
	m.PingUsers = []ids.User{h.Partner.User}
	return m
}

func afterwards(id play.ID, h *hand.Hand) []discord.Row {
	return face.Rows(dealWith(h.Rule.Deck).Primary("Deal me a hand"), face.Control{Action: actHandHow, Game: id}.Button("How?"))
}

// drawFitchReading names the card from the row alone, and only then looks at what was kept.
func drawFitchReading(id play.ID, h *hand.Hand) discord.Message {
	assistant := face.Mention(h.Assistant)
	panel := face.Panel{
		Title: "I see only the row…", Color: face.Gold, Footer: ruleNote(h.Rule, h.OwnRule), Rows: afterwards(id, h),
		Lines: []string{assistant + " lays out the cards.", cardview.ShownLine(h.Rule, h.Laid)},
	}
	named, err := h.Rule.Decode(h.Laid)
	if err != nil {
		panel.Lines = append(panel.Lines, fmt.Sprintf("This row points at no card that could be hidden. %s kept **%s**: a small slip, soon mended.", assistant, h.Rule.Name(h.Kept())))
		panel.Picture, panel.Color = cardview.FaceDown(h.Rule, h.Laid), face.Dust
		return panel.Message()
	}
	verdict := "And that is the very card. Take a bow, " + assistant + "!"
	if named != h.Kept() {
		verdict = fmt.Sprintf("So says the row, but %s kept **%s**: a small slip, soon mended.", assistant, h.Rule.Name(h.Kept()))
		panel.Color = face.Dust
	}
	panel.Lines = append(panel.Lines, cardview.HiddenLine(h.Rule, named), verdict)
	panel.Picture = cardview.Turned(h.Rule, h.Laid, named)
	return panel.Message()
}

func drawPartnerRow(id play.ID, h *hand.Hand) discord.Message {
	magician := face.Mention(h.Partner.User)
	panel := face.Panel{
		Title: "A double act", Footer: ruleNote(h.Rule, h.OwnRule),
		Lines: []string{face.Mention(h.Assistant) + " lays out the cards for " + magician + ".", cardview.ShownLine(h.Rule, h.Laid)},
	}
	if h.Phase == hand.Guessing {
		panel.Lines = append(panel.Lines, "Magician, name the hidden card. The game lapses "+face.Countdown(h.Lapses)+".")
		if h.OwnRule {
			panel.Lines = append(panel.Lines, "Your assistant keeps a rule of their own: see **How does it work?**")
		}
		panel.Picture = cardview.FaceDown(h.Rule, h.Laid)
		panel.Rows = face.Rows(
			face.Control{Action: actPartnerPick, Game: id}.Primary("Name the card"),
			face.Control{Action: actHandCrib, Game: id}.Button("How does it work?"),
		)
		return panel.Message()
	}
	panel.Lines = append(panel.Lines, cardview.HiddenLine(h.Rule, h.Kept()))
	panel.Picture, panel.Rows, panel.Color = cardview.Turned(h.Rule, h.Laid, h.Kept()), afterwards(id, h), face.Dust
	if h.Partner.Guess == nil {
		panel.Lines = append(panel.Lines, ending(h))
		return panel.Message()
	}
	if *h.Partner.Guess == h.Kept() {
		panel.Color = face.Gold
	}
	panel.Lines = append(panel.Lines, fmt.Sprintf("%s named **%s**. %s", magician, h.Rule.Name(*h.Partner.Guess), referee(h)))
	if step, slipped := h.Rule.Slip(h.Cards, h.Laid); slipped {
		panel.Lines = append(panel.Lines, face.Gap, "A word for you, "+face.Mention(h.Assistant)+":", step)
	}
	return panel.Message()
}
