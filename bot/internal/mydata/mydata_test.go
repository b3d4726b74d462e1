package mydata_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/rig"
)

func TestTranscripts(t *testing.T) {
	t.Parallel()
	rig.Transcripts(t)
}

func exportOf(t *testing.T, p *rig.Person) (data play.Export, text string) {
	t.Helper()
	answer := p.Use("/mydata export")
	if !answer.Ephemeral || len(answer.Attachments) != 1 || !strings.HasSuffix(answer.Attachments[0].Filename, ".json") {
		t.Fatalf("want one private JSON file, got %+v", answer.Message)
	}
	file := answer.Attachments[0].Data
	if err := json.Unmarshal(file, &data); err != nil {
		t.Fatal(err)
	}
	if data.Member.String() != p.User.String() {
		t.Fatalf("the file of %s is for %s", p.User, data.Member)
	}
	return data, string(file)
}

func TestAnExportHoldsOnlyTheMembersOwnPart(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Ada.Use("/assist hand:7S QH 8C 3D KS")
	r.Ben.Use("/guess card:2H")
	r.Cy.Use("/guess card:9D")

	data, text := exportOf(t, r.Ben.InDM())
	if len(data.Games) != 1 || data.Games[0].Facts["your guess"] != "2♥" || data.Games[0].Server.String() != r.Guild.String() {
		t.Errorf("the guess is missing from:\n%s", text)
	}
	for _, secret := range []string{"K♠", "9♦", r.Cy.User.String(), r.Ada.User.String(), "null"} {
		if strings.Contains(text, secret) {
			t.Errorf("%s is in:\n%s", secret, text)
		}
	}
}

func TestTheButtonActsOnlyForWhomItWasMeant(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Ben.Use("/deal")
	r.Ada.Use("/deal")
	bens, _ := r.Ben.Use("/mydata delete").Button("Delete everything")
	adas := r.Ada.Use("/mydata delete")
	r.Ada.Await(r.Ada.Forced().Tap(adas.ID, bens.CustomID)).Says("meant for someone else")
	for _, p := range []*rig.Person{r.Ada, r.Ben} {
		if data, _ := exportOf(t, p); len(data.Games) == 0 {
			t.Errorf("%s lost their game", p.Name)
		}
	}
}

// onDisk reports whether an id is anywhere in the database's files, as text or as an integer.
func onDisk(t *testing.T, r *rig.Rig, p *rig.Person) bool {
	t.Helper()
	for _, suffix := range []string{"", "-wal"} {
		file, err := os.ReadFile(r.Database() + suffix)
		if err != nil {
			t.Fatal(err)
		}
		if bytes.Contains(file, []byte(p.User.String())) || bytes.Contains(file, binary.BigEndian.AppendUint64(nil, uint64(p.User))) {
			return true
		}
	}
	return false
}

func TestWhatIsDeletedLeavesTheDiskAndTheGameGoesOn(t *testing.T) {
	t.Parallel()
	// A process of its own, because closing a file would drop this one's locks on it.
	r := rig.New(t, rig.RealProcess(nil))
	r.Ada.Use("/assist hand:7S QH 8C 3D KS")
	r.Ben.Use("/guess card:KS")
	r.Cy.Use("/guess card:KS")
	r.Ben.InDM().Use("/deal")
	if !onDisk(t, r, r.Ben) {
		t.Fatal("the search cannot find even a member who is stored")
	}

	r.Ben.Use("/mydata delete")
	r.Ben.Press("Delete everything").Says("Gone")
	if onDisk(t, r, r.Ben) {
		t.Error("the member's id is still in the files")
	}
	r.Ada.Press("Reveal")
	r.Eventually(func() bool { return strings.Contains(r.Ada.Latest().Text, "Hidden card") })
	if board := r.Ada.Latest().Says("@cy").Text; strings.Contains(board, "@ben") {
		t.Errorf("the reveal names who was forgotten:\n%s", board)
	}
}
