package publish

import (
	"context"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/chat"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/discord/rest"
	"github.com/fitchbot/fitch/internal/play"
)

const (
	// skew allows for this machine's clock being ahead of Discord's.
	skew      = 5 * time.Minute
	mostPages = 20
)

// mark tells a post from all others in a channel's history, where Discord does not promise to give a nonce back.
func (pub *Publisher) mark(id play.ID, name play.PostName) string {
	return pub.fingerprint(id, name)[:8]
}

// marked puts a mark on the first button. A post that has none is lent one if it may have to be found.
func marked(rows []chat.Row, mark string, mustBeFound bool) []chat.Row {
	at := slices.IndexFunc(rows, func(row chat.Row) bool { return len(row.Buttons) > 0 && row.Buttons[0].URL == "" })
	if at < 0 && !mustBeFound {
		return rows
	}
	if rows = slices.Clone(rows); at < 0 {
		at, rows = len(rows), append(rows, chat.Rows(chat.Control{Action: chat.Help}.Button("What can Fitch do?"))...)
	}
	rows[at].Buttons = slices.Clone(rows[at].Buttons)
	rows[at].Buttons[0].Control.Mark = mark
	return rows
}

// Marked gives a post's rows its mark.
func (pub *Publisher) Marked(rows []chat.Row, id play.ID, name play.PostName) []chat.Row {
	return marked(rows, pub.mark(id, name), false)
}

// IsPost reports whether a message carries a post's mark.
func (pub *Publisher) IsPost(m *discord.Sent, p play.Post) bool {
	mark := pub.mark(p.Session, p.Name)
	return slices.ContainsFunc(m.ControlIDs, func(id string) bool { return chat.HasMark(id, mark) })
}

// Find implements play.Publisher. It reads the newest messages whatever their time, since the try may have been
// dated by a wrong clock. If those do not reach back to it, it reads on from just before the try.
func (pub *Publisher) Find(ctx context.Context, session play.Session, p play.Post) (ids.Message, error) {
	channel, after := session.Place.Channel, ids.MessageAt(p.Tried.Add(-skew))
	newest, err := pub.rest.Newest(ctx, priority(p, rest.Game), channel)
	if err == nil && len(newest) == 0 {
		return 0, pub.trustSilence(ctx, channel, after)
	}
	page := newest
	for range mostPages {
		at := slices.IndexFunc(page, func(m discord.Sent) bool { return m.Author == pub.self && pub.IsPost(&m, p) })
		switch {
		case err != nil:
			return 0, classify(err)
		case at >= 0:
			return page[at].ID, nil
		case len(page) < rest.PageSize || after >= newest[0].ID:
			return 0, nil
		}
		if page, err = pub.rest.HistoryAfter(ctx, priority(p, rest.Game), channel, after); len(page) > 0 {
			after = page[len(page)-1].ID
		}
	}
	return 0, play.ErrCannotTell
}

// trustSilence tells an empty channel from a hidden history, which Discord also lists as empty.
// Asking for one message is refused in the second, and is merely "unknown" in the first.
func (pub *Publisher) trustSilence(ctx context.Context, channel ids.Channel, madeUp ids.Message) error {
	_, err := pub.rest.Message(ctx, rest.Board, channel, madeUp)
	switch {
	case rest.UnknownMessage(err):
		return nil
	case rest.Refused(err) && !rest.Unauthorized(err):
		return play.ErrCannotTell
	}
	return err
}
