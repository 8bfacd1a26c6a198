package serve

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/osr/osr/cmd/osr/internal/serve/store"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/session"
)

const maxRetryKey = 200

// An order is the body of a request to send or preview a command.
type order struct {
	Command         json.RawMessage `json:"command"`
	ExpectedVersion *int64          `json:"expected_version"`
}

// parse returns the command, if the game is where its sender thinks.
func (o *order) parse(t *table) (crawl.Command, error) {
	if o.Command == nil {
		return nil, badRequest(`the body needs the key "command"`)
	}
	if o.ExpectedVersion != nil && *o.ExpectedVersion != t.version {
		return nil, conflict(t.version, *o.ExpectedVersion)
	}
	return t.game.Parse(o.Command)
}

func conflict(version, expected int64) *problem {
	p := fail(http.StatusConflict, "version_conflict", "the game is at version %d, not %d; look at it again", version, expected)
	p.Version = &version
	return p
}

// An update is what one side is told of a command, in a reply and on its stream.
type update struct {
	Version int64 `json:"version"`
	session.Result
	Story      event.List[string] `json:"story"`
	WaitingFor event.Visibility   `json:"waiting_for,omitempty"`
	Undone     bool               `json:"undone,omitempty"`
	Command    json.RawMessage    `json:"command,omitempty"` // for the referee alone
}

// tell words a result for one side.
func tell(game *session.Session, role event.Visibility, version int64, cmd crawl.Command, result session.Result) update {
	u := update{Version: version, Result: result}
	u.Events = game.Heard(role, u.Events)
	if q := game.Question(); q != nil {
		if u.Question, u.WaitingFor = nil, q.For; role == event.Referee || role == q.For {
			u.Question = q
		}
	}
	u.Story = lists.Map(game.Tell(role, cmd, result), func(line event.Line) string { return line.Text })
	return u
}

func (s *server) send(w http.ResponseWriter, r *http.Request, at seat) error {
	var asked order
	if err := readBody(r, &asked); err != nil {
		return err
	}
	key := r.Header.Get("Idempotency-Key")
	if len(key) > maxRetryKey {
		return badRequest("an Idempotency-Key can be at most %d bytes", maxRetryKey)
	}
	ctx := context.WithoutCancel(r.Context()) // a command that has arrived is played, even if its sender has left
	return s.consult(w, r, at.table, func(*session.Session) ([]byte, error) {
		if key != "" {
			if earlier, err := s.retried(ctx, at, key, &asked); !errors.Is(err, store.ErrNotFound) {
				return earlier, err
			}
		}
		cmd, err := asked.parse(at.table)
		if err != nil {
			return nil, err
		}
		return s.play(ctx, at, cmd, key)
	})
}

// retried returns the reply that the key's first use got.
func (s *server) retried(ctx context.Context, at seat, key string, asked *order) ([]byte, error) {
	entry, err := s.store.Retried(ctx, at.ID, at.role, key)
	if err != nil {
		return nil, err
	}
	cmd, err := at.game.Parse(asked.Command)
	if err != nil {
		return nil, err
	}
	if canonical, err := crawl.MarshalCommand(cmd); err != nil || !bytes.Equal(canonical, entry.Command) {
		return nil, fail(http.StatusUnprocessableEntity, "key_reused", "this Idempotency-Key was used for another command")
	}
	return entry.For(at.role), nil
}

func (s *server) play(ctx context.Context, at seat, cmd crawl.Command, key string) ([]byte, error) {
	entry := &store.Entry{Version: at.version + 1, Role: at.role, RetryKey: key}
	result, err := at.game.As(at.role).Commit(cmd, func(whole session.Result) error {
		return s.record(ctx, at.table, entry, cmd, whole)
	})
	switch {
	case errors.Is(err, store.ErrConflict):
		return nil, s.catchUp(ctx, at.table)
	case err != nil:
		return nil, err
	case !result.Accepted:
		return json.Marshal(tell(at.game, at.role, at.version, cmd, result))
	}
	at.version = entry.Version
	at.announce()
	return entry.For(at.role), nil
}

// catchUp reloads a game that has lost a race with another writer, and returns the error for the loser.
func (s *server) catchUp(ctx context.Context, t *table) error {
	stale := t.version
	t.drop()
	t.announce()
	if err := s.load(ctx, t); err != nil {
		return err
	}
	return conflict(t.version, stale)
}

func (s *server) record(ctx context.Context, t *table, entry *store.Entry, cmd crawl.Command, result session.Result) error {
	referee, players := tell(t.game, event.Referee, entry.Version, cmd, result), tell(t.game, event.Player, entry.Version, cmd, result)
	var errs [4]error
	var state []byte
	entry.Command, errs[0] = crawl.MarshalCommand(cmd)
	_, undone := cmd.(crawl.Undo)
	referee.Command, referee.Undone, players.Undone = entry.Command, undone, undone
	entry.ForReferee, errs[1] = json.Marshal(referee)
	entry.ForPlayers, errs[2] = json.Marshal(players)
	state, errs[3] = t.game.SaveState()
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	if err := s.store.Append(ctx, t.ID, entry, state); err != nil {
		return err
	}
	t.weigh(len(state), len(entry.ForReferee))
	return nil
}
