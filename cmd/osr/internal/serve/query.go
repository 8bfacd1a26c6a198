package serve

import (
	"encoding/json"
	"net/http"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func (s *server) view(w http.ResponseWriter, r *http.Request, at seat) error {
	return s.consult(w, r, at.table, func(game *session.Session) ([]byte, error) {
		if at.role == event.Referee {
			return encodeView(at.version, game.RefereeView)
		}
		return encodeView(at.version, game.View)
	})
}

func encodeView[V session.PlayerView | session.RefereeView](version int64, look func() (V, error)) ([]byte, error) {
	view, err := look()
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Version int64 `json:"version"`
		View    V     `json:"view"`
	}{version, view})
}

func (s *server) actions(w http.ResponseWriter, r *http.Request, at seat) error {
	return s.consult(w, r, at.table, func(game *session.Session) ([]byte, error) {
		actions, err := game.Actions(at.role)
		if err != nil {
			return nil, err
		}
		return json.Marshal(struct {
			Version int64                    `json:"version"`
			Actions event.List[crawl.Action] `json:"actions"`
		}{at.version, actions})
	})
}

func (s *server) preview(w http.ResponseWriter, r *http.Request, at seat) error {
	var asked order
	if err := readBody(r, &asked); err != nil {
		return err
	}
	return s.consult(w, r, at.table, func(game *session.Session) ([]byte, error) {
		cmd, err := asked.parse(at.table)
		if err != nil {
			return nil, err
		}
		result, err := game.Preview(at.role, cmd)
		if err != nil {
			return nil, err
		}
		return json.Marshal(tell(game, at.role, at.version, nil, result))
	})
}

func (s *server) save(w http.ResponseWriter, r *http.Request, at seat) error {
	if at.role != event.Referee {
		return errRefereeOnly
	}
	if err := s.checkBacklog(at.table); err != nil {
		return err
	}
	_, state, err := s.store.State(r.Context(), at.ID)
	if err == nil {
		s.writeHeld(w, at.table, state)
	}
	return err
}
