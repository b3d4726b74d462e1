package router_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
	"github.com/fitchbot/fitch/internal/testkit/rig"
)

func TestADeletedBoardFreesTheChannelAtItsNextEdit(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Ada.Use(knownHand)
	r.Discord.DeleteMessage(r.General, r.Ada.Latest().ID)
	r.Ben.Use("/guess card:KS").Says("Correct")
	r.Advance(time.Minute)
	if tries := len(r.Discord.Requests(http.MethodPatch, "")); tries != 1 {
		t.Errorf("the edit was tried %d times", tries)
	}
	r.Ben.Use("/stop").Says("no shared one")
}

func TestTheNextCommandFindsOutAPurge(t *testing.T) {
	t.Parallel()
	for name, lacks := range map[string]standin.Permissions{"with history": 0, "without history": wire.ReadMessageHistory} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t)
			r.Discord.RevokeBot(r.General, lacks)
			r.Ada.Use("/gamenight start")
			r.Ben.Use("/assist").Says("A game is already")
			r.Discord.Purge(r.General)
			r.Ben.Use("/assist").Says("Shown:")
		})
	}
}

func TestARoundOutwaitsARefusalThatIsLifted(t *testing.T) {
	t.Parallel()
	for name, refuse := range map[string]func(r *rig.Rig) (mend func()){
		"locked": func(r *rig.Rig) func() {
			lock := r.Discord.Inject(standin.Fault{Method: http.MethodPatch, Hook: func(standin.Request) { r.Discord.SetThread(r.Thread, true, true) }})
			return func() {
				lock.Remove()
				r.Discord.SetThread(r.Thread, false, false)
			}
		},
		"hidden": func(r *rig.Rig) func() {
			r.Discord.RevokeBot(r.General, wire.ViewChannel)
			return func() { r.Discord.GrantBot(r.General, wire.ViewChannel) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t)
			ada, ben := r.Ada.In(r.Thread), r.Ben.In(r.Thread)
			ada.Use(knownHand)
			mend := refuse(r)
			ben.Use("/guess card:KS").Says("Correct")
			r.Advance(20 * time.Minute)
			mend()
			r.Advance(time.Minute)
			ada.Latest().Says("1 guess", "[Name the card]")
		})
	}
}

func TestATapCarriesWhatTheChannelRefuses(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Ada.Use(knownHand)
	r.Ben.Press("Name the card")
	r.Discord.TimeOutBot(r.Guild, time.Hour)
	r.Ben.Press("♠ spades")
	r.Ben.Press("K♠").Says("Correct")
	if seen := r.Ben.Sees(); strings.Count(seen, "timed out") != 1 {
		t.Errorf("the reason was not given once:\n%s", seen)
	}
	r.Ada.Press("Reveal")
	r.Cy.Latest().Says("Hidden card: K♠")
}

func TestATapCarriesNothingThatMayHaveLandedBeforeTheRefusal(t *testing.T) {
	t.Parallel()
	for name, landed := range map[string]bool{"it had landed": true, "it had not": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t)
			r.Ben.Use("/trick27 number:16")
			r.Discord.Inject(standin.Fault{Method: http.MethodPost, Path: "/channels/*/messages", After: landed, Cut: true,
				Hook: func(standin.Request) { r.Discord.RevokeBot(r.General, wire.SendMessages) }})
			r.Ben.Press("Pile 1")
			r.Advance(time.Minute)
			if deals := len(r.Cy.Public()); deals != 2 {
				t.Errorf("%d deals, want 2:\n%s", deals, r.Cy.Sees())
			}
		})
	}
}

func TestAShareWhoseReplyIsRefusedCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	private := r.Ben.Use("/shuffle follow position:3")
	share, _ := private.Button("Share")
	r.Discord.Inject(standin.Fault{Path: callbacks, Status: http.StatusBadRequest, Code: 200000})
	must(r.Ben.Tap(private.ID, share.CustomID))
	r.Settle()
	if !strings.Contains(r.Log(), "outcome=failed") {
		t.Error("the refused reply was not counted as failed")
	}
	if r.Ben.PressOn(private.Shown, "Share"); len(r.Cy.Public()) != 1 {
		t.Errorf("the second try did not post:\n%s", r.Ben.Sees())
	}
	r.Ben.PressOn(private.Shown, "Share").Says("just shared")
}

func TestAServerWithoutTheBotUserIsGivenTheLink(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Discord.InstallWithoutBot(r.Guild)
	r.Settle()
	for _, command := range []string{"/gamenight start", "/gamenight schedule when:friday 7pm", "/setup daily time:9am channel:" + r.General.String()} {
		r.Ada.Use(command).Says("add me with this link", "scope=bot")
	}
}
