package standin_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/ratelimit"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

func TestMalformedRequestsAreViolations(t *testing.T) {
	c := parallelClub(t)
	with := func(header, value string) answer {
		r := c.request("POST", messages(c.general), hello)
		r.Header.Set(header, value)
		return must(c.try(r))
	}
	with("Authorization", "Bot wrong").is(401, 0)
	equal(t, "violations after a wrong token", c.Violations(), "[]")
	with("Authorization", c.Token()).is(401, 0)
	with("User-Agent", "Go-http-client/1.1").is(403, 40333)
	with("Content-Type", "text/plain").is(400, 50035)
	c.post(`{"content":`).is(400, 50109)
	c.post(`{"content":5}`).is(400, 50035)
	c.post(`{"content":" "}`).is(400, 50006)
	c.post(hello, file{"big.png", strings.Repeat("x", wire.MaxFileSize+1)}).is(413, 40005)
	c.do("GET", "/channels/general", "").is(400, 50035)
	c.do("GET", "/nowhere", "").is(404, 0)
	c.do("PATCH", c.at(must(c.ada.Say("mine"))), hello).is(403, 50005)
	equal(t, "violations", len(c.Violations()), 10)
	long := c.post(fmt.Sprintf(`{"content":%q}`, strings.Repeat("♠", 2001))).is(400, 50035)
	equal(t, "error body", string(long.body), `{"code":50035,"message":"Invalid Form Body","errors":{"content":{"_errors":[{"code":"BASE_TYPE_MAX_LENGTH","message":"Must be 2000 or fewer in length."}]}}}`)
}

func TestPermissions(t *testing.T) {
	c := parallelClub(t)
	old, thread := c.post(hello).message().ID, c.AddThread(c.general, "side")
	for _, tt := range []struct {
		without            standin.Permissions
		method, path, body string
		files              []file
		status, code       int
	}{
		{wire.ViewChannel, "POST", messages(c.general), hello, nil, 403, 50001},
		{wire.SendMessages, "POST", messages(c.general), hello, nil, 403, 50013},
		{wire.SendMessages, "POST", messages(thread), hello, nil, 200, 0},
		{wire.SendMessagesInThreads, "POST", messages(thread), hello, nil, 403, 50013},
		{wire.EmbedLinks, "POST", messages(c.general), `{"embeds":[{"title":"t"}]}`, nil, 403, 50013},
		{wire.AttachFiles, "POST", messages(c.general), hello, []file{{"a.png", "a"}}, 403, 50013},
		{wire.ReadMessageHistory, "GET", c.at(old), "", nil, 403, 50013},
		{wire.ReadMessageHistory, "PUT", c.at(old) + "/reactions/🎩/@me", "", nil, 403, 50013},
		{wire.AddReactions, "PUT", c.at(old) + "/reactions/🎩/@me", "", nil, 204, 0}, // It is there already.
		{wire.AddReactions, "PUT", c.at(old) + "/reactions/🐇/@me", "", nil, 403, 50013},
	} {
		c.RevokeBot(c.general, tt.without)
		c.do(tt.method, tt.path, tt.body, tt.files...).is(tt.status, tt.code)
		c.GrantBot(c.general, tt.without)
		if got := c.do(tt.method, tt.path, tt.body, tt.files...); got.status >= 300 {
			t.Errorf("%s %s with permission: %s", tt.method, tt.path, got.body)
		}
	}
	c.RevokeBot(c.general, wire.ReadMessageHistory)
	equal(t, "history", string(c.do("GET", messages(c.general), "").is(200, 0).body), "[]")

	staff := c.AddRole(c.guild, "staff", 0, false)
	c.AddMember(c.guild, c.ada.User, 0, staff)
	c.OverwriteRole(c.general, standin.RoleID(c.guild), 0, wire.ViewChannel)
	c.OverwriteRole(c.general, staff, wire.ViewChannel, 0)
	equal(t, "who sees a staff channel", []bool{c.ada.Messages() != nil, c.bob.Messages() != nil}, "[true false]")
	equal(t, "violations", c.Violations(), "[]")
}

