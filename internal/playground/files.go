package playground

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/fitchbot/fitch/internal/standin"
	"github.com/fitchbot/fitch/internal/standin/wire"
)

var pictureTypes = []string{"image/png", "image/gif", "image/jpeg", "image/webp"}

type file struct {
	URL     string `json:"url"`
	Name    string `json:"name"`
	Alt     string `json:"alt,omitempty"`
	Size    int    `json:"size"`
	Picture bool   `json:"picture,omitempty"`
	Width   int    `json:"width,omitempty"`
	Height  int    `json:"height,omitempty"`
}

func fileOf(m standin.Message, a standin.Attachment) file {
	return file{
		URL:  fmt.Sprintf("files/%v/%v/%v/%s", m.Channel, m.ID, a.ID, url.PathEscape(a.Filename)),
		Name: a.Filename, Alt: a.Description, Size: a.Size, Width: a.Width, Height: a.Height,
		Picture: slices.Contains(pictureTypes, http.DetectContentType(a.Data)),
	}
}

// fileAt finds an embed's picture among the message's files. Pictures from other sites are never loaded.
func fileAt(m standin.Message, address string) file {
	for _, attachment := range m.Attachments {
		if attachment.URL == address {
			return fileOf(m, attachment)
		}
	}
	return file{}
}

// serveFile shows pictures and downloads everything else. Like Discord's, a file's
// address works for whoever has it.
func (p *playground) serveFile(w http.ResponseWriter, r *http.Request) {
	channelID, _ := wire.ParseID[standin.ChannelID](r.PathValue("channel"))
	messageID, _ := wire.ParseID[standin.MessageID](r.PathValue("message"))
	for _, player := range p.players {
		m, _ := p.Discord.As(player.ID, channelID).Message(messageID)
		for _, attachment := range m.Attachments {
			if attachment.ID.String() != r.PathValue("file") {
				continue
			}
			contentType := http.DetectContentType(attachment.Data)
			if !slices.Contains(pictureTypes, contentType) {
				contentType = "application/octet-stream"
				w.Header().Set("Content-Disposition", "attachment")
			}
			w.Header().Set("Content-Type", contentType)
			w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(attachment.Data))
			return
		}
	}
	http.NotFound(w, r)
}
