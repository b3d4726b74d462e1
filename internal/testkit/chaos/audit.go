package chaos

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	night "github.com/fitchbot/fitch/internal/feature/night/rules"
	scores "github.com/fitchbot/fitch/internal/feature/scores/rules"
)

// audit lets the bot finish what it owes, kills it once more, and compares the ledger with the channels and the disk.
func (r *run) audit(ctx context.Context) error {
	settling, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for settling.Err() == nil && r.peek(`SELECT COUNT(*) + (SELECT COUNT(*) FROM errands) FROM posts WHERE shown < wanted AND NOT abandoned`) != "0" {
		sleep(settling, 100*time.Millisecond)
	}
	for _, bot := range r.bots {
		bot.kill()
		for _, line := range bot.complaints() {
			r.ledger.find(Panic, "%s", line)
		}
	}

	for _, a := range acts {
		if r.ledger.counts["finished: "+a.name] == 0 {
			r.ledger.find(Unplayed, "%s", a.name)
		}
	}
	for _, billed := range night.Billings() {
		if r.EveryAct && r.ledger.counts["act: "+string(billed.Skills[0])] == 0 {
			r.ledger.find(Unplayed, "the act %s", billed.Skills[0])
		}
	}
	for _, violation := range r.discord.Violations() {
		r.ledger.find(Violation, "%v", violation)
	}
	r.ledger.count("requests", r.discord.Stats().Requests)
	r.auditErrands()
	return errors.Join(ctx.Err(), r.auditMoves(), r.auditPoints(), r.auditPosts(), r.auditDatabase())
}

// lookup is the first two columns of a query, as a map.
func (r *run) lookup(query string, args ...any) (map[string]string, error) {
	rows, err := r.query(query, args...)
	found := map[string]string{}
	for _, row := range rows {
		found[row[0]] = row[1]
	}
	return found, err
}

func (r *run) auditMoves() error {
	states, err := r.lookup(`SELECT id, state FROM sessions`)
	for game, state := range states {
		if !json.Valid([]byte(state)) {
			r.ledger.find(Integrity, "game %q is stored as %q", game, state)
		}
	}
	for _, c := range r.ledger.claims {
		if state := states[string(c.game)]; !c.holds([]byte(state)) {
			r.ledger.find(LostMove, "game %q: a player was told that %s, but it is stored as %q", c.game, c.told, state)
		}
	}
	r.ledger.count("acknowledged moves checked", len(r.ledger.claims))
	return err
}

var mentioned = regexp.MustCompile(`player(\d+)`)

// auditPoints compares the score tables with what players were told. Nobody plays twice, so each total is one award.
func (r *run) auditPoints() error {
	told := map[string]string{}
	for who, points := range r.ledger.points {
		told[who.String()] = strconv.Itoa(points)
	}
	for _, t := range r.tables {
		for _, s := range t.public() {
			if isPodium(s) && s.says("The win goes in") {
				curtainCall, _, _ := strings.Cut(s.text, "\n\n") // what comes before the places
				for _, winner := range mentioned.FindAllStringSubmatch(curtainCall, -1) {
					told[winner[1]] = "1"
				}
			}
		}
	}
	r.ledger.count("awards checked", len(told))
	paid, err := r.lookup(`SELECT player, points FROM totals WHERE board IN ($1, $2)`, scores.PuzzlePoints.AllTime(), scores.NightWins.AllTime())
	for who, points := range told {
		if paid[who] != points {
			r.ledger.find(Points, "%s was told of %s, and has %q", who, points, paid[who])
		}
		delete(paid, who)
	}
	for _, who := range r.ledger.untold {
		delete(paid, who.String())
	}
	for who, points := range paid {
		r.ledger.find(Points, "%s has %s, and was told of none", who, points)
	}
	return err
}

func (t *table) public() (all []screen) {
	for _, m := range t.admin.Messages() {
		if !m.Ephemeral && m.Author.ID == t.discord.BotID() {
			all = append(all, read(m))
		}
	}
	return all
}

// auditPosts pairs the channels' messages with the posts that games asked for, one to one.
func (r *run) auditPosts() error {
	unseen, err := r.lookup(`SELECT CASE message WHEN 0 THEN session || name ELSE CAST(message AS TEXT) END, session || ' ' || name FROM posts JOIN sessions ON id = session WHERE medium = 0`)
	for _, t := range r.tables {
		dailies, replies := 0, map[string]bool{}
		for _, s := range t.public() {
			r.ledger.count("public messages checked", 1)
			if isDaily(s) {
				dailies++
			}
			// A share or a plain reply, such as a decoded row, is no game's post.
			plain := isShare(s) || s.Invoker != 0 && !slices.ContainsFunc(s.buttons(), func(b button) bool { return b.marked })
			reply := s.Invoker.String() + s.text
			if unseen[s.ID.String()] == "" && (!plain || replies[reply]) {
				r.ledger.find(PublicPost, "table %d, game %q: one too many of:\n%s", t.number, s.game(), s.text)
			}
			replies[reply] = true
			delete(unseen, s.ID.String())
		}
		r.ledger.count("daily posts", dailies)
		if dailies != t.dailiesDue() {
			r.ledger.find(DailyPost, "table %d has %d, not %d", t.number, dailies, t.dailiesDue())
		}
	}
	for _, post := range unseen {
		r.ledger.find(PublicPost, "%s is in no channel", post)
	}
	return err
}

// auditDatabase runs queries that have no rows when all is well.
func (r *run) auditDatabase() error {
	type query struct {
		check Check
		query string
	}
	queries := []query{
		{Integrity, `SELECT id FROM sessions WHERE seat IS NOT NULL AND (ended OR deadline IS NULL)`},
		{Points, `SELECT board, player FROM totals WHERE points NOT IN (SELECT points FROM awards WHERE awards.player = totals.player)`},
		{Points, `SELECT player, step FROM awards GROUP BY player, step HAVING COUNT(*) > 1`},
		{PublicPost, `SELECT session, name FROM posts JOIN sessions ON id = session WHERE shown < wanted AND medium = 0`},
		{Errand, `SELECT id, wish FROM errands`},
	}
	if r.Postgres == nil {
		queries = append(queries,
			query{Integrity, `SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'`},
			query{Integrity, `SELECT "table", parent FROM pragma_foreign_key_check`})
	}
	for _, q := range queries {
		rows, err := r.query(q.query)
		if err != nil {
			return err
		}
		for _, row := range rows {
			r.ledger.find(q.check, "%q from %s", row, q.query)
		}
	}
	return nil
}
