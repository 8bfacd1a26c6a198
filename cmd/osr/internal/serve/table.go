package serve

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/osr/osr/cmd/osr/internal/serve/store"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// A table is a game that has been asked for lately. The database has the truth,
// so its session can be dropped at any time.
type table struct {
	store.Game
	users    int         // guarded by tables.mu
	inMemory atomic.Bool // whether game is set, for those who must not wait for mu
	backlog  backlog
	total    *atomic.Int64 // the weight of all tables

	mu      sync.Mutex
	game    *session.Session
	version int64
	used    time.Time
	changed chan struct{}
	weight  int64
	logged  int // bytes, since the game was loaded
}

func (t *table) drop() {
	t.game, t.logged = nil, 0
	t.setWeight(0)
	t.inMemory.Store(false)
}

// nextChange returns a channel that is closed when the log grows or the game is deleted.
func (t *table) nextChange() <-chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.changed == nil {
		t.changed = make(chan struct{})
	}
	return t.changed
}

// announce wakes the streams. The caller holds mu.
func (t *table) announce() {
	if t.changed != nil {
		close(t.changed)
		t.changed = nil
	}
}

// tables holds at most one table for each game.
type tables struct {
	mu     sync.Mutex
	byID   map[string]*table
	weight atomic.Int64
}

// acquire returns a game's table, which stays the only one until it is released.
func (ts *tables) acquire(ctx context.Context, id string, from store.Store) (*table, error) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if ts.byID[id] == nil {
		game, err := from.Game(ctx, id)
		if err != nil {
			return nil, err
		}
		if ts.byID == nil {
			ts.byID = map[string]*table{}
		}
		ts.byID[id] = &table{Game: game, total: &ts.weight}
	}
	ts.byID[id].users++
	return ts.byID[id], nil
}

func (ts *tables) release(t *table) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t.users--; t.users == 0 && !t.inMemory.Load() {
		delete(ts.byID, t.ID)
	}
}

// sweep drops the sessions last used before a time. An open stream does not keep one.
func (ts *tables) sweep(before time.Time) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for id, t := range ts.byID {
		if !t.mu.TryLock() {
			continue
		}
		if t.used.Before(before) {
			if t.drop(); t.users == 0 {
				delete(ts.byID, id)
			}
		}
		t.mu.Unlock()
	}
}

func (ts *tables) loaded() (n int) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for _, t := range ts.byID {
		if t.inMemory.Load() {
			n++
		}
	}
	return n
}

// consult gives one request at a time the table's session, and sends the reply
// afterwards, so that a slow client does not hold up the game.
func (s *server) consult(w http.ResponseWriter, r *http.Request, t *table, ask func(*session.Session) ([]byte, error)) error {
	data, err := s.withSession(r.Context(), t, ask)
	if err == nil {
		s.writeHeld(w, t, data)
	}
	return err
}

func (s *server) withSession(ctx context.Context, t *table, ask func(*session.Session) ([]byte, error)) ([]byte, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := s.checkBacklog(t); err != nil {
		return nil, err
	}
	if t.used = time.Now(); t.game == nil {
		if err := s.load(ctx, t); err != nil {
			return nil, err
		}
	}
	// After a panic the session may be ahead of the database.
	finished := false
	defer func() {
		if !finished {
			t.drop()
		}
	}()
	data, err := ask(t.game)
	finished = true
	return data, err
}

func (s *server) load(ctx context.Context, t *table) error {
	version, state, err := s.store.State(ctx, t.ID)
	if err != nil {
		return err
	}
	options := []session.Option{session.WithPlugins(s.running...), session.Without(s.without...)}
	if t.RefereeAbsent {
		options = append(options, session.Unattended(event.Referee))
	}
	game, notices, err := session.Load(s.catalog, state, options...)
	if err != nil {
		p := fail(http.StatusServiceUnavailable, "game_unavailable", "this game cannot be played with the packs that the server has loaded; its log says why")
		p.hidden = err
		return p
	}
	for _, notice := range notices {
		s.log.Warn(notice, "game", t.ID)
	}
	t.game, t.version = game, version
	t.weigh(len(state), 0)
	t.inMemory.Store(true)
	return nil
}
