package wire

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // Discord reports the size of these pictures.
	_ "image/jpeg"
	_ "image/png"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"sync"

	json "github.com/go-json-experiment/json/v1"
)

// Limits on uploads.
const (
	MaxFiles       = 10
	MaxFileSize    = 10 << 20
	MaxRequestSize = 25 << 20
)

// Body is a request's JSON and the files that came with it.
type Body struct {
	JSON    []byte
	Uploads []Upload
}

// Upload is one files[n] part.
type Upload struct {
	Index         AttachmentID
	Filename      string
	ContentType   string
	Size          int
	Width, Height int
	Data          []byte
}

var (
	errContentType = Invalid("", "CONTENT_TYPE_INVALID", `Expected "Content-Type" header to be one of {'application/json', 'multipart/form-data'}.`)
	errMultipart   = Invalid("", "MULTIPART_INVALID", "Expected the parts payload_json and files[n], each n once.")
	// ErrCutShort is the fate of a request whose sender went away.
	ErrCutShort = refusal(http.StatusBadRequest, 0, "400: Bad Request")

	buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
)

// ReadBody reads a JSON or multipart request. Without keepFiles it measures uploads and drops their bytes.
func ReadBody(r *http.Request, keepFiles bool) (Body, *Error) {
	raw := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(raw)
	raw.Reset()
	if _, err := raw.ReadFrom(io.LimitReader(r.Body, MaxRequestSize+1)); err != nil {
		return Body{}, ErrCutShort
	}
	switch kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case raw.Len() == 0:
		return Body{}, nil
	case raw.Len() > MaxRequestSize:
		return Body{}, ErrTooLarge
	case kind == "application/json":
		return Body{JSON: bytes.Clone(raw.Bytes())}, nil
	case kind == "multipart/form-data":
		return readParts(multipart.NewReader(raw, params["boundary"]), keepFiles)
	}
	return Body{}, errContentType
}

func readParts(parts *multipart.Reader, keepFiles bool) (Body, *Error) {
	body, seen := Body{JSON: []byte("{}")}, map[string]bool{}
	data := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(data)
	for {
		part, err := parts.NextRawPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means a missing boundary.
			return body, nil
		}
		if err == nil {
			data.Reset()
			_, err = data.ReadFrom(part)
		}
		if err != nil || seen[part.FormName()] {
			return body, errMultipart
		}
		seen[part.FormName()] = true
		if part.FormName() == "payload_json" {
			body.JSON = bytes.Clone(data.Bytes())
			continue
		}
		digits, isFile := strings.CutPrefix(part.FormName(), "files[")
		index, err := ParseID[AttachmentID](strings.TrimSuffix(digits, "]"))
		switch {
		case !isFile || err != nil || part.FileName() == "":
			return body, errMultipart
		case data.Len() > MaxFileSize:
			return body, ErrTooLarge
		}
		upload := Upload{Index: index, Filename: part.FileName(), Size: data.Len(), ContentType: http.DetectContentType(data.Bytes())}
		if keepFiles {
			upload.Data = bytes.Clone(data.Bytes())
			if picture, _, err := image.DecodeConfig(data); err == nil {
				upload.Width, upload.Height = picture.Width, picture.Height
			}
		}
		body.Uploads = append(body.Uploads, upload)
	}
}

// Decode reads JSON, refusing it as Discord would.
func Decode[T any](data []byte, into *T) *Error {
	err := json.Unmarshal(data, into)
	if err == nil {
		return nil
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return ErrInvalidJSON
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Invalid(wrong.Field, "MODEL_TYPE_CONVERT", fmt.Sprintf("A value of type %s does not belong here.", wrong.Value))
	}
	return Invalid("", "NUMBER_TYPE_COERCE", "Value is not snowflake.")
}
