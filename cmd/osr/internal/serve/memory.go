package serve

import (
	"io"
	"net/http"
	"slices"
	"sync/atomic"
	"time"
)

// What a game in memory is taken to weigh: a fixed part, its state with its checkpoints, and its log since it was loaded.
const (
	gameBytes   = 64 << 10
	stateCopies = 6
	logCopies   = 2
)

// weigh notes the sizes, as JSON, of the game's state and of what has just been logged. The caller holds mu.
func (t *table) weigh(state, logged int) {
	t.logged += logged
	t.setWeight(int64(gameBytes + stateCopies*state + logCopies*t.logged))
}

func (t *table) setWeight(bytes int64) {
	t.total.Add(bytes - t.weight)
	t.weight = bytes
}

// trim drops the sessions that were used longest ago, if all of them weigh more than most.
// It makes some room to spare, so that the next request need not do it again.
func (ts *tables) trim(most int64) {
	if ts.weight.Load() <= most {
		return
	}
	type use struct {
		at     time.Time
		weight int64
	}
	var uses []use
	ts.mu.Lock()
	for _, t := range ts.byID {
		if t.mu.TryLock() {
			uses = append(uses, use{t.used, t.weight})
			t.mu.Unlock()
		}
	}
	ts.mu.Unlock()
	slices.SortFunc(uses, func(a, b use) int { return a.at.Compare(b.at) })
	var before time.Time
	for excess := ts.weight.Load() - most*7/8; excess > 0 && len(uses) > 0; uses = uses[1:] {
		before, excess = uses[0].at.Add(time.Nanosecond), excess-uses[0].weight
	}
	ts.sweep(before)
}

// The bytes of requests and replies that slow clients may keep in memory, beyond one body.
const (
	gameBacklog   = 16 << 20
	serverBacklog = 128 << 20
)

// A backlog counts the bytes of bodies that have been read and not answered, and of replies that are being sent.
type backlog struct{ atomic.Int64 }

func (s *server) hold(t *table, bytes int) {
	t.backlog.Add(int64(bytes))
	s.backlog.Add(int64(bytes))
}

// checkBacklog counts by game as well, so that one token cannot use up the server's allowance.
func (s *server) checkBacklog(t *table) error {
	if t.backlog.Load() > gameBacklog+s.maxBody || s.backlog.Load() > serverBacklog+s.maxBody {
		return fail(http.StatusTooManyRequests, "too_many_requests", "too much is waiting to be read or sent; try again shortly")
	}
	return nil
}

// A heldBody adds what is read from a request to the backlog.
type heldBody struct {
	io.ReadCloser
	server *server
	table  *table
	read   int
}

func (b *heldBody) Read(p []byte) (int, error) {
	if err := b.server.checkBacklog(b.table); err != nil {
		return 0, err
	}
	n, err := b.ReadCloser.Read(p)
	b.read += n
	b.server.hold(b.table, n)
	return n, err
}

// writeHeld sends a game's reply, which is in the backlog until the client has taken it.
func (s *server) writeHeld(w http.ResponseWriter, t *table, data []byte) {
	s.hold(t, len(data))
	defer s.hold(t, -len(data))
	writeJSON(w, http.StatusOK, data)
}
