package standin

import (
	"cmp"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/fitchbot/fitch/internal/standin/wire"
)

var (
	unsafeInFilename = regexp.MustCompile(`[^\w.-]`)
	embeddable       = []string{".jpg", ".jpeg", ".png", ".webp", ".gif"}
)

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
				if file.URL == *address || file.Filename == name && slices.Contains(embeddable, strings.ToLower(path.Ext(name))) {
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

func (s *Server) serveAttachment(w http.ResponseWriter, r *http.Request) {
	var ignored wire.Form
	var files []Attachment
	s.mu.Lock()
	if c := s.channels[readID[ChannelID](&ignored, "", r.PathValue("channel"))]; c != nil {
		if m := c.find(readID[MessageID](&ignored, "", r.PathValue("message"))); m != nil {
			files = m.Attachments
		}
	}
	s.mu.Unlock()
	for _, file := range files {
		if file.ID.String() == r.PathValue("file") {
			w.Header().Set("Content-Type", file.ContentType)
			w.Header().Set("Content-Security-Policy", "sandbox")
			_, _ = w.Write(file.Data) // The client may have gone.
			return
		}
	}
	http.NotFound(w, r)
}
