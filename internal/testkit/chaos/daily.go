package chaos

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	daily "github.com/fitchbot/fitch/internal/feature/daily/rules"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/standin"
)

// scheduleDaily is done in peace and without a pause, since it must come before the minute that it names has passed.
func (t *table) scheduleDaily() {
	defer t.hurry()()
	args := standin.Args{"channel": t.admin.Channel.String(), "time": t.dailyAt.Format("15:04"), "timezone": "UTC", "thread": "true", "solver_role": "solvers"}
	answer, ok := t.insist("/setup daily", func() screen { return t.use(t.admin, "setup daily", args) }, func(s screen) bool { return s.says(args["time"]) })
	if ok {
		t.game = play.Key("daily", t.guild)
		note(t, answer, "the puzzle is scheduled", (*daily.Schedule).Set)
	}
}

func isDaily(s screen) bool { return s.has("Answer") && s.has("Hint") }

func isShare(s screen) bool { return s.says(" solved Puzzle #") && len(s.offers("puzzle.open")) > 0 }

func (t *table) dailyPost() (screen, bool) {
	return t.insist("the daily post", func() screen { return t.newest(isDaily) }, func(s screen) bool { return s.ID != 0 })
}

const day = 24 * time.Hour

// dailiesDue counts the posts that the table should have had by now.
func (t *table) dailiesDue() int { return int((t.now().Sub(t.dailyAt) + day) / day) }

func (t *table) dailies() []screen {
	return slices.DeleteFunc(t.public(), func(s screen) bool { return !isDaily(s) })
}

func (t *table) dailiesOut() bool { return len(t.dailies()) >= max(1, t.dailiesDue()) }

func (t *table) awaitDailies() {
	sleep(t.ctx, t.dailyAt.Sub(t.now()))
	t.until("the daily post", t.dailiesOut)
}

var earns = regexp.MustCompile(`earns (\d+) point`)

// puzzle buys a hint or not, solves, and then sends the answer again in the hope of being paid twice.
func (t *table) puzzle() bool {
	post, ok := t.dailyPost()
	if !ok {
		return false
	}
	// The one thing that players do not work out for themselves.
	var p daily.Puzzle
	if !t.until("the solution", func() bool {
		return json.Unmarshal([]byte(t.peek(`SELECT state FROM sessions WHERE id = $1`, post.game())), &p) == nil
	}) {
		return false
	}
	who := t.newcomer()
	t.game = play.Key(string(post.game()), ids.User(who.User))
	if t.dice.IntN(2) == 0 {
		answer, _ := t.insist("a hint", func() screen {
			offer := t.press(who, post, "Hint")
			for _, label := range []string{"Buy hint 1", "Hint 1"} { // it is free once the puzzle has had its day
				if offer.has(label) {
					return t.press(who, offer, label)
				}
			}
			return offer
		}, func(s screen) bool { return s.says("Hint 1:") })
		note(t, answer, "a hint is bought", func(a *daily.Attempt) bool { return a.Hints > 0 })
	}
	args := standin.Args{"answer": strings.ReplaceAll(p.Question.Solution.Answer, "*", ""), "number": strconv.Itoa(p.Number)}
	for range 2 {
		answer, ok := t.insist("points", func() screen { return t.use(who, "puzzle", args) }, func(s screen) bool {
			return earns.MatchString(s.text) || t.newest(isDaily).ID > post.ID
		})
		if !ok || !earns.MatchString(answer.text) {
			t.ledger.locked(func() { t.ledger.untold = append(t.ledger.untold, who.User) })
			return false
		}
		points, _ := strconv.Atoi(earns.FindStringSubmatch(answer.text)[1])
		note(t, answer, "the puzzle is solved", func(a *daily.Attempt) bool { return a.Solved && a.Points == points && len(a.Answers) == 1 })
		t.ledger.locked(func() { t.ledger.points[who.User] = points })
		t.solvers[who.User] = post.ID
		t.press(who, answer, "Share")
	}
	return true
}
