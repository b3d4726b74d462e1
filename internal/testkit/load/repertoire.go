package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fitchbot/fitch/internal/base/each"
	night "github.com/fitchbot/fitch/internal/feature/night/rules"
	"github.com/fitchbot/fitch/internal/quiz"
	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/tricks/cards"
)

// command is a slash command as typed. An option's value can be one of the stand-ins below.
type command struct {
	name string
	args standin.Args
	// note tells it apart in the report from the same command with other options.
	note string
	// suggest names an option to ask for suggestions for, in place of running the command.
	suggest string
	// on is the text of a message to post first, and to run the command from its menu.
	on string
	// label makes it a tap on the control of that label or action, with on typed into any form. It leads where random taps seldom go.
	label string
	// before are buttons to tap for as long as the label's is not there. With byPosts, each tap waits for the message that it brings.
	before  []string
	byPosts bool
	// action makes it a tap that is not on offer, with on as its argument. The way to it takes minutes, or an earlier release.
	action string
	// bills makes it a change of programme in the channel's lobby, since no player can choose the acts.
	bills *night.Programme
	// byFriend has the second member do it.
	byFriend bool
	// solves makes it the right answer to the channel's puzzle.
	solves bool
}

// These stand for ids that differ at each table.
const (
	here    = "<this channel>"
	aFriend = "<another member>"
	aRole   = "<a new role>"
)

// opening is the commands that begin a visit to a channel. The rest of the visit is taps.
type opening []command

// game is the ways into one part of Fitch.
type game struct {
	name     string
	openings []opening
	// taps is the most that one visit makes.
	taps int
	// posts says that it moves on by new posts, which are worth waiting for.
	posts bool
	// stays, if set, is the start of the only actions to tap, so that players do not wander off to other games.
	stays string
}

func slash(name string, options ...string) command {
	c := command{name: name, args: standin.Args{}}
	for i := 0; i < len(options); i += 2 {
		c.args[options[i]] = options[i+1]
	}
	return c
}

func press(label string) command { return command{label: label} }

// pressOn taps one button until another comes, and then taps that.
func pressOn(before, label string) command { return command{label: label, before: []string{before}} }

func skipTo(label string) command {
	return command{label: label, before: []string{"Skip", "Host"}, byPosts: true}
}

// playRoom answers every deal of a room and hurries it on, to reach the results.
func playRoom(opens command, deals int, then ...command) opening {
	return slices.Concat(opening{opens}, slices.Repeat(opening{press("Pile 1"), press("Next deal")}, deals), then)
}

// playNight starts a night of one warm-up and one round, for two.
func playNight(warmUp, round quiz.Skill, then ...command) opening {
	bill := command{bills: &night.Programme{WarmUp: warmUp, Order: []quiz.Skill{round}}}
	return append(opening{lobby.opens, press("Join").friends(), bill, press("Start")}, then...)
}

func (c command) friends() command {
	c.byFriend = true
	return c
}

func (c command) noted(note string) command {
	c.note = " (" + note + ")"
	return c
}

