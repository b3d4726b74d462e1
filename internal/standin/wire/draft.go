package wire

import (
	"bytes"
	"slices"
	"strings"
	"time"

	streaming "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	json "github.com/go-json-experiment/json/v1"
)

// Flags is a set of message flags.
type Flags int

// The message flags.
const (
	SuppressEmbeds        Flags = 1 << 2
	Ephemeral             Flags = 1 << 6
	Loading               Flags = 1 << 7
	SuppressNotifications Flags = 1 << 12
	ComponentsV2          Flags = 1 << 15
)

// Field tells a key that was left out from one that was null or empty.
type Field[T any] struct {
	Value     T
	Set, Null bool
}

func (f *Field[T]) UnmarshalJSONFrom(from *jsontext.Decoder) error {
	f.Set, f.Null = true, from.PeekKind() == 'n'
	return streaming.UnmarshalDecode(from, &f.Value)
}

// Draft is the body of a request that creates or edits a message.
type Draft struct {
	Content         Field[string]          `json:"content"`
	Embeds          Field[[]Embed]         `json:"embeds"`
	Components      Field[[]Component]     `json:"components"`
	Attachments     Field[[]AttachmentRef] `json:"attachments"`
	AllowedMentions *AllowedMentions       `json:"allowed_mentions"`
	Flags           Field[Flags]           `json:"flags"`
	Nonce           json.RawMessage        `json:"nonce"`
	EnforceNonce    bool                   `json:"enforce_nonce"`
	Reference       *MessageReference      `json:"message_reference"`
}

// AttachmentRef names an upload by its index, or a file to keep by its id.
type AttachmentRef struct {
	ID          AttachmentID `json:"id"`
	Filename    string       `json:"filename"`
	Description *string      `json:"description"`
}

// AllowedMentions limits who a message pings.
type AllowedMentions struct {
	Parse []string `json:"parse"`
	Users []UserID `json:"users"`
	Roles []RoleID `json:"roles"`
}

// Embed is a rich embed.
type Embed struct {
	Type        string       `json:"type,omitempty"`
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Timestamp   string       `json:"timestamp,omitempty"`
	Color       int          `json:"color,omitempty"`
	Footer      EmbedFooter  `json:"footer,omitzero"`
	Image       EmbedMedia   `json:"image,omitzero"`
	Thumbnail   EmbedMedia   `json:"thumbnail,omitzero"`
	Author      EmbedAuthor  `json:"author,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
}

// EmbedFooter is the small print of an embed.
type EmbedFooter struct {
	Text    string `json:"text"`
	IconURL string `json:"icon_url,omitempty"`
}

// EmbedMedia is a picture in an embed.
type EmbedMedia struct {
	URL         string `json:"url"`
	Description string `json:"description,omitempty"`
}

// EmbedAuthor is the line above an embed's title.
type EmbedAuthor struct {
	Name    string `json:"name"`
	URL     string `json:"url,omitempty"`
	IconURL string `json:"icon_url,omitempty"`
}

// EmbedField is a heading with text.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

// Pictures returns the addresses in e that may name an upload.
func (e *Embed) Pictures() [4]*string {
	return [...]*string{&e.Image.URL, &e.Thumbnail.URL, &e.Footer.IconURL, &e.Author.IconURL}
}

// NonceKey returns the nonce as text, or "" when there is none.
func (d *Draft) NonceKey() string {
	if string(d.Nonce) == "null" {
		return ""
	}
	return string(bytes.Trim(d.Nonce, `"`))
}

// Check numbers the components, and applies every limit that does not depend on the message being edited.
func (d *Draft) Check() *Error {
	Number(d.Components.Value)
	var f Form
	f.text("content", d.Content.Value, 0, 2000)
	f.text("nonce", d.NonceKey(), 0, 25)
	f.embeds(d.Embeds.Value)
	f.count("attachments", len(d.Attachments.Value), 0, MaxFiles)
	for i, ref := range d.Attachments.Value {
		if ref.Description != nil {
			f.text(at("attachments", i)+".description", *ref.Description, 0, 1024)
		}
	}
	if m := d.AllowedMentions; m != nil {
		f.mentions(m)
	}
	return f.Err()
}

func (f *Form) mentions(m *AllowedMentions) {
	f.count("allowed_mentions.users", len(m.Users), 0, 100)
	f.count("allowed_mentions.roles", len(m.Roles), 0, 100)
	for _, kind := range m.Parse {
		switch {
		case !slices.Contains([]string{"users", "roles", "everyone"}, kind):
			f.Fail("allowed_mentions.parse", "ENUM_TYPE_COERCE", "Value is not a valid enum value.")
		case kind == "users" && len(m.Users) > 0, kind == "roles" && len(m.Roles) > 0:
			f.Fail("allowed_mentions", "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE", "parse:[\""+kind+"\"] and "+kind+": [ids...] are mutually exclusive.")
		}
	}
}

func (f *Form) embeds(embeds []Embed) {
	f.count("embeds", len(embeds), 0, 10)
	total := 0
	for i, e := range embeds {
		path := at("embeds", i)
		size := f.text(path+".title", e.Title, 0, 256) + f.text(path+".description", e.Description, 0, 4096) +
			f.text(path+".footer.text", e.Footer.Text, 0, 2048) + f.text(path+".author.name", e.Author.Name, 0, 256)
		f.count(path+".fields", len(e.Fields), 0, 25)
		for j, field := range e.Fields {
			size += f.text(at(path+".fields", j)+".name", field.Name, 1, 256) + f.text(at(path+".fields", j)+".value", field.Value, 1, 1024)
		}
		if size == 0 && e.Image.URL == "" && e.Thumbnail.URL == "" {
			f.Fail(path+".description", "BASE_TYPE_REQUIRED", "This field is required")
		}
		f.Range(path+".color", e.Color, 0, 0xFFFFFF)
		f.url(path+".url", e.URL, "")
		for _, picture := range e.Pictures() {
			f.url(path+".image.url", *picture, "attachment")
		}
		if e.Timestamp != "" {
			if _, err := time.Parse(time.RFC3339, e.Timestamp); err != nil {
				f.Fail(path+".timestamp", "DATE_TIME_TYPE_PARSE", "Could not parse. Should be ISO8601.")
			}
		}
		total += size
	}
	if total > 6000 {
		f.Fail("embeds", "MAX_EMBED_SIZE_EXCEEDED", "Embed size exceeds maximum size of 6000")
	}
}

func (f *Form) url(path, url, extraScheme string) {
	scheme, rest, _ := strings.Cut(url, "://")
	if url != "" && (rest == "" || scheme != "http" && scheme != "https" && scheme != extraScheme) {
		f.Fail(path, "URL_TYPE_INVALID_URL", "Not a well formed URL.")
	}
}
