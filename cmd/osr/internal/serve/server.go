package serve

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/serve/store"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/verbs/extension"
)

type server struct {
	*settings
	catalog  *catalog.Catalog
	running  []session.Plugin
	store    store.Store
	log      *slog.Logger
	openAPI  func() ([]byte, error)
	tables   tables
	clients  clients
	open     openStreams
	large    *semaphore.Weighted // of largeBytes
	backlog  backlog
	stopping chan struct{}
}

func newServer(set *settings, log io.Writer) (s *server, err error) {
	s = &server{settings: set, log: slog.New(slog.NewJSONHandler(log, nil)), large: semaphore.NewWeighted(largeBytes), stopping: make(chan struct{})}
	if s.catalog, err = set.packs.Load(cli.DefaultAdventure, cli.DefaultParty); err != nil {
		return nil, err
	}
	if _, err = set.packs.Ruleset(s.catalog); err != nil {
		return nil, err
	}
	if s.running, err = set.plugins.Start(log); err != nil {
		return nil, err
	}
	joined := s.catalog
	for _, plugin := range s.running {
		if joined, err = extension.Join(joined, extension.Open(plugin).Declaration(), nil, nil); err != nil {
			return nil, err
		}
	}
	s.openAPI = sync.OnceValues(func() ([]byte, error) { return describe(joined) })
	s.store, err = store.Open(context.Background(), set.database)
	return s, err
}

// A route writes its reply, or returns why it cannot.
type route func(http.ResponseWriter, *http.Request) error

func (s *server) routes() map[string]route {
	return map[string]route{
		"GET /health":                  s.health,
		"GET /openapi.json":            s.document,
		"GET /v1/content":              s.content,
		"POST /v1/games":               s.create,
		"DELETE /v1/games/{id}":        s.seated(s.remove),
		"GET /v1/games/{id}/view":      s.seated(s.view),
		"GET /v1/games/{id}/actions":   s.seated(s.actions),
		"GET /v1/games/{id}/errands":   s.seated(s.errands),
		"POST /v1/games/{id}/run":      s.seated(s.run),
		"GET /v1/games/{id}/save":      s.seated(s.save),
		"GET " + streamPath:            s.seated(s.stream),
		"POST /v1/games/{id}/preview":  s.seated(s.preview),
		"POST /v1/games/{id}/commands": s.seated(s.send),
	}
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	for pattern, handle := range s.routes() {
		mux.Handle(pattern, s.wrap(handle))
		method, path, _ := strings.Cut(pattern, " ")
		mux.Handle(path, s.wrap(func(w http.ResponseWriter, _ *http.Request) error {
			w.Header().Set("Allow", method)
			return fail(http.StatusMethodNotAllowed, "wrong_method", "this route takes %s", method)
		}))
	}
	mux.Handle("/", s.wrap(func(http.ResponseWriter, *http.Request) error {
		return fail(http.StatusNotFound, "no_such_route", "there is no such route; /openapi.json lists them")
	}))
	return mux
}

// wrap gives a route its limits, its error replies and its line in the log.
func (s *server) wrap(handle route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		began, recorded := time.Now(), &recorder{w, http.StatusOK}
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		r.Body = http.MaxBytesReader(w, r.Body, s.maxBody)
		err := s.clients.admit(r.RemoteAddr, s.rate, began)
		if err == nil {
			err = handle(recorded, r)
		}
		// The URL is not logged, since a stream's may hold a token.
		level, details := slog.LevelInfo, []slog.Attr{slog.String("route", r.Pattern), slog.String("game", r.PathValue("id")), slog.String("client", r.RemoteAddr)}
		if err != nil {
			details = append(details, slog.String("error", err.Error()))
			if writeProblem(recorded, err); recorded.status >= http.StatusInternalServerError && !errors.Is(err, context.Canceled) {
				level = slog.LevelError
			}
		}
		s.log.LogAttrs(r.Context(), level, "request", append(details, slog.Int("status", recorded.status), slog.Int64("micros", time.Since(began).Microseconds()))...)
	}
}

type recorder struct {
	http.ResponseWriter
	status int
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }

func (s *server) health(w http.ResponseWriter, r *http.Request) error {
	if err := s.store.Check(r.Context()); err != nil {
		p := fail(http.StatusServiceUnavailable, "database_unavailable", "the database cannot be read or written; the server's log says why")
		p.hidden = err
		return p
	}
	return reply(w, http.StatusOK, struct {
		Status  string `json:"status"`
		Loaded  int    `json:"games_in_memory"`
		Streams int    `json:"streams"`
	}{"ok", s.tables.loaded(), s.open.count()})
}
