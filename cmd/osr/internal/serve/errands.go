package serve

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/osr/osr/cmd/osr/internal/serve/store"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// maxErrandCommands bounds how long one request can hold a game, since each command is written to disk.
const maxErrandCommands = 100

var errEnoughSteps = errors.New("the errand has sent as many commands as one request may")

func (s *server) errands(w http.ResponseWriter, r *http.Request, at seat) error {
	return s.consult(w, r, at.table, func(game *session.Session) ([]byte, error) {
		errands, err := game.As(at.role).Errands()
		if err != nil {
			return nil, err
		}
		return json.Marshal(struct {
			Version int64                    `json:"version"`
			Errands event.List[crawl.Errand] `json:"errands"`
		}{at.version, errands})
	})
}

// An errandOrder must say where its sender thinks the game is, so that a retry cannot run it twice.
type errandOrder struct {
	ID              string `json:"id"`
	ExpectedVersion *int64 `json:"expected_version"`
}

type errandReply struct {
	Version    int64                        `json:"version"`
	Commands   int                          `json:"commands"`
	Rejections event.List[*event.Rejection] `json:"rejections"`
	Story      event.List[string]           `json:"story"`
}

func (s *server) run(w http.ResponseWriter, r *http.Request, at seat) error {
	var asked errandOrder
	if err := readBody(r, &asked); err != nil {
		return err
	}
	if asked.ID == "" || asked.ExpectedVersion == nil {
		return badRequest(`the body needs the keys "id" and "expected_version"`)
	}
	ctx := context.WithoutCancel(r.Context())
	return s.consult(w, r, at.table, func(game *session.Session) ([]byte, error) {
		began := at.version
		if *asked.ExpectedVersion != began {
			return nil, conflict(began, *asked.ExpectedVersion)
		}
		report, err := game.As(at.role).Run(asked.ID, func(cmd crawl.Command, whole session.Result) error {
			if at.version-began == maxErrandCommands {
				return errEnoughSteps
			}
			err := s.record(ctx, at.table, &store.Entry{Version: at.version + 1, Role: at.role}, cmd, whole)
			if err == nil {
				at.version++
			}
			return err
		})
		switch at.announce(); {
		case errors.Is(err, store.ErrConflict):
			return nil, s.catchUp(ctx, at.table)
		case err != nil && !errors.Is(err, errEnoughSteps):
			return nil, err
		}
		told := errandReply{Version: at.version, Commands: report.Commands, Rejections: report.Last.Rejections}
		for _, line := range report.Lines {
			told.Story = append(told.Story, line.Text)
		}
		return json.Marshal(told)
	})
}
