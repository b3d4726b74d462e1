// Package openapi judges requests by Discord's own OpenAPI description. It is
// a package apart so that only tests link the schema validator.
package openapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// Validator is the type of standin.Options.Validate.
type Validator = func(method, path string, query url.Values, body []byte) error

const resource = "urn:discord"

var loaded sync.Map // file name → func() (*spec, error)

// FromEnv loads the file that DISCORD_OPENAPI names.
func FromEnv() (Validator, error) { return Load(os.Getenv("DISCORD_OPENAPI")) }

// Load reads a description, once per process. For an empty name it returns nil, which validates nothing.
func Load(file string) (Validator, error) {
	if file == "" {
		return nil, nil
	}
	once, _ := loaded.LoadOrStore(file, sync.OnceValues(func() (*spec, error) { return read(file) }))
	s, err := once.(func() (*spec, error))()
	if err != nil {
		return nil, fmt.Errorf("read the OpenAPI description %s: %w", file, err)
	}
	return s.validate, nil
}

type operation struct {
	Parameters []parameter `json:"parameters"`
	Body       struct {
		Content map[string]struct{} `json:"content"`
	} `json:"requestBody"`
}

type parameter struct {
	Name   string `json:"name"`
	In     string `json:"in"`
	Schema struct {
		Ref string `json:"$ref"`
	} `json:"schema"`
}

type route struct {
	segments   []string
	pointer    string
	operations map[string]operation
}

type spec struct {
	routes []route

	mu       sync.Mutex
	compiler *jsonschema.Compiler
	schemas  map[string]*jsonschema.Schema
}

func read(file string) (*spec, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var outline struct {
		Paths map[string]map[string]json.RawMessage `json:"paths"`
	}
	if err := json.Unmarshal(data, &outline); err != nil {
		return nil, err
	}
	s := &spec{compiler: jsonschema.NewCompiler(), schemas: map[string]*jsonschema.Schema{}}
	for template, methods := range outline.Paths {
		r := route{strings.Split(template, "/"), "/paths/" + url.PathEscape(strings.ReplaceAll(template, "/", "~1")), map[string]operation{}}
		delete(methods, "parameters")
		for method, raw := range methods {
			var op operation
			if err := json.Unmarshal(raw, &op); err != nil {
				return nil, fmt.Errorf("%s %s: %w", method, template, err)
			}
			r.operations[method] = op
		}
		s.routes = append(s.routes, r)
	}
	// "{" sorts after letters and "@", so a literal segment is tried before a parameter.
	slices.SortFunc(s.routes, func(a, b route) int { return slices.Compare(a.segments, b.segments) })
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return s, s.compiler.AddResource(resource, document)
}

func (s *spec) validate(method, path string, query url.Values, body []byte) error {
	method, segments := strings.ToLower(method), strings.Split(path, "/")
	for _, r := range s.routes {
		op, ok := r.operations[method]
		if !ok || !slices.EqualFunc(r.segments, segments, func(want, got string) bool { return want == got || strings.HasPrefix(want, "{") }) {
			continue
		}
		pointer := r.pointer + "/" + method
		if err := s.checkQuery(pointer, op, query); err != nil {
			return err
		}
		if _, ok := op.Body.Content["application/json"]; !ok || body == nil {
			return nil
		}
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
		if err != nil {
			return err
		}
		reconcile("", value)
		return s.check(pointer+"/requestBody/content/application~1json/schema", value)
	}
	return fmt.Errorf("the API has no %s %s", strings.ToUpper(method), path)
}

func (s *spec) checkQuery(pointer string, op operation, query url.Values) error {
	for name := range query {
		i := slices.IndexFunc(op.Parameters, func(p parameter) bool { return p.In == "query" && p.Name == name })
		if i < 0 {
			return fmt.Errorf("the route has no query parameter %q", name)
		}
		text := query.Get(name)
		var value any = text
		if !strings.HasSuffix(op.Parameters[i].Schema.Ref, "/SnowflakeType") && json.Valid([]byte(text)) {
			value, _ = jsonschema.UnmarshalJSON(strings.NewReader(text))
		}
		if err := s.check(pointer+"/parameters/"+strconv.Itoa(i)+"/schema", value); err != nil {
			return fmt.Errorf("query parameter %q: %w", name, err)
		}
	}
	return nil
}

// check compiles a schema when it is first needed.
func (s *spec) check(pointer string, value any) error {
	s.mu.Lock()
	schema, err := s.schemas[pointer], error(nil)
	if schema == nil {
		schema, err = s.compiler.Compile(resource + "#" + pointer)
		s.schemas[pointer] = schema
	}
	s.mu.Unlock()
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

// reconcile rewrites the two forms that Discord's documentation prescribes and its
// description lacks: permissions as a decimal string, and an upload's index as a number.
func reconcile(key string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			reconcile(key, item)
		}
	case map[string]any:
		if text, ok := value["default_member_permissions"].(string); ok {
			if _, err := strconv.ParseUint(text, 10, 64); err == nil {
				value["default_member_permissions"] = json.Number(text)
			}
		}
		if index, ok := value["id"].(json.Number); ok && key == "attachments" {
			value["id"] = index.String()
		}
		for key, item := range value {
			reconcile(key, item)
		}
	}
}
