package chaos

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/fitchbot/fitch/internal/base/each"
	"github.com/fitchbot/fitch/internal/standin"
)

// auditErrands holds each server's threads, roles and events to what its admin asked for.
func (r *run) auditErrands() {
	for _, t := range r.tables {
		posts, threads := t.dailies(), t.discord.Threads(t.admin.Channel)
		r.ledger.count("threads checked", len(threads))
		unrefused := slices.DeleteFunc(slices.Clone(posts), func(post screen) bool { return r.lastRefused(fmt.Sprintf("/channels/*/messages/%s/threads", post.ID)) })
		if len(threads) > len(posts) || len(threads) < len(unrefused) {
			r.ledger.find(Errand, "table %d has %d threads under %d daily posts", t.number, len(threads), len(posts))
		}
		everywhere, shared := t.public(), map[string]bool{} // a share that its thread refuses goes to the channel
		for _, thread := range threads {
			everywhere = append(everywhere, each.Map(t.discord.As(t.admin.User, thread.ID).Messages(), read)...)
		}
		for _, share := range each.Keep(everywhere, isShare) {
			if shared[share.text] {
				r.ledger.find(Errand, "table %d has one too many of:\n%s", t.number, share.text)
			}
			shared[share.text] = true
		}
		r.ledger.count("shares checked", len(shared))

		r.ledger.count("roles checked", len(t.solvers))
		for who, post := range t.solvers {
			due, wears := post == posts[len(posts)-1].ID, t.discord.Wears(t.guild, who, t.role)
			if wears != due && !r.lastRefused(fmt.Sprintf("/guilds/*/members/%s/roles/*", who)) {
				r.ledger.find(Errand, "table %d: %s solved the newest puzzle: %t; wears the role: %t", t.number, nameOf(who), due, wears)
			}
		}

		events := len(t.discord.Events(t.guild))
		r.ledger.count("events checked", events)
		if events > 1 || events == 0 && t.booked && !t.eventRefused() {
			r.ledger.find(Errand, "table %d has %d events for its booking", t.number, events)
		}
	}
}

// eventRefused reports whether Discord forbade the newest making or moving of the event. One that cannot be moved is rightly deleted.
func (t *table) eventRefused() bool {
	events := fmt.Sprintf("/guilds/%s/scheduled-events", t.guild)
	saves := append(t.discord.Requests(http.MethodPost, events), t.discord.Requests(http.MethodPatch, events+"/*")...)
	return len(saves) > 0 && slices.MaxFunc(saves, func(a, b standin.Request) int { return a.At.Compare(b.At) }).Status == http.StatusForbidden
}

// lastRefused reports whether Discord forbade the newest change of a kind.
func (r *run) lastRefused(path string) bool {
	changes := slices.DeleteFunc(r.discord.Requests("", path), func(q standin.Request) bool { return q.Method == http.MethodGet })
	return len(changes) > 0 && changes[len(changes)-1].Status == http.StatusForbidden
}
