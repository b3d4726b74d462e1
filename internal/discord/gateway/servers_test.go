package gateway

import (
	"cmp"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
)

// In server 7, member 2 and the bot each wear a role that manages roles, above the plain role 10.
func TestARoleIsJudgedFitAsTheEventsLeaveIt(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.connect()
	const (
		plain   = `{"id":"10","position":1,"permissions":"0"}`
		manages = `"permissions":"268435456"`
	)
	bot := `"user":{"id":"` + f.discord.BotID().String() + `"}`
	guild := `{"roles":[` + plain + `,{"id":"11","position":2,` + manages + `},{"id":"12","position":3,` + manages + `}],
		"members":[{"user":{"id":"3"},"roles":[]},{` + bot + `,"roles":["12"]}],"owner_id":"1","id":"7"}`
	type event struct{ name, data string }
	var (
		askerDemoted = event{"GUILD_ROLE_UPDATE", `{"guild_id":"7","role":{"id":"11","position":0,` + manages + `}}`}
		moderates    = event{"CHANNEL_CREATE", `{"id":"20","guild_id":"7","permission_overwrites":[{"id":"10","allow":"8192"}]}`}
	)
	for name, c := range map[string]struct {
		events []event
		chosen string
		fit    bool
	}{
		"as it was created":    {fit: true},
		"a new role":           {[]event{{"GUILD_ROLE_CREATE", `{"guild_id":"7","role":{"id":"13","position":1}}`}}, `{"id":"13","position":1}`, true},
		"its creation is lost": {chosen: `{"id":"13","position":1}`},
		"its change is lost":   {chosen: `{"id":"10","position":1,"permissions":"8"}`},
		"the asker is demoted": {events: []event{askerDemoted}},
		"but comes to own all": {events: []event{askerDemoted, {"GUILD_UPDATE", `{"id":"7","owner_id":"2"}`}}, fit: true},
		"the bot's role goes":  {events: []event{{"GUILD_ROLE_DELETE", `{"guild_id":"7","role_id":"12"}`}}},
		"or is taken off it":   {events: []event{{"GUILD_MEMBER_UPDATE", `{"guild_id":"7",` + bot + `,"roles":[]}`}}},
		"another loses theirs": {events: []event{{"GUILD_MEMBER_UPDATE", `{"guild_id":"7","user":{"id":"3"},"roles":[]}`}}, fit: true},
		"it moderates":         {events: []event{moderates}},
		"and no longer does":   {events: []event{moderates, {"CHANNEL_UPDATE", `{"id":"20","guild_id":"7"}`}}, fit: true},
		"that channel goes":    {events: []event{moderates, {"CHANNEL_DELETE", `{"id":"20","guild_id":"7"}`}}, fit: true},
		"another channel goes": {events: []event{moderates, {"CHANNEL_DELETE", `{"id":"21","guild_id":"7"}`}}},
		"an unreadable change": {events: []event{{"CHANNEL_UPDATE", `{"permission_overwrites":7,"id":"20","guild_id":"7"}`}}},
		"an unreadable server": {events: []event{{"GUILD_DELETE", `{"id":"7"}`}, {"GUILD_CREATE", `{"roles":7,"id":"7"}`}}},
	} {
		f.dispatch("GUILD_CREATE", guild)
		for _, e := range c.events {
			f.dispatch(e.name, e.data)
		}
		chosen := cmp.Or(c.chosen, plain)
		f.dispatch("INTERACTION_CREATE", `{"id":"9","type":2,"token":"t","guild_id":"7","app_`+manages[1:]+`,"member":{"user":{"id":"2"},"roles":["11"]},
			"data":{"resolved":{"roles":{`+chosen[len(`{"id":`):len(`{"id":"10"`)]+`:`+chosen+`}}}}`)
		select {
		case in := <-f.interactions:
			if got := cmp.Or(in.Roles[10], in.Roles[13]); got.Judged != c.fit || c.fit && got.Fault != 0 || in.NoBotUser {
				t.Errorf("%s: got %+v, and NoBotUser %t", name, got, in.NoBotUser)
			}
		case <-time.After(hung):
			t.Fatalf("%s: the interaction was lost", name)
		}
	}
}
