package serve

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
)

// With this variable set, the test program is osr.
const asOSR = "OSR_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asOSR) != "" {
		os.Exit(cli.Main())
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A host is a server on a loopback port of its own. Each reply that it returns
// has been checked against its OpenAPI document.
type host struct {
	*testing.T
	server   *server
	url      string
	contract *contract
	logged   *bytes.Buffer // to be read after stop
	stop     func()
}

func settingsOf(t *testing.T, flags ...string) *settings {
	t.Helper()
	set, cmd := new(settings), new(cobra.Command)
	set.addFlags(cmd)
	if err := cmd.ParseFlags(flags); err != nil {
		t.Fatal(err)
	}
	return set
}

func start(t *testing.T, flags ...string) *host { return startWithKey(t, "", flags...) }

func startWithKey(t *testing.T, key string, flags ...string) *host {
	t.Helper()
	set := settingsOf(t, append([]string{"--pack=testdata/marked", "--rate=0", "--db", filepath.Join(t.TempDir(), "games.db")}, flags...)...)
	set.key = key
	t.Cleanup(set.plugins.Stop)
	h := &host{T: t, logged: new(bytes.Buffer)}
	h.server = must(newServer(set, h.logged))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	h.url, h.contract = "http://"+listener.Addr().String(), contractOf(string(must(h.server.openAPI())))
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- h.server.serve(ctx, listener) }()
	h.stop = sync.OnceFunc(func() {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
		must(0, h.server.store.Close())
	})
	t.Cleanup(h.stop)
	return h
}

type contract struct {
	Paths map[string]map[string]struct {
		Responses map[string]struct {
			Content map[string]struct{ Schema jsonschema.Schema }
		}
	}
	Components struct{ Schemas map[string]*jsonschema.Schema }
	resolved   *jsonschema.Resolved
}

var contracts = map[string]*contract{}

// closeObjects makes a key that is not described a fault. The document leaves room for later ones.
func closeObjects(schema *jsonschema.Schema) {
	if schema == nil {
		return
	}
	for _, inner := range slices.Concat(slices.Collect(maps.Values(schema.Properties)), schema.AnyOf, []*jsonschema.Schema{schema.Items, schema.AdditionalProperties}) {
		closeObjects(inner)
	}
	if schema.Properties != nil && schema.AdditionalProperties == nil {
		schema.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
}

func contractOf(document string) *contract {
	if contracts[document] == nil {
		c := new(contract)
		must(0, json.Unmarshal([]byte(strings.ReplaceAll(document, "#/components/schemas/", "#/properties/")), c))
		for _, schema := range c.Components.Schemas {
			closeObjects(schema)
		}
		c.resolved = must((&jsonschema.Schema{Properties: c.Components.Schemas}).Resolve(nil))
		contracts[document] = c
	}
	return contracts[document]
}

func (c *contract) check(schema string, data []byte) error {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	return c.resolved.Validate(map[string]any{schema: value})
}

func (c *contract) checkReply(method, path string, status int, body []byte) error {
	if status >= http.StatusBadRequest {
		return c.check("Failure", body)
	}
	if parts := strings.Split(path, "/"); len(parts) > 3 {
		path = strings.Replace(path, parts[3], "{id}", 1)
	}
	response, listed := c.Paths[path][strings.ToLower(method)].Responses[fmt.Sprint(status)]
	if !listed {
		return fmt.Errorf("status %d is not listed", status)
	}
	if name, named := strings.CutPrefix(response.Content["application/json"].Schema.Ref, "#/properties/"); named {
		return c.check(name, body)
	}
	return nil
}

// An answer has the fields of any reply.
type answer struct {
	status int
	text   string
	created
	Accepted   bool
	Story      []string
	WaitingFor string `json:"waiting_for"`
	Question   *struct{ Prompt string }
	Error      problem
	Actions    []struct {
		Type   string `json:"command_type"`
		Offers []struct{ Command json.RawMessage }
	}
}

func (h *host) open(method, path, token, body string, headers ...string) *http.Response {
	request := must(http.NewRequestWithContext(h.Context(), method, h.url+path, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Set(name, value); name == "Host" {
			request.Host = value
		}
	}
	return must(http.DefaultClient.Do(request))
}

func (h *host) call(method, path, token, body string, headers ...string) answer {
	h.Helper()
	response := h.open(method, path, token, body, headers...)
	defer response.Body.Close()
	data := must(io.ReadAll(response.Body))
	if err := h.contract.checkReply(method, response.Request.URL.Path, response.StatusCode, data); err != nil {
		h.Errorf("%s %s breaks the OpenAPI document: %.900v\n%.900s", method, path, err, data)
	}
	a := answer{status: response.StatusCode, text: strings.TrimSpace(string(data))}
	if len(data) > 0 {
		must(0, json.Unmarshal(data, &a))
	}
	return a
}

func (h *host) wantFailure(a answer, status int, code string) {
	h.Helper()
	if a.status != status || a.Error.Code != code {
		h.Errorf("got %d %.300s, want %d %s", a.status, a.text, status, code)
	}
}

// A side is a client that holds one token.
type side struct {
	*host
	path, token string
}

const vault = `{"adventure":"marked/vault","seed":1}`

func (h *host) create(body string) (referee, player side) {
	h.Helper()
	a := h.call("POST", "/v1/games", h.server.key, body)
	if a.status != http.StatusCreated {
		h.Fatal(a.text)
	}
	return side{h, "/v1/games/" + a.ID, a.RefereeToken}, side{h, "/v1/games/" + a.ID, a.PlayerToken}
}

func (s side) get(route string) answer {
	s.Helper()
	return s.call("GET", s.path+route, s.token, "")
}

func (s side) try(command string, headers ...string) answer {
	s.Helper()
	return s.call("POST", s.path+"/commands", s.token, `{"command":`+command+`}`, headers...)
}

func (s side) do(command string, headers ...string) answer {
	s.Helper()
	a := s.try(command, headers...)
	if !a.Accepted {
		s.Fatalf("%s: %s", command, a.text)
	}
	return a
}

// offer returns the first legal command whose type has that word, or "".
func (s side) offer(word string) string {
	s.Helper()
	for _, action := range s.get("/actions").Actions {
		if strings.Contains(action.Type, word) && len(action.Offers) > 0 {
			return string(action.Offers[0].Command)
		}
	}
	return ""
}

// follow opens a stream, and returns a function that reads its next update, or "" at its end.
func (s side) follow(query string, headers ...string) func() string {
	s.Helper()
	response := s.open("GET", s.path+"/events"+query, s.token, "", headers...)
	s.Cleanup(func() { response.Body.Close() })
	if kind := response.Header.Get("Content-Type"); kind != "text/event-stream" {
		s.Fatalf("the stream is %s %s", response.Status, kind)
	}
	lines := bufio.NewReader(response.Body)
	return func() string {
		s.Helper()
		var id string
		for {
			line, err := lines.ReadString('\n')
			switch field, value, _ := strings.Cut(strings.TrimSpace(line), ": "); {
			case err != nil:
				return ""
			case field == "id":
				id = value
			case field == "data":
				if err := s.contract.check("Update", []byte(value)); err != nil || !strings.HasPrefix(value, `{"version":`+id+",") {
					s.Errorf("message %s is %s: %v", id, value, err)
				}
				return value
			}
		}
	}
}

const (
	enter  = `{"command_type":"enter_dungeon","dungeon_id":"vault"}`
	payOne = `{"command_type":"grant_coins","character_id":"character-0001","coins":{"gp":1}}`
	undo   = `{"command_type":"undo"}`
)
