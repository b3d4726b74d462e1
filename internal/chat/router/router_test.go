package router_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/testkit/rig"
)

const (
	knownHand = "/assist hand:7S QH 8C 3D KS"
	callbacks = "/interactions/*/*/callback"
)

var rightGuess = standin.Args{"card": "KS"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestACrowdIsAnsweredAndTheBoardEditedCalmly(t *testing.T) {
	if testing.Short() {
		t.Skip("a burst")
	}
	t.Parallel()
	r := rig.New(t, rig.RealPace)
	r.Ada.Use(knownHand)
	var guesses []*standin.Interaction
	for i := range 200 {
		guesses = append(guesses, must(r.Join(fmt.Sprint("player", i), 0).Slash("guess", rightGuess)))
	}
	for _, in := range guesses {
		if got := must(in.WaitFilled(t.Context())).Message.Words(); !strings.HasPrefix(got, "Correct") {
			t.Fatalf("a guess was answered %q", got)
		}
	}
	r.Settle()
	r.Ada.Latest().Says("200 guesses")
	r.Ada.Press("Reveal")
	r.Ada.Latest().Says("@player0, @player1, ", "and 188 more")
	if limited := r.Discord.Stats().RateLimited; len(limited) > 0 {
		t.Errorf("Fitch was rate limited: %v", limited)
	}
	edits := r.Discord.Requests(http.MethodPatch, "/channels/*/messages/*")
	for i := 1; i < len(edits); i++ {
		if gap := edits[i].At.Sub(edits[i-1].At); gap < 900*time.Millisecond {
			t.Errorf("the board was edited twice in %v", gap)
		}
	}
}

func TestASecondDeliveryIsDroppedInSilence(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	in := r.Ben.Use("/assist").Interaction
	in.Redeliver()
	r.Settle()
	r.Ben.Press("Reveal")
	r.Restart()
	in.Redeliver()
	r.Settle()
	if posts, answers := len(r.Ben.Public()), len(r.Discord.Requests("", callbacks)); posts != 1 || answers != 2 {
		t.Errorf("%d posts and %d answers, want 1 and 2", posts, answers)
	}
}

func TestAFloodSlowsOnlyTheFlooder(t *testing.T) {
	t.Parallel()
	r := rig.New(t, rig.RealPace)
	for i := range 300 {
		if in := must(r.Ben.Slash("stop", nil)); i < 20 {
			r.Ben.Await(in, nil).Says("no game here")
		}
	}
	r.Cy.Use("/assist").Says("Shown:")
	if seen := r.Ben.Sees(); !strings.Contains(seen, "Steady on") || strings.Count(seen, "no game here") > 150 {
		t.Errorf("the flood was served %d times", strings.Count(seen, "no game here"))
	}
}

func TestAFloodAcrossChannelsCannotFillTheQueues(t *testing.T) {
	if testing.Short() {
		t.Skip("a burst")
	}
	t.Parallel()
	r := rig.New(t, rig.OnSQLite)
	db := r.SQL()
	must(db.Exec("BEGIN IMMEDIATE")) // so that every move stays in hand
	var last *standin.Interaction
	for i := range 101 {
		channel := []standin.ChannelID{r.General, r.Other, r.Thread}[i%3]
		last = must(r.Ben.In(channel).Slash("assist", nil))
	}
	turnedAway := must(last.Wait(t.Context())).Message.Words()
	other := must(r.Cy.Slash("deal", nil))
	must(db.Exec("COMMIT"))

	if !strings.HasPrefix(turnedAway, "Steady on") {
		t.Errorf("the member's 101st move in hand was answered %q", turnedAway)
	}
	r.Cy.Await(other, nil).Says("Your")
	r.Settle()
	r.Ben.Use("/deal").Says("Your")
}

func TestASlowReplyIsDeferredAndKeepsItsPrivacy(t *testing.T) {
	t.Parallel()
	r := rig.New(t, rig.OnSQLite)
	r.Ada.Use(knownHand)
	hand := r.Cy.Use("/deal")
	card, _ := hand.Button(strings.Fields(hand.Value("Your hand"))[0])

	db := r.SQL()
	must(db.Exec("BEGIN IMMEDIATE"))
	slow := []*standin.Interaction{
		must(r.Ben.Slash("guess", rightGuess)),
		must(r.Ben.In(r.Other).Slash("assist", nil)),
		must(r.Ben.In(r.Thread).Slash("decode", standin.Args{"cards": "10H QS JD 9D"})),
		must(r.Cy.Tap(hand.ID, card.CustomID)),
	}
	for _, in := range slow {
		if kind := must(in.Wait(t.Context())).Kind; kind != standin.Deferred && kind != standin.DeferredUpdate {
			t.Errorf("the first response was of type %d", kind)
		}
	}
	must(db.Exec("COMMIT"))

	if verdict := r.Ben.Await(slow[0], nil).Says("Correct"); !verdict.Ephemeral {
		t.Error("the verdict is public")
	}
	r.Cy.In(r.Other).Latest().Says("Name the hidden card")
	r.Cy.In(r.Thread).Latest().Says("Hidden card: 3♥")
	if seen := r.Cy.Sees(); !strings.Contains(seen, "Your row: "+standin.Unstyled(card.Label)) {
		t.Errorf("the hand was not updated:\n%s", seen)
	}
}

func TestABoardAppearsOnceWhateverBecomesOfTheReply(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"never accepted":             {Path: callbacks, Status: 500, Times: standin.Always},
		"accepted, but unheard":      {Path: callbacks, After: true, Cut: true},
		"accepted, and never traced": {Path: "/*/*/*/callback", After: true, Status: 502, HTML: true, Times: standin.Always},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t)
			r.Discord.Inject(fault)
			if fault.Times == standin.Always {
				r.Discord.Inject(standin.Fault{Path: "/webhooks/*/*/messages/@original", Status: 503, Times: standin.Always})
			}
			must(r.Ben.Slash("assist", nil))
			r.Settle()
			r.Discord.Heal()
			r.Advance(3 * time.Minute)
			if posts := r.Cy.Public(); len(posts) != 1 {
				t.Fatalf("%d posts:\n%s", len(posts), r.Cy.Sees())
			}
			r.Cy.Latest().Says("Hidden card:")
		})
	}
}

