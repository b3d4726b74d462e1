package render

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/base/markup"
	"github.com/fitchbot/fitch/internal/chat"
)

const card = `(?:\b(?:10|[2-9AJQK]))?[♠♥♦♣][\x{FE0E}\x{FE0F}]?`

var (
	mention = regexp.MustCompile(`<@(\d+)>`)
	// token finds what a client would show badly, and the markup that says how to mend it. Members' text is escaped, so it forges none.
	token = regexp.MustCompile(`\\.|\*\*|` + "`[^`\n]+`" + `|<@\d+>|` + card + `(?: ?` + card + `)*`)
	// textSuits asks a phone's font for letters, since the emoji ♠ and ♣ vanish on the dark theme.
	textSuits = strings.NewReplacer("\uFE0E", "", "♠\uFE0F", "♠\uFE0E", "♥\uFE0F", "♥\uFE0E", "♦\uFE0F", "♦\uFE0E", "♣\uFE0F", "♣\uFE0E",
		"♠", "♠\uFE0E", "♥", "♥\uFE0E", "♦", "♦\uFE0E", "♣", "♣\uFE0E")
)

// text makes a view's words legible on a real client: cards become code spans, which hold no emoji;
// commands become tappable; and members who are not pinged are named, since their mentions would show as raw ids.
type text struct {
	command    func(string) ids.Command
	pinged     []ids.User
	names      map[ids.User]string
	nameLength int
}

func newText(r Renderer, v chat.View) *text {
	t := &text{command: r.Command, pinged: v.PingUsers}
	var named []ids.User
	for part := &v; part != nil; part = part.Preface {
		for _, words := range append([]string{part.Lead, part.Title, part.Footer}, part.Lines...) {
			for _, found := range mention.FindAllString(words, -1) {
				if who := mentioned(found); !slices.Contains(t.pinged, who) {
					named = append(named, who)
				}
			}
		}
	}
	if named != nil {
		t.names = r.Names(named)
	}
	return t
}

func mentioned(mention string) ids.User {
	id, _ := strconv.ParseInt(strings.Trim(mention, "<@>"), 10, 64) // what is no id has no name
	return ids.User(id)
}

func (t *text) body(words string) string { return t.rewrite(words, false) }

func (t *text) heading(words string) string { return t.rewrite(words, true) }

func (t *text) rewrite(words string, bold bool) string {
	var out strings.Builder
	for {
		start, end := nextToken(words)
		if out.WriteString(words[:start]); start == end {
			return out.String()
		}
		switch found := words[start:end]; found[0] {
		case '*':
			bold = !bold
			fallthrough
		case '\\':
			out.WriteString(found)
		case '`':
			out.WriteString(t.code(found))
		case '<':
			out.WriteString(t.member(found, bold))
		default:
			out.WriteString("`" + textSuits.Replace(found) + "`")
		}
		words = words[end:]
	}
}

// nextToken finds the first token, or else the end. It spares the slow search whatever comes before a likely character.
func nextToken(words string) (start, end int) {
	const rankRoom = len(" 10")
	if likely := strings.IndexAny(words, "\\*`<♠♥♦♣"); likely >= 0 {
		if strings.HasPrefix(words[likely:], "**") {
			return likely, likely + len("**")
		}
		from := max(likely-rankRoom, 0)
		if at := token.FindStringIndex(words[from:]); at != nil {
			return from + at[0], from + at[1]
		}
	}
	return len(words), len(words)
}

func (t *text) code(span string) string {
	if name, ok := strings.CutPrefix(strings.Trim(span, "`"), "/"); ok {
		if id := t.command(name); id != 0 {
			return fmt.Sprintf("</%s:%s>", name, id)
		}
	}
	return textSuits.Replace(span)
}

func (t *text) member(mention string, bold bool) string {
	who := mentioned(mention)
	switch name := markup.Escape(markup.Clip(t.names[who], t.nameLength)); {
	case slices.Contains(t.pinged, who):
		return mention
	case name == "":
		return "a member"
	case bold:
		return name
	default:
		return "**" + name + "**"
	}
}
