// Package daily is the face of the daily puzzle: its post, /puzzle and the /setup commands that schedule it.
package daily

import (
	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/bot/internal/zoneoption"
	"github.com/fitchbot/fitch/internal/games/daily"
)

const (
	actToday    face.Action = "puzzle.today"
	actOpen     face.Action = "puzzle.open"
	actAnswer   face.Action = "puzzle.answer"
	actTyped    face.Action = "puzzle.typed"
	actGolf     face.Action = "puzzle.golf"
	actHint     face.Action = "puzzle.hint"
	actSolution face.Action = "puzzle.solution"
	actShare    face.Action = "puzzle.share"
	actNoPing   face.Action = "daily.noping"
	actResults  face.Action = "daily.results"
)

var todayButton = face.Control{Action: actToday}.Button("Today's puzzle")

// Face is the daily puzzle.
func Face() face.Face {
	return face.Face{
		Commands: []face.Command{
			{Command: puzzleCommand, Handle: openPuzzle},
			{Command: dailyCommand, Under: face.Setup, Handle: configure, Suggest: zoneoption.Suggest},
			{Command: pauseCommand, Under: face.Setup, Handle: pause},
			{Command: resumeCommand, Under: face.Setup, Handle: resume},
			{Command: statusCommand, Under: face.Setup, Handle: status},
		},
		Actions: map[face.Action]face.Handler{
			actToday: openPuzzle, actOpen: openSheet, actAnswer: askAnswer, actTyped: takeTyped, actGolf: playGolf, actHint: giveHint,
			actSolution: showSolution, actShare: share, actNoPing: stopPinging, actResults: sendResults,
		},
		Games: []face.Game{
			face.Shown(drawPost), face.Stored[daily.Schedule](), face.Stored[daily.Attempt](), face.Stored[daily.Record](),
		},
		Pitches: []face.Pitch{{
			Under: face.Puzzles,
			Line:  "`/puzzle` One a day, with `/scores`.",
			Start: todayButton,
		}},
	}
}