func TestADeferredBoardAppearsOnceWhateverBecomesOfItsFollowUp(t *testing.T) {
	t.Parallel()
	const followUps = "/webhooks/*/*"
	for name, c := range map[string]struct {
		fault standin.Fault
		posts int
	}{
		"accepted":               {standin.Fault{Path: followUps, Delay: time.Millisecond}, 0},
		"refused":                {standin.Fault{Path: followUps, Status: 400}, 1},
		"never accepted":         {standin.Fault{Path: followUps, Status: 500}, 1},
		"accepted, but unheard":  {standin.Fault{Path: followUps, After: true, Cut: true}, 0},
		"its placeholder is cut": {standin.Fault{Path: followUps + "/messages/@original", Cut: true, Times: standin.Always}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t, rig.OnSQLite)
			r.Discord.Inject(c.fault)
			db := r.SQL()
			must(db.Exec("BEGIN IMMEDIATE"))
			must(must(r.Ben.Slash("assist", nil)).Wait(t.Context()))
			must(db.Exec("COMMIT"))
			r.Settle()
			if boards, posts := len(r.Cy.Public()), len(r.Discord.Requests(http.MethodPost, "/channels/*/messages")); boards != 1 || posts != c.posts {
				t.Fatalf("%d boards after %d posts, want 1 after %d", boards, posts, c.posts)
			}
			r.Ben.Press("Reveal")
			r.Cy.Latest().Says("Hidden card:")
		})
	}
}

func TestAPanicCostsOneApology(t *testing.T) {
	t.Parallel()
	r := rig.New(t, rig.OnSQLite, rig.ExpectErrors)
	r.Ben.Use("/deal")
	r.Ben.Use("/assist")
	db := r.SQL()
	must(db.Exec(`UPDATE sessions SET state = json_set(state, '$.phase', 'guessing') WHERE kind = 'hand'`))
	must(db.Exec(`UPDATE sessions SET state = '{"row": ' WHERE kind = 'round'`))

	for _, answer := range []rig.Answer{r.Ben.Use("/deal"), r.Cy.Press("Name the card")} {
		if answer.Says("Sorry"); !answer.Ephemeral {
			t.Error("the apology is public")
		}
	}
	if !strings.Contains(r.Log(), "panic:") {
		t.Error("nothing panicked, so this test shows nothing")
	}
	r.Ada.Use("/stop").Says("Stopped")
	r.Cy.Use("/assist").Says("Shown:")
}

func TestAStrangeButtonIsAnswered(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	board := r.Ben.Use("/assist")
	round := strings.Split(board.Controls()[0].CustomID, "|")[2]
	for id, want := range map[string]string{
		"reveal":                           "don't know that button",
		"9|round.reveal|" + round + "|0|":  "don't know that button",
		"1|round.guess|" + round + "|0|52": "don't know that button",
		"1|hand.lay|" + round + "|0|0":     "long over",
		"1|rule.reset||0|":                 "Manage Server",
	} {
		r.Cy.Await(r.Cy.Forced().Tap(board.ID, id)).Says(want)
	}
}