func TestPlaces(t *testing.T) {
	c := parallelClub(t)
	thread := c.AddThread(c.general, "side")
	inThread := messages(thread) + "/" + c.do("POST", messages(thread), hello).message().ID.String()
	c.SetThread(thread, true, true)
	c.do("PATCH", inThread, hello).is(400, 50083)
	c.do("POST", messages(thread), hello).is(403, 160005)
	c.SetThread(thread, true, false)
	c.do("POST", messages(thread), hello).is(200, 0)
	c.do("PATCH", inThread, hello).is(200, 0)
	c.do("POST", messages(c.AddChannel(c.guild, "forum", wire.Forum)), hello).is(400, 40058)
	c.do("POST", messages(c.DM(c.ada.User)), hello).is(200, 0)
	equal(t, "another's DM", c.As(c.bob.User, c.DM(c.ada.User)).Messages(), "[]")
	c.do("GET", fmt.Sprintf("/guilds/%d/members/%d", c.guild, c.ada.User), "").is(200, 0)
	c.do("GET", fmt.Sprintf("/guilds/%d/members/1", c.guild), "").is(404, 10007)
	c.RemoveBot(c.guild)
	c.post(hello).is(403, 50001)
	c.do("GET", fmt.Sprintf("/guilds/%d", c.guild), "").is(404, 10004)
	c.InviteBot(c.guild)
	c.post(hello).is(200, 0)
	c.DeleteChannel(c.general)
	c.do("POST", messages(thread), hello).is(404, 10003)
}

func TestHistoryPages(t *testing.T) {
	c := parallelClub(t)
	var ids []standin.MessageID
	for i := range 5 {
		ids = append(ids, c.post(fmt.Sprintf(`{"content":"%d"}`, i)).message().ID)
	}
	must(c.ada.Say("hidden without the Message Content intent"))
	for query, want := range map[string]string{
		"limit=3": `["" "4" "3"]`, "limit=2&before=" + ids[3].String(): `["2" "1"]`,
		"limit=2&after=" + ids[0].String(): `["2" "1"]`, "limit=3&around=" + ids[2].String(): `["3" "2" "1"]`,
	} {
		var got []string
		for _, m := range decode[[]wire.Message](c.do("GET", messages(c.general)+"?"+query, "").body) {
			got = append(got, m.Content)
		}
		equal(t, query, fmt.Sprintf("%q", got), want)
	}
	c.do("GET", messages(c.general)+"?limit=101", "").is(400, 50035)
}

func TestAttachments(t *testing.T) {
	c := parallelClub(t)
	posted := c.post(`{"embeds":[{"image":{"url":"attachment://row.png"}}],"attachments":[{"id":0,"description":"a row"}]}`, file{"row.png", "first"}).message()
	equal(t, "files beside the embed", len(posted.Attachments), 0)
	equal(t, "served", string(must(c.try(must(http.NewRequest(http.MethodGet, posted.Embeds[0].Image.URL, nil)))).body), "first")
	files := func() (all []string) {
		for _, f := range c.ada.Messages()[0].Attachments {
			all = append(all, fmt.Sprintf("%s/%s/%t", f.Data, f.Description, f.Embedded))
		}
		return all
	}
	const embed = `"embeds":[{"image":{"url":"attachment://row.png"}}]`
	c.do("PATCH", c.at(posted.ID), "{"+embed+"}", file{"row.png", "second"}).is(200, 0)
	equal(t, "appended", files(), "[first/a row/false second//true]")
	c.do("PATCH", c.at(posted.ID), "{"+embed+`,"attachments":[{"id":"0"}]}`, file{"row.png", "third"}).is(200, 0)
	equal(t, "swapped", files(), "[third//true]")
	equal(t, "violations", c.Violations(), "[]")
	c.do("PATCH", c.at(posted.ID), `{"attachments":[{"id":7}]}`).is(400, 50035)
	equal(t, "after a refused edit", files(), "[third//true]")
	c.post(`{"embeds":[{"image":{"url":"attachment://row.svg"}}]}`, file{"row.svg", "x"}).is(200, 0)
	c.post(hello, file{"empty.png", ""}).is(200, 0)
	c.do("PATCH", c.at(posted.ID), `{"embeds":[],"content":"x","attachments":[]}`, file{"unlisted.png", "x"}).is(200, 0)
	equal(t, "violations", len(c.Violations()), 4)
}

