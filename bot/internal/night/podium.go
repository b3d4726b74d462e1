package night

import (
	"fmt"
	"strconv"

	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/internal/art"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/games/night"
	"github.com/fitchbot/fitch/internal/markup"
	"github.com/fitchbot/fitch/internal/play"
)

const mostOnPodium = 10

func (v view) podium() discord.Message {
	all := v.Standings(v.Closed())
	lines := []string{v.farewell(), v.curtainCall(), face.Gap}
	var places []art.Place
	for i, standing := range all {
		if standing.Total > 0 { // no crown, and no step, for no points
			places = append(places, art.Place{Rank: standing.Rank, Name: standing.Name, Points: standing.Total})
		}
		if i < mostOnPodium {
			lines = append(lines, standingLine(standing))
		}
	}
	if rest := len(all) - mostOnPodium; rest > 0 {
		lines = append(lines, fmt.Sprintf("And %d more: **My night** has your place.", rest))
	}
	return face.Panel{
		Title: "The podium", Color: face.Gold,
		Lines:   append(lines, face.Gap, v.record()),
		Picture: art.Podium(places),
		Rows: face.Rows(
			v.control(actOpen, 0).Primary("Play again"), v.control(actMyNight, 0).Button("My night"), v.control(actCSV, 0).Button("Results as CSV"),
		),
	}.Message()
}

func (v view) curtainCall() string {
	switch winners := v.Winners(); len(winners) {
	case 0:
		return "Nobody scored, so the cards win tonight. `/learn` would turn the tables."
	case 1:
		return "The night belongs to " + face.Mention(winners[0]) + ". Take a bow!"
	default:
		return face.Mentions(winners, mostOnPodium) + " share the night. Take a bow!"
	}
}

func (v view) record() string {
	switch {
	case len(v.Winners()) == 0:
		return ""
	case v.Counts():
		return "The win goes in `/scores`."
	}
	return fmt.Sprintf("This one was for fun: a win goes in `/scores` from %d players and %d answered questions.", night.LeastPlayers, night.LeastQuestions)
}

func myNight(r *face.Request) (face.Reply, error) {
	v, err := load(r)
	if err != nil {
		return face.Reply{}, err
	}
	place := v.place(r.User.ID)
	if place == "" {
		return face.Private(face.Say("You watched this one from the stalls. **Play again** has a seat for you.")), nil
	}
	return face.Private(face.Say(face.Join(place, v.review(v.Player(r.User.ID))))), nil
}

var compliments = map[night.Act]string{
	night.QueenAct:     "No queen can hide from you.",
	night.FifthAct:     "You read a row like a born magician.",
	night.TelepathyAct: "You have a real gift for telepathy.",
	night.GolfAct:      "You saved your best for the golf.",
}

// review counts a player's right answers, and praises the act in which they earned most.
func (v view) review(p *night.Player) string {
	var right, answered, run, longest int
	var best night.Act
	earned := map[night.Act]int{}
	for number := range v.Closed() {
		gain, act := p.PointsFor(number), night.ActOf(v.Asked[number].Skill)
		if gain != night.NoAnswer {
			answered++
		}
		if gain < v.leastRight(number) {
			run = 0
			continue
		}
		right, run, longest = right+1, run+1, max(longest, run+1)
		if earned[act] += gain; earned[act] > earned[best] {
			best = act
		}
	}
	const leastRun = 3
	switch {
	case right == 0:
		return "The cards were shy tonight. `/learn` will have you fooling friends in ten minutes."
	case right == v.Closed() && right >= leastRun:
		return fmt.Sprintf("All %d right. I may have to retire.", right)
	case longest >= leastRun:
		return fmt.Sprintf("%d right of %d answered, with %d in a row. %s", right, answered, longest, compliments[best])
	}
	return fmt.Sprintf("%d right of %d answered. %s", right, answered, compliments[best])
}

func results(r *face.Request) (face.Reply, error) {
	v, err := load(r)
	if err != nil {
		return face.Reply{}, err
	}
	if !v.MayControl(guest(r)) {
		return face.Reply{}, play.Refusal("The spreadsheet is for the host, or someone with **Manage Messages**. **My night** has your own result.")
	}
	m := face.Say("Every player's points, question by question. An empty cell is a question that they missed.")
	m.Files = []discord.File{face.Spreadsheet("game-night", "The night's results, a row for each player", v.resultRows())}
	return face.Private(m), nil
}

func (v view) resultRows() [][]string {
	header := []string{"place", "name", "member", "points"}
	for number := range v.Closed() {
		header = append(header, fmt.Sprintf("q%d %s", number+1, v.Asked[number].Skill))
	}
	rows := [][]string{header}
	for _, s := range v.Standings(v.Closed()) {
		row := []string{strconv.Itoa(s.Rank), markup.CSVCell(s.Name), markup.CSVCell(s.ID.String()), strconv.Itoa(s.Total)}
		for number := range v.Closed() {
			cell := ""
			if earned := s.PointsFor(number); earned != night.NoAnswer {
				cell = strconv.Itoa(earned)
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return rows
}
