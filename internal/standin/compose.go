package standin

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fitchbot/fitch/internal/standin/wire"
)

var (
	mentionPattern   = regexp.MustCompile(`<@([!&]?)(\d+)>|@everyone|@here`)
	unsafeInFilename = regexp.MustCompile(`[^\w.-]`)
)

func readDraft(data []byte) (*wire.Draft, *wire.Error) {
	d := new(wire.Draft)
	if err := wire.Decode(data, d); err != nil {
		return nil, err
	}
	return d, d.Check()
}

// compose applies a checked draft to a message, wholly or not at all.
func (s *Server) compose(m *message, d *wire.Draft, c *call, editing bool) *wire.Error {
	if err := m.checkFormat(d, c); err != nil {
		return err
	}
	next := *m
	switch {
	case !editing:
		next.Flags |= d.Flags.Value & (wire.SuppressEmbeds | wire.SuppressNotifications | wire.ComponentsV2)
	case d.Flags.Set:
		next.Flags = next.Flags&^wire.SuppressEmbeds | d.Flags.Value&(wire.SuppressEmbeds|wire.ComponentsV2)
	}
	if d.Flags.Value&wire.Ephemeral != 0 && !m.Ephemeral {
		c.lapses = append(c.lapses, "the ephemeral flag has no effect here, so everyone sees this message")
	}
	next.Flags, next.Loading = next.Flags&^wire.Loading, false
	if d.Content.Set {
		next.Content = strings.TrimSpace(d.Content.Value)
	}
	if d.Embeds.Set {
		next.Embeds = d.Embeds.Value
	}
	// Interaction edits have been seen to ignore null, so only [] is sure to remove buttons.
	if d.Components.Set && (!d.Components.Null || c.token == "") {
		next.Components = d.Components.Value
	}
	v2 := next.Flags&wire.ComponentsV2 != 0
	if err := wire.CheckLayout(next.Components, v2); err != nil {
		return err
	}
	if err := s.attach(&next, d, c, editing); err != nil {
		return err
	}
	if v2 {
		if err := next.resolveMedia(c); err != nil {
			return err
		}
	}
	switch words := next.Content != "" || len(next.Embeds) > 0; {
	case v2 && words:
		return errLegacyFields
	case !words && len(next.Components) == 0 && len(next.Attachments) == 0:
		return wire.ErrEmptyMessage
	}
	if d.Content.Set || v2 {
		s.mention(&next, d.AllowedMentions)
	}
	*m = next
	if s.options.Watch != nil {
		s.options.Watch(m.Message)
	}
	return nil
}

func (s *Server) edit(m *message, d *wire.Draft, c *call) *wire.Error {
	filling := m.Loading
	if m.channel.Thread.Archived && !m.Ephemeral {
		return wire.ErrThreadArchived
	}
	if err := s.compose(m, d, c, true); err != nil {
		return err
	}
	if !filling {
		m.Edits, m.edited = m.Edits+1, s.options.Now()
	}
	s.emitMessage("MESSAGE_UPDATE", m)
	return nil
}

// mention works out whom the message's text reaches. Embeds never ping.
func (s *Server) mention(m *message, allowed *wire.AllowedMentions) {
	if allowed == nil {
		allowed = &wire.AllowedMentions{Parse: []string{"users", "roles", "everyone"}}
		if m.answers != nil {
			allowed.Parse = allowed.Parse[:1]
		}
	}
	text := m.Content
	if m.Flags&wire.ComponentsV2 != 0 {
		for c := range wire.Each(m.Components) {
			text += "\n" + c.Content
		}
	}
	m.Mentions = Pings{}
	if !strings.Contains(text, "@") {
		return
	}
	mighty := s.permissions(m.channel, m.Author.ID).Has(wire.MentionEveryone)
	parses := func(kind string) bool { return slices.Contains(allowed.Parse, kind) }
	for _, match := range mentionPattern.FindAllStringSubmatch(text, -1) {
		id, _ := wire.ParseID[uint64](match[2])
		switch user, role := UserID(id), RoleID(id); {
		case match[2] == "":
			m.Mentions.Everyone = mighty && parses("everyone")
		case match[1] == "&":
			found, ok := m.channel.guild.role(role)
			if ok && (found.Mentionable || mighty) && (parses("roles") || slices.Contains(allowed.Roles, role)) {
				m.Mentions.Roles, m.Pinged.Roles = with(m.Mentions.Roles, role), with(m.Pinged.Roles, role)
			}
		case s.users[user] != nil && (parses("users") || slices.Contains(allowed.Users, user)):
			m.Mentions.Users, m.Pinged.Users = with(m.Mentions.Users, user), with(m.Pinged.Users, user)
		}
	}
	m.Pinged.Everyone = m.Pinged.Everyone || m.Mentions.Everyone
}