func TestMentions(t *testing.T) {
	c := parallelClub(t)
	open, closed := c.AddRole(c.guild, "open", 0, true), c.AddRole(c.guild, "closed", 0, false)
	content := fmt.Sprintf(`"content":"<@%d> <@&%d> <@&%d> @everyone"`, c.ada.User, open, closed)
	pinged := func(id standin.MessageID) standin.Pings { m, _ := c.ada.Message(id); return m.Pinged }
	byDefault := standin.Pings{Users: []standin.UserID{c.ada.User}, Roles: []standin.RoleID{open}}
	equal(t, "default", pinged(c.post("{"+content+"}").message().ID), byDefault)
	quiet := c.post("{" + content + `,"allowed_mentions":{"parse":[]}}`).message().ID
	equal(t, "parse none", pinged(quiet), standin.Pings{})
	c.do("PATCH", c.at(quiet), "{"+content+"}")
	equal(t, "an edit falls back to the default", pinged(quiet), byDefault)
	c.GrantBot(c.general, wire.MentionEveryone)
	equal(t, "with Mention Everyone", pinged(c.post("{"+content+"}").message().ID), standin.Pings{Users: byDefault.Users, Roles: []standin.RoleID{open, closed}, Everyone: true})
	in := c.deal()
	c.callback(in, `{"type":4,"data":{`+content+`}}`)
	equal(t, "interaction default", must(in.Wait(c.ctx)).Message.Pinged, standin.Pings{Users: byDefault.Users})
}

func TestNonces(t *testing.T) {
	c := parallelClub(t)
	const body = `{"content":"once","nonce":"n","enforce_nonce":true}`
	first := c.post(body).message().ID
	equal(t, "repeat elsewhere", c.do("POST", messages(c.DM(c.ada.User)), body).message().ID, first)
	equal(t, "fetched nonce", len(c.do("GET", c.at(first), "").message().Nonce), 0)
	c.do("DELETE", c.at(first), "").is(204, 0)
	c.post(body).is(404, 10008)
	c.skipped.Add(int64(3 * time.Minute))
	equal(t, "a late repeat is new, and dated by game time", c.post(body).message().ID.Time().Sub(first.Time()), 3*time.Minute)
}

func TestReactions(t *testing.T) {
	c := parallelClub(t)
	id := c.post(hello).message().ID
	one := c.at(id) + "/reactions/" + url.PathEscape("1\uFE0F\u20E3")
	c.do("PUT", one+"/@me", "").is(204, 0)
	check(c.ada.React(id, "1\u20E3"))
	check(c.bob.ReactBurst(id, "1\uFE0F\u20E3"))
	counts := c.do("GET", c.at(id), "").message().Reactions
	equal(t, "counts", []any{len(counts), counts[0].Count, counts[0].CountDetails, counts[0].Me}, "[1 3 {1 2} true]")
	for query, want := range map[string]string{"": "[Fitch ada]", "type=1": "[bob]", "limit=1": "[Fitch]", "after=" + c.BotID().String(): "[ada]"} {
		var names []string
		for _, user := range decode[[]wire.User](c.do("GET", one+"?"+query, "").body) {
			names = append(names, user.Username)
		}
		equal(t, query, names, want)
	}
	c.do("DELETE", one+"/@me", "").is(204, 0)
	equal(t, "me", c.do("GET", c.at(id), "").message().Reactions[0].Me, false)
	c.do("PUT", c.at(id)+"/reactions/one/@me", "").is(400, 10014)
	for i := range 19 {
		check(c.ada.React(id, string(rune(0x1F600+i))))
	}
	c.do("PUT", c.at(id)+"/reactions/🎩/@me", "").is(400, 30010)
}

