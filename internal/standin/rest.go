package standin

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/fitchbot/fitch/internal/standin/ratelimit"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

const apiPrefix = "/api/v10"

// call is one REST request with its path and body read.
type call struct {
	*http.Request
	wire.Body
	path    string
	app     UserID
	guild   GuildID
	channel ChannelID
	message MessageID // zero for @original
	user    UserID
	token   string
	// status replaces 200 for a reply with a body.
	status int
	// lapses are mistakes that Discord lets pass in silence.
	lapses []string
}

// A handler returns the reply's body, or nil for 204.
type handler func(*call) (any, *wire.Error)

type reply struct {
	status int
	body   []byte
	code   int
}

func (s *Server) routes() http.Handler {
	const (
		global    = "/applications/{app}/commands"
		perGuild  = "/applications/{app}/guilds/{guild}/commands"
		messages  = "/channels/{channel}/messages"
		reactions = messages + "/{message}/reactions/{emoji}"
		role      = "/guilds/{guild}/members/{user}/roles/{role}"
		events    = "/guilds/{guild}/scheduled-events"
		webhook   = "/webhooks/{app}/{token}"
	)
	mux := http.NewServeMux()
	for _, route := range []struct {
		method, path string
		rule         ratelimit.Rule
		handle       handler
	}{
		{"GET", "/gateway", noRule, s.getGateway},
		{"GET", "/gateway/bot", otherRule, s.getGatewayBot},
		{"GET", "/users/@me", otherRule, s.getSelf},
		{"GET", "/users/{user}", otherRule, s.getUser},
		{"GET", "/applications/@me", otherRule, s.getApplication},
		{"GET", "/oauth2/applications/@me", otherRule, s.getApplication},
		{"GET", global, otherRule, s.getCommands},
		{"PUT", global, otherRule, s.putCommands},
		{"POST", global, otherRule, s.postCommand},
		{"GET", perGuild, otherRule, s.getCommands},
		{"PUT", perGuild, otherRule, s.putCommands},
		{"POST", perGuild, otherRule, s.postCommand},
		{"GET", "/guilds/{guild}", otherRule, s.ofGuild(s.getGuild)},
		{"GET", "/guilds/{guild}/roles", otherRule, s.ofGuild(s.getGuild)},
		{"GET", "/guilds/{guild}/members/{user}", otherRule, s.ofGuild(s.getMember)},
		{"GET", "/guilds/{guild}/channels", otherRule, s.ofGuild(s.listChannels)},
		{"PUT", role, roleRule, s.setMemberRole},
		{"DELETE", role, roleRule, s.setMemberRole},
		{"GET", events, otherRule, s.ofGuild(s.listEvents)},
		{"POST", events, otherRule, s.ofGuild(s.postEvent)},
		{"PATCH", events + "/{event}", otherRule, s.ofGuild(s.changeEvent)},
		{"DELETE", events + "/{event}", otherRule, s.ofGuild(s.changeEvent)},
		{"POST", "/users/@me/channels", otherRule, s.openDM},
		{"POST", messages + "/{message}/threads", otherRule, s.startThread},
		{"GET", "/channels/{channel}", otherRule, s.getChannel},
		{"GET", messages, otherRule, s.listMessages},
		{"POST", messages, createRule, s.postMessage},
		{"GET", messages + "/{message}", otherRule, s.getMessage},
		{"PATCH", messages + "/{message}", editRule, s.patchMessage},
		{"DELETE", messages + "/{message}", deleteRule, s.removeMessage},
		{"GET", reactions, otherRule, s.listReactors},
		{"PUT", reactions + "/@me", reactionRule, s.setOwnReaction},
		{"DELETE", reactions + "/@me", reactionRule, s.setOwnReaction},
		{"POST", "/interactions/{interaction}/{token}/callback", noRule, s.postCallback},
		{"POST", webhook, webhookRule, s.postFollowUp},
		{"GET", webhook + "/messages/{message}", webhookRule, s.webhookMessage},
		{"PATCH", webhook + "/messages/{message}", webhookRule, s.webhookMessage},
		{"DELETE", webhook + "/messages/{message}", webhookRule, s.webhookMessage},
	} {
		mux.Handle(route.method+" "+apiPrefix+route.path, s.endpoint(route.rule, route.handle))
	}
	mux.Handle("/", s.endpoint(noRule, nil))
	mux.Handle("/gateway", s.gateway)
	mux.Handle("/gateway/", s.gateway)
	mux.HandleFunc("GET /attachments/{channel}/{message}/{file}/{name}", s.serveAttachment)
	return mux
}

