package daily

import (
	"fmt"
	"strings"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/bot/internal/quizview"
	"github.com/fitchbot/fitch/bot/internal/scores"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/daily"
	"github.com/fitchbot/fitch/internal/play"
)

const dateLayout = "Monday 2 January"

func name(p *daily.Puzzle) string {
	if p.Practice() {
		return "Practice puzzle"
	}
	return fmt.Sprintf("Puzzle #%d", p.Number)
}

func title(p *daily.Puzzle) string { return name(p) + " · " + p.Question.Title }

// question is a puzzle with its example and the form of an answer.
func question(p *daily.Puzzle) face.Panel {
	q := p.Question
	panel := quizview.Ask(q)
	panel.Title, panel.Footer = title(p), p.Date.Format(dateLayout)
	panel.Lines = append(panel.Lines, face.Gap, "**A tiny example**", q.Example, face.Gap)
	if q.Golf == nil {
		panel.Lines = append(panel.Lines, face.Labelled("How to answer", q.Format))
	}
	return panel
}

func drawPost(id play.ID, p *daily.Puzzle, _ play.PostName) discord.Message {
	panel := question(p)
	if p.Question.Golf != nil {
		panel.Lines = append(panel.Lines, "Tap **Answer** for a deck of your own to shuffle. Undo is free.")
		panel.Footer += fmt.Sprintf(" · par earns %d points", daily.FullPoints)
	} else {
		panel.Footer += fmt.Sprintf(" · %d private attempts · up to %d points", daily.Attempts, daily.FullPoints)
	}
	panel.Footer += fmt.Sprintf(" · a hint costs %d", daily.HintCost)

	buttons := []discord.Button{
		face.Control{Action: actAnswer, Game: id}.Primary("Answer"), face.Control{Action: actHint, Game: id}.Button("Hint"),
	}
	news := "The first puzzle is on the table."
	if p.Number > 1 {
		news = recap(p.Number-1, p.Recap)
		buttons = append(buttons, face.Control{Action: actSolution, Game: p.Previous}.Button(fmt.Sprintf("Solution to #%d", p.Number-1)))
	}
	panel.Lead, panel.Rows = news, face.Rows(append(buttons, scores.Button())...)
	return face.Pinging(p.Role, panel.Message())
}

func recap(number int, t daily.Turnout) string {
	if t.Solved == 0 {
		return fmt.Sprintf("Puzzle #%d kept its secret: nobody solved it. Here is a fresh one.", number)
	}
	line := fmt.Sprintf("Puzzle #%d: **%d of %d** solved it.", number, t.Solved, t.Tried)
	if len(t.Streaks) == 0 {
		return line
	}
	streaks := make([]string, len(t.Streaks))
	for i, s := range t.Streaks {
		streaks[i] = fmt.Sprintf("%s %d", face.Mention(s.Player), s.Length)
	}
	return face.Join(line, "🔥 Streaks: "+strings.Join(streaks, " · "))
}