var (
	countWords = command{name: "Count the words", on: strings.Repeat("A card is a small thing to lose and we do look for it. ", 8)}

	fiveCard = game{name: "five-card", taps: 10, openings: []opening{
		{slash("assist")},
		{slash("assist", "deck", "124"), slash("guess", "card", "7"), slash("stop")},
		{slash("deal")},
		{slash("deal", "deck", "124")},
		{slash("decode", "cards", "7S QH 8C 3D")},
		{{name: "Decode cards", on: "7S QH 8C 3D"}},
	}}
	shuffle = game{name: "shuffles", taps: 6, openings: []opening{
		{slash("shuffle follow", "position", "10")},
		{slash("shuffle cycle")},
		{slash("shuffle route", "from", "0", "to", "37")},
		{slash("shuffle play")},
	}}
	puzzles = game{name: "puzzle", taps: 8, openings: []opening{
		{slash("puzzle")},
		{slash("puzzle", "answer", "7")},
		{slash("puzzle", "practice", "secret")},
		{slash("puzzle", "practice", "classic", "level", "hard")},
		{slash("scores")},
		{slash("stats")},
	}}
	lessons = game{name: "lessons", taps: 30, openings: []opening{{slash("learn")}}}

	repertoire = []game{
		fiveCard, shuffle, puzzles, lessons,
		{name: "largest shuffles", taps: 2, openings: []opening{
			{slash("shuffle follow", "position", "1", "cards", "999980").noted("largest")},
			{slash("shuffle cycle", "cards", "999980").noted("largest")},
			{slash("shuffle cycle", "cards", "1000000", "kind", "monge").noted("largest")},
			{slash("shuffle route", "from", "1", "to", "0", "cards", "1000000").noted("largest")},
		}},
		{name: "posted puzzle", taps: 20, posts: true, openings: []opening{
			{slash("setup daily", "channel", here, "time", "00:00", "puzzles", "secret")},
			{slash("setup daily", "channel", here, "time", "00:00", "puzzles", "classic")},
		}},
		{name: "solved puzzle", taps: 4, posts: true, openings: []opening{
			{dailyPuzzle.opens, {solves: true}},
			{dailyPuzzle.opens, {solves: true}, slash("scores")},
			{dailyPuzzle.opens, {solves: true}, slash("stats")},
			{dailyPuzzle.opens, {solves: true}, slash("setup status")},
			{dailyPuzzle.opens, {solves: true}, slash("setup season")},
			{dailyPuzzle.opens, {solves: true}, slash("setup member", "member", aFriend, "action", "reset")},
			{dailyPuzzle.opens, {solves: true, byFriend: true}, slash("setup member", "member", aFriend, "action", "reset"), press("Keep their points")},
			{dailyPuzzle.opens, {solves: true, byFriend: true}, slash("setup member", "member", aFriend, "action", "reset"), press("Clear their points")},
		}},
		{name: "own rule", taps: 8, openings: []opening{
			{slash("decode", "cards", "7S QH 8C 3D"), {label: "That's not it", on: "QS"}, press("Keep this rule for me")},
			{slash("deal"), press("Set my own rule")},
			{slash("decode", "cards", "7S QH 8C 3D"), {action: "rule.keep", on: strconv.Itoa(int(cards.New(cards.Queen, cards.Spades)))}},
		}},
		{name: "magic", taps: 25, posts: true, openings: []opening{
			{slash("magic")},
			{slash("magic", "trick", "any")},
			{slash("magic", "trick", "floor")},
			{slash("magic", "trick", "count")},
			{slash("magic", "trick", "moved")},
			{slash("magic", "trick", "moved", "cards", "A 7 2 8 3 Q 9 4 10 5 J 6 K")},
			{countWords},
		}},
		{name: "in private", taps: 14, openings: []opening{
			{slash("trick27", "private", "true")},
			{slash("trick27", "mode", "liar", "private", "true")},
			{slash("magic", "trick", "any", "private", "true")},
			{slash("magic", "trick", "floor", "private", "true")},
		}},
		{name: "endings", taps: 2, posts: true, openings: []opening{
			{slash("magic", "trick", "any", "private", "true"), pressOn("Pile 1", "Turn it over"), press("How?"), press("Not my card")},
			{slash("magic", "trick", "floor", "private", "true"), pressOn("Next", "Turn it over"), press("How?")},
			slices.Concat(opening{slash("magic", "trick", "moved", "private", "true"), press("Tap them in")},
				each.Map(strings.Fields("A 8 2 3 9 5 10 J Q 4 K 6 7"), press),
				opening{press("Find my card"), press("Yes"), press("Turn it over"), press("How?"), press("Not my card")}),
			{countWords, press("Turn it over"), press("How?")},
			{slash("magic", "trick", "count", "private", "true"), press("count.turn"), press("count.how")},
			{slash("trick27", "number", "14", "private", "true"), pressOn("Pile 1", "mind.turn"), press("mind.how")},
		}},
		{name: "prompter", taps: 8, openings: []opening{{slash("perform")}, {slash("perform", "trick", "five")}, {slash("perform", "trick", "27")}}},
		{name: "a room's results", taps: 10, posts: true, openings: []opening{
			playRoom(room.opens, 3, press("How?"), press("My card"), press("Not my card")),
			playRoom(slash("magic", "trick", "any", "mode", "room"), 6, press("My card")),
		}},
		{name: "partner", taps: 25, posts: true, openings: []opening{{slash("deal", "partner", aFriend)}}},
		{name: "27-card", taps: 20, posts: true, openings: []opening{
			{slash("trick27")},
			{slash("trick27", "number", "14")},
			{slash("trick27", "mode", "room")},
			{slash("trick27", "mode", "liar")},
		}},
		{name: "game night", taps: 400, posts: true, stays: "night.", openings: []opening{
			{slash("gamenight start", "rounds", "8", "level", "first")},
			{slash("gamenight start", "rounds", "8", "level", "regulars")},
			{slash("gamenight start", "rounds", "8", "level", "experts")},
		}},
		{name: "a night's end", taps: 4, posts: true, openings: []opening{
			{slash("gamenight start", "rounds", "3", "seconds", "0", "teams", "pairs"), press("Join").friends(), press("Start"),
				skipTo("My side"), skipTo("Next"), skipTo("My night"), press("Results as CSV")},
			{slash("gamenight start", "rounds", "3", "level", "regulars"), press("Join").friends(), press("Start"), skipTo("Place my stake"), press("night.stake")},
			{slash("gamenight start"), press("Join").friends(), press("Leave"), {action: "night.takeover", byFriend: true}},
		}},
		{name: "a night's rarer acts", taps: 2, posts: true, stays: "night.", openings: []opening{
			playNight(night.RoomReading, wagered(), append(slices.Repeat(opening{press("Pile 1"), press("Pile 2").friends()}, 3), press("night.card"))...),
			playNight(night.SecretCount, wagered(), press("Done"), skipTo("night.trick")),
			playNight(night.SecretCount, night.SecretShuffles, skipTo("night.secret"), press("night.secret")),
			playNight(night.SecretCount, night.Send, skipTo("night.hand"), press("night.lay"), press("night.undo")),
			playNight(night.SecretCount, night.BidGolf, skipTo("night.bid"), skipTo("night.tee"), press("night.putt")),
			playNight(night.SecretCount, night.Bluff, skipTo("night.bluff"), press("night.bluff.lay"), press("night.bluff.clear"),
				pressOn("night.bluff.lay", "night.claim"), skipTo("night.calls"), press("night.believe"), press("night.doubt")),
		}},
		{name: "two rows", taps: 1, posts: true, openings: []opening{{
			slash("deal", "partner", aFriend), press("Accept").friends(), pressOn("hand.lay", "hand.guess"),
			slash("assist"), slash("guess", "card", "KS").friends(), press("guess.in").friends(),
		}}},
		{name: "roles", taps: 1, posts: true, openings: []opening{
			{slash("setup daily", "channel", here, "time", "23:59", "role", aRole), press("Stop pinging")},
			{slash("setup daily", "channel", here, "time", "23:59", "solver_role", aRole).noted("solvers' role"), press("No solver role")},
		}},
		{name: "settings", taps: 2, openings: []opening{
			{slash("help")},
			{{name: "setup daily", args: standin.Args{"timezone": "amer"}, suggest: "timezone", note: " (suggestions)"}},
			{slash("setup convention"), slash("setup convention", "ace", "high")},
			{slash("setup daily", "channel", here, "time", "00:00", "timezone", "London"), slash("setup status")},
			{slash("setup pause"), slash("setup resume"), slash("setup season")},
			{slash("gamenight schedule", "when", "friday 7pm"), press("Add to Events"), slash("gamenight status"), slash("gamenight cancel")},
			{slash("mydata export")},
			{slash("mydata delete")},
		}},
	}
)

// typedAnswers are tried in forms. Each is readable in some game.
var typedAnswers = []string{"KS", "7", "12", "I O I", "top middle bottom", "7S QH 8C 3D KS"}

// endings are the taps that cut a long game short, and so are seldom chosen.
var endings = map[string]bool{"night.end": true, "night.leave": true, "night.pause": true, "hand.decline": true, "mind.back": true}