func (s *Server) endpoint(rule ratelimit.Rule, handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &call{Request: r, path: strings.TrimPrefix(r.URL.Path, apiPrefix), token: r.PathValue("token"), status: http.StatusOK}
		var unreadable *wire.Error
		c.Body, unreadable = wire.ReadBody(r, !s.options.Load)
		entry := Request{Method: r.Method, Path: c.path, Query: r.URL.RawQuery, Body: c.JSON, At: time.Now()}
		fault := s.faults.match(entry)
		entry.Faulted = fault != nil

		var out reply
		replaced := fault != nil && !fault.After && s.strike(fault, w.Header(), c, entry, &out)
		if !replaced {
			out = s.answer(w.Header(), c, rule, handle, unreadable)
			if fault != nil && fault.After {
				entry.Status = out.status
				s.strike(fault, w.Header(), c, entry, &out)
			}
		}
		entry.Status, entry.Code = out.status, out.code
		scope := Scope(w.Header().Get("X-RateLimit-Scope"))
		if invalid(out.status, scope) {
			s.countInvalid(c)
		}
		s.journal.record(entry, scope, !s.options.Load)
		if out.status == 0 {
			panic(http.ErrAbortHandler)
		}
		if out.body != nil && w.Header().Get("Content-Type") == "" {
			w.Header().Set("Content-Type", "application/json")
		}
		w.Header().Set("Date", s.options.Now().UTC().Format(http.TimeFormat))
		w.WriteHeader(out.status)
		_, _ = w.Write(out.body) // The client may have gone.
	}
}

// answer does what Discord would, and notes what a correct bot would not have sent.
func (s *Server) answer(h http.Header, c *call, rule ratelimit.Rule, handle handler, unreadable *wire.Error) reply {
	if refusal := s.refuseBanned(h); refusal != nil {
		return reply{status: http.StatusTooManyRequests, body: refusal}
	}
	var result any
	err := wire.ErrNoRoute
	if handle != nil {
		err = s.admit(c, unreadable)
	}
	if err == nil {
		if refusal := s.throttle(h, c, rule); refusal != nil {
			return reply{status: http.StatusTooManyRequests, body: refusal}
		}
		if err = cmp.Or(s.validate(c), s.trespass(c), s.restrain(c)); err == nil {
			result, err = handle(c)
		}
	}
	out := reply{status: c.status}
	if err != nil {
		result, out.status, out.code = err, err.Status, err.Code
		if err.Mistake {
			c.lapses = append(c.lapses, err.Error())
		}
	}
	for _, lapse := range c.lapses {
		s.journal.violate(Violation{Method: c.Method, Path: c.path, Reason: lapse})
	}
	if result == nil {
		return reply{status: http.StatusNoContent}
	}
	out.body = encode(result)
	return out
}

func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Every wire type can be encoded.
	}
	return data
}

// anonymous reports whether the route needs no bot token, and so escapes the global limit.
func (c *call) anonymous() bool { return c.token != "" || c.path == "/gateway" }

func (s *Server) admit(c *call, unreadable *wire.Error) *wire.Error {
	token, isBot := strings.CutPrefix(c.Header.Get("Authorization"), "Bot ")
	switch {
	case !strings.HasPrefix(c.UserAgent(), "DiscordBot ("):
		return wire.ErrUserAgent
	case c.anonymous():
	case !isBot:
		return wire.ErrNoCredentials
	case !s.gateway.Accepts(token):
		return wire.ErrUnauthorized
	}
	if unreadable != nil {
		return unreadable
	}
	var f wire.Form
	c.app = readID[UserID](&f, "application_id", c.PathValue("app"))
	c.guild = readID[GuildID](&f, "guild_id", c.PathValue("guild"))
	c.channel = readID[ChannelID](&f, "channel_id", c.PathValue("channel"))
	c.user = readID[UserID](&f, "user_id", c.PathValue("user"))
	if message := c.PathValue("message"); message != "@original" || c.token == "" {
		c.message = readID[MessageID](&f, "message_id", message)
	}
	return f.Err()
}

// readID reads an optional number from a path or a query.
func readID[T ~uint64](f *wire.Form, name, text string) T {
	if text == "" {
		return 0
	}
	id, err := wire.ParseID[T](text)
	if err != nil {
		f.Fail(name, "NUMBER_TYPE_COERCE", "Value \""+text+"\" is not snowflake.")
	}
	return id
}

func (c *call) limit(f *wire.Form, otherwise int) int {
	text := c.URL.Query().Get("limit")
	if text == "" {
		return otherwise
	}
	limit := int(readID[uint64](f, "limit", text))
	f.Range("limit", limit, 1, 100)
	return limit
}

func (s *Server) validate(c *call) *wire.Error {
	if s.options.Validate == nil || c.JSON != nil && !json.Valid(c.JSON) {
		return nil // The handler refuses broken JSON in Discord's own words.
	}
	if err := s.options.Validate(c.Method, c.path, c.URL.Query(), c.JSON); err != nil {
		return wire.Invalid("", "OPENAPI_SCHEMA", err.Error())
	}
	return nil
}
