package serve

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/serve/store"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
)

// A problem is an error that the client may read. Any other goes to the log alone.
type problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Version *int64 `json:"version,omitempty"` // the game's, in a conflict
	status  int
	hidden  error // for the log
}

func (p *problem) Error() string {
	if p.hidden != nil {
		return p.hidden.Error()
	}
	return p.Message
}

func fail(status int, code, format string, args ...any) *problem {
	return &problem{status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

func badRequest(format string, args ...any) *problem {
	return fail(http.StatusBadRequest, "invalid_request", format, args...)
}

// problemFor words a session's error for one side. What the players are not told goes to the log.
func problemFor(role event.Visibility, err error) error {
	if role == event.Referee {
		err = session.Unveil(err)
	}
	cause, ok := errors.AsType[*session.Error](err)
	if !ok {
		return err
	}
	p := fail(http.StatusInternalServerError, cause.Code, "%s", cause.Message)
	if cause.Code == "invalid_command" {
		p.status = http.StatusBadRequest
	} else if role != event.Referee || cause.Code == "internal_error" {
		p.Message, p.hidden = "the game could not carry this out, and nothing has changed; the server's log says why", session.Unveil(err)
	}
	return p
}

func writeProblem(w http.ResponseWriter, err error) {
	p, ok := errors.AsType[*problem](err)
	switch {
	case errors.Is(err, store.ErrNotFound):
		p = fail(http.StatusNotFound, "no_such_game", "there is no such game")
	case !ok:
		p = fail(http.StatusInternalServerError, "internal_error", "the server failed; its log says why")
	case p.status == http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case p.status == http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "1")
	}
	_ = reply(w, p.status, map[string]*problem{"error": p}) // a problem is plain data
}

func reply[T any](w http.ResponseWriter, status int, value T) error {
	data, err := json.Marshal(value)
	if err == nil {
		writeJSON(w, status, data)
	}
	return err
}

func writeJSON(w http.ResponseWriter, status int, data []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(data) // a client that has left can ask again
	_, _ = io.WriteString(w, "\n")
}

// readBody fills a request from its JSON. Asking for the content type keeps a
// form on some web page from posting here.
func readBody[T any](r *http.Request, into *T) error {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return fail(http.StatusUnsupportedMediaType, "not_json", "send the header Content-Type: application/json")
	}
	data, err := io.ReadAll(r.Body)
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return fail(http.StatusRequestEntityTooLarge, "too_large", "a body can be at most %d bytes", tooLarge.Limit)
	} else if refusal, ok := errors.AsType[*problem](err); ok {
		return refusal
	} else if err != nil {
		return badRequest("the body did not arrive whole")
	}
	data = tree.Decode(data)
	if i := tree.NotText(string(data)); i >= 0 {
		return badRequest("the body is not UTF-8 text, at byte %d", i)
	}
	return decode(bytes.TrimSpace(data), into)
}

// decode refuses an unknown key, since a misspelt expected_version would otherwise guard nothing.
func decode[T any](data []byte, into *T) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return badRequest("the body must be a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return badRequest("%s cannot be a JSON %.50s", mistyped.Field, mistyped.Value)
	}
	if err == nil {
		if decoder.InputOffset() < int64(len(data)) {
			return badRequest("the body goes on after its object")
		}
		return nil
	}
	switch key, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); {
	case key == `"command_type"`:
		return badRequest(`a command goes under a key of its own: {"command": {"command_type": ...}}`)
	case unknown:
		return badRequest("unknown key %.50s", key)
	}
	return badRequest("the body is not JSON: %v", err)
}
