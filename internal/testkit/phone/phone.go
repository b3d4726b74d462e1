// Package phone shows a rig's messages on a screen of 390 × 700, as the playground draws them.
// It stands apart from rig so that only the tests that look link a browser's driver.
package phone

import (
	"encoding/json"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/fitchbot/fitch/internal/playground"
	"github.com/fitchbot/fitch/internal/playground/browsertest"
	"github.com/fitchbot/fitch/internal/playground/markdown"
	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/testkit/rig"
)

const height = 700

// Phone is one browser, which starts when it is first needed. Without Chromium, or unless asked for, that skips the test.
type Phone struct {
	t    testing.TB
	rig  *rig.Rig
	page *browsertest.Page
}

// New returns a phone for a rig's server.
func New(t testing.TB, r *rig.Rig) *Phone { return &Phone{t: t, rig: r} }

// Shoot saves the foot of the person's channel as NAME-dark.png and NAME-light.png in the folder
// that FITCH_SCREENS names. Without that setting it does nothing.
func (p *Phone) Shoot(who *rig.Person, name string) {
	p.t.Helper()
	folder := os.Getenv("FITCH_SCREENS")
	if folder == "" {
		return
	}
	defer p.show(who, who.Messages()...)()
	for _, theme := range []browsertest.Theme{browsertest.Light, browsertest.Dark} {
		p.page.SetTheme(theme)
		p.page.Screenshot(filepath.Join(folder, name+"-"+string(theme)+".png"))
	}
}

// Fit is how a message sits on the screen.
type Fit struct {
	// Height runs from the message's first line or picture to its end, and Room is what the screen has for it.
	Height, Room int
	// Wrapped counts the rows of buttons that take more than one line.
	Wrapped   int
	Illegible []string
}

const measure = `($("#scroller").scrollTop = 1e6, JSON.stringify({
	Height: $(".message .body").offsetHeight,
	Room: Math.floor($(".message .body").getBoundingClientRect().bottom - $("#scroller").offsetTop),
	Wrapped: all(".row").filter((row) => row.firstChild.offsetTop !== row.lastChild.offsetTop).length,
}))`

// Measure draws a message as it was when it was seen.
func (p *Phone) Measure(m rig.Shown) (fit Fit) {
	p.t.Helper()
	if m.ID == 0 {
		p.t.Fatal("there is no message to measure: the answer was a modal, or silent")
	}
	defer p.show(p.rig.Ada, m.Message)()
	if err := json.Unmarshal([]byte(p.page.Eval(measure)), &fit); err != nil {
		p.t.Fatal(err)
	}
	fit.Illegible = p.page.Illegible()
	return fit
}

// Fits fails the test unless the whole message, from its title or picture to its buttons,
// is on one screen, with no raw id and no unreadable suit.
func (p *Phone) Fits(m rig.Shown) {
	p.t.Helper()
	fit := p.Measure(m)
	if fit.Height > fit.Room {
		p.t.Errorf("a phone has room for %d pixels, and this takes %d:\n%s", fit.Room, fit.Height, m.Text)
	}
	for _, fault := range fit.Illegible {
		p.t.Error(fault)
	}
}

func (p *Phone) show(who *rig.Person, messages ...standin.Message) (done func()) {
	p.t.Helper()
	r := p.rig
	if os.Getenv("FITCH_TEST_PHONE") == "" && os.Getenv("FITCH_SCREENS") == "" {
		p.t.Skip("measuring every screen takes minutes; set FITCH_TEST_PHONE=1 for it")
	}
	if p.page == nil {
		p.page = browsertest.Launch(p.t)
		p.page.SetSize(browsertest.Phone, height)
	}
	names := markdown.Names{"<@&" + r.Role.String() + ">": "@puzzlers"}
	for name, id := range map[string]standin.ChannelID{"#general": r.General, "#other": r.Other, "#thread": r.Thread} {
		names["<#"+id.String()+">"] = name
	}
	page, err := playground.Still(playground.Options{Discord: r.Discord, Now: r.Clock.True}, who.Actor, names, messages)
	if err != nil {
		p.t.Fatal(err)
	}
	server := httptest.NewServer(page)
	p.page.Load(server.URL)
	// The page waits for news, which Close would sit out.
	return func() { _ = server.Config.Close() }
}
