package standin

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/standin/wire"
)

// Message is a snapshot of a message as users see it.
type Message struct {
	ID          MessageID
	Channel     ChannelID
	Author      User
	Time        time.Time
	Content     string
	Embeds      []Embed     // attachment:// addresses have become Attachment.URL
	Components  []Component // here too
	Attachments []Attachment
	Reactions   []Reaction
	Flags       wire.Flags
	Ephemeral   bool
	Loading     bool // deferred, and not yet filled in
	Edits       int
	Pinged      Pings  // when it was posted, or in any edit
	Mentions    Pings  // of the present text
	Invoker     UserID // whose interaction this answers
	Command     string // as typed, such as "/decode cards:7S QH 8C 3D"
}

// Attachment is a file on a message. Its Description is the alt text.
type Attachment struct {
	wire.Attachment
	Data     []byte
	Embedded bool // shown by an embed or a component, not below the message
}

// Reaction is one emoji on a message, in the form first used, and who gave it.
type Reaction struct {
	Emoji        string
	Users, Burst []UserID
}

// Pings are the mentions that took effect.
type Pings struct {
	Users    []UserID
	Roles    []RoleID
	Everyone bool
}

// Controls returns the message's buttons and selects in reading order.
func (m Message) Controls() []Component {
	var controls []Component
	for c := range wire.Each(m.Components) {
		if c.Kind == wire.Button || c.Kind.IsSelect() {
			controls = append(controls, *c)
		}
	}
	return controls
}

// Button finds a button by its label, with or without U+FE0E.
func (m Message) Button(label string) (Component, bool) {
	for _, c := range m.Controls() {
		if c.Kind == wire.Button && Unstyled(c.Label) == Unstyled(label) {
			return c, true
		}
	}
	return Component{}, false
}

// Unstyled drops U+FE0E, which asks for a symbol's text form and is not seen itself.
func Unstyled(text string) string { return strings.ReplaceAll(text, "\ufe0e", "") }

// Request is one entry of the REST log.
type Request struct {
	Method, Path, Query string // Path is below /api/v10
	Body                []byte // the JSON alone
	At                  time.Time
	Status, Code        int // Status is 0 when no reply was sent
	Faulted             bool
}

// Matches tests a request against a method and a path.Match pattern; empty matches all.
func (r Request) Matches(method, pattern string) bool {
	matched, _ := path.Match(pattern, r.Path)
	return (method == "" || method == r.Method) && (pattern == "" || matched)
}

// Violation is a request that a correct bot would never send.
type Violation struct{ Method, Path, Reason string }

func (v Violation) String() string { return v.Method + " " + v.Path + ": " + v.Reason }

// Stats counts REST requests, also in load mode.
type Stats struct {
	Requests    int
	RateLimited map[Scope]int // 429s that the bot earned; injected ones are left out
	Invalid     int           // 401s, 403s and 429s that are not shared, which count towards a ban
}

const maxViolations = 1000

// journal has a lock of its own, the last to be taken.
type journal struct {
	mu             sync.Mutex
	changed        chan struct{}
	log            []Request
	violations     []Violation
	total, invalid int
	rateLimited    map[Scope]int
}

func (j *journal) notify() {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.changed != nil {
		close(j.changed)
		j.changed = nil
	}
}

func (j *journal) violate(v Violation) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if len(j.violations) < maxViolations {
		j.violations = append(j.violations, v)
	}
}

func (j *journal) record(r Request, limited Scope, keep bool) {
	defer j.notify()
	j.mu.Lock()
	defer j.mu.Unlock()
	j.total++
	if keep {
		j.log = append(j.log, r)
	}
	if limited != "" && !r.Faulted {
		j.rateLimited[limited]++
	}
	if invalid(r.Status, limited) {
		j.invalid++
	}
}

// Changed returns a channel that closes at the next change or request. Take it before looking.
func (s *Server) Changed() <-chan struct{} {
	s.journal.mu.Lock()
	defer s.journal.mu.Unlock()
	if s.journal.changed == nil {
		s.journal.changed = make(chan struct{})
	}
	return s.journal.changed
}

// Wait returns once done reports true, asking again after each change.
func (s *Server) Wait(ctx context.Context, done func() bool) error {
	for {
		changed := s.Changed()
		if done() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Requests returns the finished requests that match (see Request.Matches), oldest first.
func (s *Server) Requests(method, pattern string) []Request {
	s.journal.mu.Lock()
	log := slices.Clone(s.journal.log)
	s.journal.mu.Unlock()
	return slices.DeleteFunc(log, func(r Request) bool { return !r.Matches(method, pattern) })
}

// Violations returns the bot's mistakes so far. Refused permissions and injected faults are not among them.
func (s *Server) Violations() []Violation {
	s.journal.mu.Lock()
	defer s.journal.mu.Unlock()
	return slices.Clone(s.journal.violations)
}

// Stats returns the REST counters. Gateway().Stats() has the rest.
func (s *Server) Stats() Stats {
	s.journal.mu.Lock()
	defer s.journal.mu.Unlock()
	return Stats{Requests: s.journal.total, Invalid: s.journal.invalid, RateLimited: maps.Clone(s.journal.rateLimited)}
}

// User returns an account by its id.
func (s *Server) User(id UserID) (User, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return wire.Or(s.users[id], User{}), s.users[id] != nil
}

// Messages returns what the user sees in the channel, oldest first.
func (a Actor) Messages() []Message {
	a.server.mu.Lock()
	defer a.server.mu.Unlock()
	c, _, err := a.server.enter(a.Channel, a.User)
	if err != nil {
		return nil
	}
	var seen []Message
	for _, m := range c.messages {
		if m.visibleTo(a.User) {
			seen = append(seen, m.Message)
		}
	}
	return seen
}

// Message returns one message, if the user sees it.
func (a Actor) Message(id MessageID) (Message, bool) {
	a.server.mu.Lock()
	defer a.server.mu.Unlock()
	if c, _, err := a.server.enter(a.Channel, a.User); err == nil {
		if m := c.find(id); m != nil && m.visibleTo(a.User) {
			return m.Message, true
		}
	}
	return Message{}, false
}
