package rest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"mime"
	"mime/multipart"
	"net/textproto"
	"path"
	"sync"

	"github.com/fitchbot/fitch/internal/discord"
)

// A body of up to lightBytes counts as light, and rowBytes holds one with a row of cards.
const lightBytes, rowBytes = 4 << 10, 40 << 10

type rowBuffer [rowBytes]byte

// rowBuffers spares the collector a quarter of all that a round would allocate.
var rowBuffers = sync.Pool{New: func() any { return new(rowBuffer) }}

// carry gives the call its body, encoded once for all attempts, unless invalid says why not.
func (c *call) carry(payload any, files []discord.File, invalid error) {
	if c.err = invalid; invalid != nil {
		return
	}
	c.contentType = "application/json"
	if c.body, c.err = json.Marshal(payload); c.err == nil && len(files) > 0 {
		c.attach(files)
	}
}

// attach makes the body the first part of a multipart one. Unlike discordgo's, its buffer never has to grow.
func (c *call) attach(files []discord.File) {
	const framing = 256
	size := len(c.body) + framing
	for _, f := range files {
		size += len(f.Data) + framing
	}
	body := bytes.NewBuffer(c.buffer(size))
	parts := multipart.NewWriter(body)
	add := func(disposition, kind string, data []byte) {
		part, _ := parts.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {kind}}) // a buffer cannot fail
		_, _ = part.Write(data)
	}
	add(`form-data; name="payload_json"`, c.contentType, c.body)
	for i, f := range files {
		add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", i), f.Name), cmp.Or(mime.TypeByExtension(path.Ext(f.Name)), "application/octet-stream"), f.Data)
	}
	c.err = parts.Close()
	c.contentType, c.body = parts.FormDataContentType(), body.Bytes()
}

// buffer borrows only what it will at least half fill, since a burst's memory is budgeted by the size of its files.
func (c *call) buffer(size int) []byte {
	if size < rowBytes/2 || size > rowBytes {
		return make([]byte, 0, size)
	}
	c.borrowed = rowBuffers.Get().(*rowBuffer)
	return c.borrowed[:0]
}

// giveBack ends the call's use of its body, unless a request that was cut short may still be reading it.
func (c *call) giveBack() {
	if c.borrowed != nil && c.unwritten.Load() == 0 {
		rowBuffers.Put(c.borrowed)
		c.borrowed, c.body = nil, nil
	}
}