func TestRateLimits(t *testing.T) {
	t.Parallel()
	c := newClub(t, standin.Options{Speedup: 0.01})
	var last answer
	for i := range 5 {
		last = c.post(hello).is(200, 0)
		equal(t, "remaining", last.header.Get("X-RateLimit-Remaining"), 4-i)
	}
	equal(t, "scope", c.post(hello).is(429, 0).header.Get("X-RateLimit-Scope"), "user")
	c.do("POST", messages(c.DM(c.ada.User)), hello).is(200, 0)
	c.do("PATCH", c.at(last.message().ID), hello).is(200, 0)
	c.do("PUT", c.at(last.message().ID)+"/reactions/🎩/@me", "").is(204, 0)
	c.do("DELETE", c.at(last.message().ID)+"/reactions/🎩/@me", "").is(429, 0)
	in := c.deal()
	for c.Stats().Requests < 50 {
		c.do("GET", "/users/@me", "").is(200, 0)
	}
	h := c.do("GET", "/users/@me", "").is(429, 0).header
	equal(t, "global headers", []string{h.Get("X-RateLimit-Global"), h.Get("X-RateLimit-Reset-After")}, "[true ]")
	c.callback(in, `{"type":5}`).is(200, 0)
	equal(t, "counts", c.Stats().RateLimited, "map[global:1 user:2]")
}

func TestWaitingAsToldIsEnough(t *testing.T) {
	t.Parallel()
	c := newClub(t, standin.Options{Speedup: 50})
	got := c.post(hello)
	for got.status == http.StatusOK {
		got = c.post(hello)
	}
	wait := decode[map[string]any](got.is(429, 0).body)["retry_after"].(float64)
	time.Sleep(time.Duration(wait * float64(time.Second)))
	c.post(hello).is(200, 0)
}

func TestFaults(t *testing.T) {
	c := parallelClub(t)
	c.Inject(standin.Fault{Method: "POST", Path: "/channels/*/messages", Times: 2, Status: 502, HTML: true})
	c.do("GET", messages(c.general), "").is(200, 0)
	c.post(hello).is(502, 0)
	equal(t, "content type", c.post(hello).is(502, 0).header.Get("Content-Type"), "text/html")
	c.Inject(standin.Fault{RateLimit: ratelimit.Shared})
	equal(t, "scope", c.post(hello).is(429, 0).header.Get("X-RateLimit-Scope"), "shared")
	equal(t, "messages", len(c.ada.Messages()), 0)

	seen := make(chan int, 1)
	c.Inject(standin.Fault{After: true, Cut: true, Hook: func(standin.Request) { seen <- len(c.ada.Messages()) }})
	_, err := c.try(c.request("POST", messages(c.general), hello))
	equal(t, "cut after the post landed", []any{err != nil, <-seen}, "[true 1]")

	hang := c.Inject(standin.Fault{Hang: true, Hook: func(standin.Request) { seen <- 0 }})
	go func() { <-seen; hang.Remove() }()
	_, err = c.try(c.request("POST", messages(c.general), hello))
	equal(t, "hung before the post landed", []any{err != nil, len(c.ada.Messages())}, "[true 1]")

	in := c.deal()
	c.Inject(standin.Fault{After: true, Status: 500})
	c.callback(in, `{"type":5}`).is(500, 0)
	c.callback(in, `{"type":5}`).is(400, 40060)
	equal(t, "violations", c.Violations(), "[]")
}

func TestChanceIsSeeded(t *testing.T) {
	t.Parallel()
	run := func(seed uint64) (statuses []int) {
		c := newClub(t, standin.Options{Seed: seed})
		c.Inject(standin.Fault{Chance: 0.5, Status: 500})
		for range 20 {
			statuses = append(statuses, c.post(hello).status)
		}
		return statuses
	}
	first := run(1)
	equal(t, "same seed", run(1), first)
	equal(t, "another seed gives the same", fmt.Sprint(run(2)) == fmt.Sprint(first), false)
}
