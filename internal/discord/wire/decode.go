// Package wire turns package discord's values into Discord's JSON and back.
// It reads only the fields that Fitch uses, so whatever Discord adds does no harm.
package wire

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"

	json "github.com/go-json-experiment/json/v1"
)

const ephemeralFlag = 1 << 6

// Decode is json.Unmarshal, except that a field of an unexpected type is left empty:
// one odd message from another bot must not cost a page of history.
func Decode[T any](data []byte, into *T) error {
	err := json.Unmarshal(data, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return nil
	}
	return err
}

// Permissions is a decimal string of any length. Bits past the 64th are dropped.
type Permissions discord.Permissions

func (p *Permissions) UnmarshalText(text []byte) error {
	*p = 0
	for _, digit := range text {
		if digit < '0' || digit > '9' {
			return errors.New(strconv.Quote(string(text)) + " is not a set of permissions")
		}
		*p = *p*10 + Permissions(digit-'0')
	}
	return nil
}

// User is Discord's user object.
type User struct {
	ID         ids.User `json:"id"`
	Username   string   `json:"username"`
	GlobalName string   `json:"global_name"`
	Bot        bool     `json:"bot"`
}

// Value is the user under their display name.
func (u User) Value() discord.User { return Member{User: u}.Value() }

// Member is Discord's guild member object.
type Member struct {
	User        User        `json:"user"`
	Nick        string      `json:"nick"`
	Permissions Permissions `json:"permissions"`
	Roles       []ids.Role  `json:"roles"`
}

// Value is the member under their display name.
func (m Member) Value() discord.User {
	return discord.User{ID: m.User.ID, Name: cmp.Or(m.Nick, m.User.GlobalName, m.User.Username), Bot: m.User.Bot}
}

type emoji struct {
	ID   string        `json:"id"` // set on custom emoji only
	Name discord.Emoji `json:"name"`
}

func (e emoji) unicode() bool { return e.ID == "" && e.Name != "" }

// node is a component of any type, known or not.
type node struct {
	CustomID   string `json:"custom_id"`
	Value      string `json:"value"`
	Content    string `json:"content"`
	Components []node `json:"components"`
	Component  *node  `json:"component"`
	Accessory  *node  `json:"accessory"`
}

// eachControl visits, in order, the nodes that have a custom id.
func eachControl(nodes []node, visit func(node)) {
	eachNode(nodes, func(n node) {
		if n.CustomID != "" {
			visit(n)
		}
	})
}

func eachNode(nodes []node, visit func(node)) {
	for _, n := range nodes {
		visit(n)
		eachNode(n.Components, visit)
		for _, child := range []*node{n.Component, n.Accessory} {
			if child != nil {
				eachNode([]node{*child}, visit)
			}
		}
	}
}

// Sent is Discord's message object.
type Sent struct {
	ID      ids.Message `json:"id"`
	Channel ids.Channel `json:"channel_id"`
	Author  struct {
		ID ids.User `json:"id"`
	} `json:"author"`
	Content string `json:"content"`
	Embeds  []struct {
		Author struct {
			Name string `json:"name"`
		} `json:"author"`
		Title       string `json:"title"`
		Description string `json:"description"`
		Fields      []struct {
			Name  string `json:"name"`
			Value string `json:"value"`
		} `json:"fields"`
		Footer struct {
			Text string `json:"text"`
		} `json:"footer"`
	} `json:"embeds"`
	Poll struct {
		Question struct {
			Text string `json:"text"`
		} `json:"question"`
	} `json:"poll"`
	// A forward has no text of its own, only a copy of the original without its author.
	Forwarded []struct {
		Message Sent `json:"message"`
	} `json:"message_snapshots"`
	Flags      int    `json:"flags"`
	Components []node `json:"components"`
	Reactions  []struct {
		Emoji   emoji `json:"emoji"`
		Me      bool  `json:"me"`
		Details struct {
			Normal int `json:"normal"`
			Burst  int `json:"burst"`
		} `json:"count_details"`
	} `json:"reactions"`
}

// Value is the part of the message that Fitch reads. Custom emoji are left out.
func (m *Sent) Value() discord.Sent {
	sent := discord.Sent{ID: m.ID, Channel: m.Channel, Author: m.Author.ID, Ephemeral: m.Flags&ephemeralFlag != 0}
	sent.Text = strings.Join(m.lines(), "\n")
	if len(m.Forwarded) > 0 {
		sent.Author = 0
	}
	eachControl(m.Components, func(n node) { sent.ControlIDs = append(sent.ControlIDs, n.CustomID) })
	for _, r := range m.Reactions {
		if r.Emoji.unicode() {
			sent.Reactions = append(sent.Reactions,
				discord.Tally{Emoji: r.Emoji.Name.Plain(), Normal: r.Details.Normal, Burst: r.Details.Burst, Mine: r.Me})
		}
	}
	return sent
}

func (m *Sent) lines() []string {
	lines := []string{m.Content, m.Poll.Question.Text}
	for _, e := range m.Embeds {
		lines = append(lines, e.Author.Name, e.Title, e.Description)
		for _, field := range e.Fields {
			lines = append(lines, field.Name, field.Value)
		}
		lines = append(lines, e.Footer.Text)
	}
	eachNode(m.Components, func(n node) { lines = append(lines, n.Content) })
	for _, original := range m.Forwarded {
		lines = append(lines, original.Message.lines()...)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// Reaction reads a reaction event, all but Removed. It reports false for a custom emoji.
func Reaction(data []byte) (discord.Reaction, bool, error) {
	var r struct {
		Guild   ids.Guild   `json:"guild_id"`
		Channel ids.Channel `json:"channel_id"`
		Message ids.Message `json:"message_id"`
		User    ids.User    `json:"user_id"`
		Author  ids.User    `json:"message_author_id"`
		Member  Member      `json:"member"`
		Emoji   emoji       `json:"emoji"`
		Burst   bool        `json:"burst"`
	}
	if err := Decode(data, &r); err != nil {
		return discord.Reaction{}, false, err
	}
	if r.Channel == 0 || r.Message == 0 || r.User == 0 {
		return discord.Reaction{}, false, errors.New("the reaction names no channel, message or user")
	}
	who := r.Member.Value()
	return discord.Reaction{
		Guild: r.Guild, Channel: r.Channel, Message: r.Message, User: r.User,
		Emoji: r.Emoji.Name.Plain(), Burst: r.Burst, Bot: who.Bot, MessageAuthor: r.Author, Name: who.Name,
	}, r.Emoji.unicode(), nil
}