func (g *guild) role(id RoleID) (wire.Role, bool) {
	if g != nil {
		if i := slices.IndexFunc(g.roles, func(r wire.Role) bool { return r.ID == id }); i >= 0 {
			return g.roles[i], true
		}
	}
	return wire.Role{}, false
}

// attach settles a message's files: uploads are appended, unless an edit lists the files to keep.
func (s *Server) attach(m *message, d *wire.Draft, c *call, editing bool) *wire.Error {
	refs := d.Attachments.Value
	listsAll := editing && d.Attachments.Set && !d.Attachments.Null
	var files []Attachment
	matched := 0
	describe := func(file *Attachment, id wire.AttachmentID) (listed bool) {
		i := slices.IndexFunc(refs, func(ref wire.AttachmentRef) bool { return ref.ID == id })
		if i >= 0 {
			matched++
			file.Filename, file.Description = cmp.Or(refs[i].Filename, file.Filename), wire.Or(refs[i].Description, file.Description)
		}
		return i >= 0
	}
	for _, file := range m.Attachments {
		if describe(&file, file.ID) || !listsAll {
			files = append(files, file)
		}
	}
	for _, upload := range c.Uploads {
		file := Attachment{Data: upload.Data, Attachment: wire.Attachment{
			ID: wire.AttachmentID(s.newID()), Filename: upload.Filename, ContentType: upload.ContentType,
			Size: upload.Size, Width: upload.Width, Height: upload.Height,
		}}
		if !describe(&file, upload.Index) && listsAll {
			c.lapses = append(c.lapses, fmt.Sprintf("files[%d] is missing from attachments, so it was dropped", upload.Index))
			continue
		}
		if file.Size == 0 {
			c.lapses = append(c.lapses, file.Filename+" is empty")
		}
		file.Filename = unsafeInFilename.ReplaceAllString(file.Filename, "_")
		file.URL = fmt.Sprintf("%s/attachments/%d/%d/%d/%s", s.origin, m.Channel, m.ID, file.ID, file.Filename)
		file.ProxyURL = file.URL
		files = append(files, file)
	}
	switch {
	case matched < len(refs):
		return wire.Invalid("attachments", "ATTACHMENT_NOT_FOUND", "Attachment data not found")
	case len(files) > wire.MaxFiles:
		return wire.Invalid("attachments", "BASE_TYPE_MAX_LENGTH", "Must be 10 or fewer in length.")
	}
	m.Attachments = files
	m.resolvePictures(c)
	return nil
}

// resolvePictures turns attachment:// addresses into real ones, preferring the newest file of a name.
func (m *message) resolvePictures(c *call) {
	for i := range m.Attachments {
		m.Attachments[i].Embedded = false
	}
	m.Embeds = slices.Clone(m.Embeds)
	for i := range m.Embeds {
		m.Embeds[i].Type = "rich"
		for _, address := range m.Embeds[i].Pictures() {
			name, byName := strings.CutPrefix(*address, "attachment://")
			if !byName && !strings.Contains(*address, "/attachments/"+m.Channel.String()+"/"+m.ID.String()) {
				continue
			}
			var shown *Attachment
			for j, file := range m.Attachments {
				if file.URL == *address || file.Filename == name && isPicture(name) {
					shown = &m.Attachments[j]
				}
			}
			if shown == nil {
				c.lapses = append(c.lapses, *address+" is not a picture on this message, so the embed shows none")
				*address = ""
				continue
			}
			*address, shown.Embedded = shown.URL, true
		}
	}
}
