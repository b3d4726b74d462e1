// Package convention keeps the five-card rule that a server, or one member, has chosen.
package convention

import (
	"github.com/fitchbot/fitch/internal/ids"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/tricks/fivecard"
)

// Setting is one chosen rule.
type Setting struct {
	Rule fivecard.Convention `json:"rule"`
}

func (*Setting) Kind() play.Kind { return "convention" }

func (s *Setting) Facts(ids.User) play.Facts { return play.Facts{"your rule": s.Rule.String()} }

func (*Setting) Forget(*play.Turn, ids.User) {}

func serverID(g ids.Guild) play.ID { return play.Key("convention", g) }

func memberID(who ids.User) play.ID { return play.Key("own-convention", who) }

// OfServer is a server's rule: the usual one unless it has chosen, and in a DM.
func OfServer(r play.Reader, g ids.Guild) (fivecard.Convention, error) {
	setting, err := play.LoadOr(r, serverID(g), &Setting{})
	if err != nil {
		return fivecard.Convention{}, err
	}
	return setting.Rule, nil
}

// OfMember is the rule that a member has kept, which follows them everywhere, or else the server's.
func OfMember(r play.Reader, g ids.Guild, who ids.User) (rule fivecard.Convention, own bool, err error) {
	setting, err := play.LoadOr[*Setting](r, memberID(who), nil)
	if err == nil && setting != nil {
		return setting.Rule, true, nil
	}
	if err == nil {
		rule, err = OfServer(r, g)
	}
	return rule, false, err
}

// ChangeServer replaces a server's rule with what change makes of it.
func ChangeServer(table play.Table, g ids.Guild, change func(fivecard.Convention) (fivecard.Convention, error)) error {
	opening := play.Opening{ID: serverID(g), Place: play.Place{Guild: g}}
	_, err := play.MoveOrStart(table, opening, &Setting{}, func(s *Setting, _ *play.Turn) (err error) {
		s.Rule, err = change(s.Rule)
		return err
	})
	return err
}

// Keep makes a rule a member's own.
func Keep(table play.Table, who ids.User, rule fivecard.Convention) error {
	_, err := play.MoveOrStart(table, play.Opening{ID: memberID(who), Owner: who}, &Setting{}, func(s *Setting, _ *play.Turn) error {
		s.Rule = rule
		return nil
	})
	return err
}

// Drop puts a member back on their server's rule.
func Drop(table play.Table, who ids.User) error { return table.Delete(memberID(who)) }
