// Package night is the face of game night: /gamenight, and the buttons of its lobby, questions and podium.
package night

import (
	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/bot/internal/zoneoption"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/night"
	"github.com/fitchbot/fitch/internal/play"
)

// A control's Step is its deal or question, or for Ready, Next and Skip the night's beat.
const (
	actOpen  face.Action = "night.open"
	actAbout face.Action = "night.about"
	actJoin  face.Action = "night.join"
	actLeave face.Action = "night.leave"
	actStart face.Action = "night.start"
	actReady face.Action = "night.ready"

	actPile   face.Action = "night.pile"
	actMyCard face.Action = "night.card"
	actChoose face.Action = "night.choose"
	actCrib   face.Action = "night.crib"
	actHand   face.Action = "night.hand"
	actLay    face.Action = "night.lay"
	actUndo   face.Action = "night.undo"
	actHint   face.Action = "night.hint"
	actRead   face.Action = "night.read"
	actGolf   face.Action = "night.golf"
	actPass   face.Action = "night.pass"

	actMyScore face.Action = "night.score"
	actMyNight face.Action = "night.line"
	actCSV     face.Action = "night.csv"

	actHost     face.Action = "night.host"
	actTakeOver face.Action = "night.takeover"
	actPause    face.Action = "night.pause"
	actUnpause  face.Action = "night.resume"
	actAddTime  face.Action = "night.time"
	actSkip     face.Action = "night.skip"
	actNext     face.Action = "night.next"
	actEnd      face.Action = "night.end"
)

var gamenight = &discord.Command{Name: "gamenight", Description: "Fifteen minutes of card magic for the whole channel", ServersOnly: true}

// Face is game night.
func Face() face.Face {
	return face.Face{
		Commands: []face.Command{
			{Under: gamenight, Handle: startCommand, Command: discord.Command{
				Name: "start", Description: "Open a game night's lobby in this channel", Options: settingOptions,
			}},
			{Under: gamenight, Handle: schedule, Suggest: zoneoption.Suggest, Command: scheduleCommand},
			{Under: gamenight, Handle: cancel, Command: discord.Command{
				Name: "cancel", Description: "Drop this server's scheduled game night", Needs: discord.ManageEvents,
			}},
		},
		Actions: map[face.Action]face.Handler{
			actOpen: openByTap, actAbout: about, actJoin: join, actLeave: leave, actStart: start, actReady: ready,
			actPile: pile, actMyCard: myCard, actChoose: choose, actCrib: crib, actGolf: playGolf, actPass: pass,
			actHand: showHand, actLay: lay, actUndo: undo, actHint: hint, actRead: read,
			actMyScore: myScore, actMyNight: myNight, actCSV: results,
			actHost: hostPanel, actTakeOver: takeOver, actSkip: skip, actNext: moveOn, actEnd: end,
			actPause:   hostControl((*night.Night).Pause),
			actUnpause: hostControl((*night.Night).Unpause),
			actAddTime: hostControl((*night.Night).AddTime),
		},
		Games: []face.Game{face.Shown[night.Night](draw), face.Shown[night.Booking](drawReminder)},
		Pitches: []face.Pitch{{
			Under:       face.Puzzles,
			Line:        "`/gamenight start` A show for 2 to 200.",
			Start:       face.Control{Action: actOpen}.Button("Host a game night"),
			ServersOnly: true,
		}},
	}
}

// view is a night with the id that its buttons need.
type view struct {
	*night.Night
	id play.ID
}

func (v view) control(action face.Action, step int) face.Control {
	return face.Control{Action: action, Game: v.id, Step: step}
}

func draw(id play.ID, n *night.Night, post play.PostName) discord.Message {
	v := view{n, id}
	switch scene := night.SceneOf(post); scene.Phase {
	case night.Lobby:
		return v.lobby(scene)
	case night.Deal:
		return v.deal(scene)
	case night.Minds:
		return v.minds(scene)
	case night.Question:
		return v.question(scene)
	case night.Result:
		return v.result(scene)
	}
	return v.podium()
}

func guest(r *face.Request) night.Guest {
	return night.Guest{ID: r.User.ID, Name: r.User.Name, Moderator: r.Moderator()}
}

func load(r *face.Request) (view, error) {
	n, err := face.Load[*night.Night](r)
	return view{n, r.Control.Game}, err
}

func move(r *face.Request, rule func(*night.Night, *play.Turn) error) (view, error) {
	n, err := face.Move(r, rule)
	return view{n, r.Control.Game}, err
}
