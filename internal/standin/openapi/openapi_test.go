package openapi_test

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/fitchbot/fitch/internal/standin/openapi"
)

type request struct {
	method, target, body string
	valid                bool
}

func judge(t *testing.T, file string, requests []request) {
	validate, err := openapi.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range requests {
		target, _ := url.Parse(r.target)
		var body []byte
		if r.body != "" {
			body = []byte(r.body)
		}
		if err := validate(r.method, target.Path, target.Query(), body); (err == nil) != r.valid {
			t.Errorf("%+v: %v", r, err)
		}
	}
}

func TestRoutesQueriesAndBodies(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "openapi.json")
	if _, err := openapi.Load(file + ".missing"); err == nil {
		t.Error("a missing file was loaded")
	}
	err := os.WriteFile(file, []byte(`{"paths":{"/hats/@me":{"post":{}},"/hats/{id}":{"post":{
		"parameters":[{"name":"limit","in":"query","schema":{"type":"integer","maximum":3}}],
		"requestBody":{"content":{"application/json":{"schema":{"required":["rabbit"]}}}}}}}}`), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	judge(t, file, []request{
		{"POST", "/hats/1?limit=3", `{"rabbit":1}`, true},
		{"POST", "/hats/@me", `{}`, true},
		{"POST", "/hats/1", `{}`, false},
		{"POST", "/hats/1?limit=4", "", false},
		{"POST", "/hats/1?size=1", "", false},
		{"GET", "/hats/1", "", false},
	})
}

func TestDiscordsDescription(t *testing.T) {
	t.Parallel()
	file := os.Getenv("DISCORD_OPENAPI")
	if file == "" {
		t.Skip("DISCORD_OPENAPI does not name Discord's openapi.json")
	}
	judge(t, file, []request{
		{"GET", "/gateway/bot", "", true},
		{"GET", "/channels/1/messages?after=5&limit=100", "", true},
		{"GET", "/channels/1/messages/2/reactions/🎩?type=1&after=3", "", true},
		{"PUT", "/channels/1/messages/2/reactions/🎩/@me", "", true},
		{"PATCH", "/webhooks/1/t/messages/@original", `{"attachments":[{"id":0}]}`, true},
		{"PUT", "/applications/1/commands", `[{"name":"a","description":"d","default_member_permissions":"32"}]`, true},
		{"PUT", "/applications/1/commands", `[{"name":"a","contexts":[]}]`, false},
		{"POST", "/channels/1/messages", `{"tts":"yes"}`, false},
		{"POST", "/interactions/1/t/callback", `{"type":3}`, false},
	})
}
