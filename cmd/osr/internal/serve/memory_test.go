package serve

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/osr/osr/cmd/osr/internal/serve/store"
	"github.com/osr/osr/engine/event"
)

func (s side) id() string { return strings.TrimPrefix(s.path, "/v1/games/") }

// logLarge writes updates of those sizes behind the server's back, as a release with no limit on text could have.
func (s side) logLarge(sizes ...int) {
	_, state, err := s.server.store.State(s.Context(), s.id())
	must(0, err)
	for i, size := range sizes {
		const form = `{"version":%d,"accepted":true,"rejections":[],"events":[],"story":[%q]}`
		data := fmt.Appendf(nil, form, i+1, strings.Repeat("x", size))
		entry := &store.Entry{Version: int64(i + 1), Role: event.Referee, RetryKey: fmt.Sprint(i + 1), Command: []byte(undo)}
		entry.ForReferee, entry.ForPlayers = data, data
		must(0, s.server.store.Append(s.Context(), s.id(), entry, state))
	}
}

// A stalled client takes nothing until its test ends.
type stalled struct {
	*httptest.ResponseRecorder
	testing.TB
	writing chan<- struct{}
}

func (s stalled) Write([]byte) (int, error) {
	select {
	case s.writing <- struct{}{}:
	case <-s.Context().Done():
	}
	<-s.Context().Done()
	return 0, s.Context().Err()
}

func (stalled) SetReadDeadline(time.Time) error  { return nil }
func (stalled) SetWriteDeadline(time.Time) error { return nil }

// stall makes a request, and returns once the server is writing its reply.
func (s side) stall(method, route, body string) {
	request := httptest.NewRequestWithContext(s.Context(), method, s.path+route, strings.NewReader(body))
	request.Header = http.Header{"Authorization": {"Bearer " + s.token}, "Content-Type": {"application/json"}, "Idempotency-Key": {"1"}}
	writing, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		s.server.handler().ServeHTTP(stalled{httptest.NewRecorder(), s.T, writing}, request)
	}()
	s.Cleanup(func() { <-done })
	<-writing
}

func heap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestLongTextIsRefusedAndNotStored(t *testing.T) {
	h := start(t)
	_, player := h.create(vault)
	a := player.try(`{"command_type":"rest","kind":"turn","source":"` + strings.Repeat("<", 250_000) + `"}`)
	if h.wantFailure(a, http.StatusBadRequest, "invalid_command"); !strings.Contains(a.text, "source") || player.get("/view").Version != 0 {
		t.Errorf("%.200s", a.text)
	}
}

func TestAStreamSendsUpdatesOfAnySizeInOrder(t *testing.T) {
	referee, _ := start(t).create(vault)
	sizes := []int{10, pageBytes / 2, pageBytes / 2, 3 * pageBytes, 10, pageBytes, pageBytes, 10}
	referee.logLarge(sizes...)
	next := referee.follow("")
	for i, size := range sizes {
		if got := next(); !strings.HasPrefix(got, fmt.Sprintf(`{"version":%d,`, i+1)) || strings.Count(got, "x") != size {
			t.Fatalf("update %d is %.80s, of %d bytes", i+1, got, len(got))
		}
	}
}

func TestStalledStreamsHoldOneUpdateEach(t *testing.T) {
	referee, _ := start(t).create(vault)
	const size = 256 << 10
	referee.logLarge(slices.Repeat([]int{size}, 32)...)
	before := heap()
	for range streamsPerSeat {
		referee.stall("GET", "/events", "")
	}
	if grown := heap() - before; grown > 2*size*streamsPerSeat {
		t.Errorf("the streams hold %d KB", grown>>10)
	}
	if referee.server.large.TryAcquire(largeBytes - size*(streamsPerSeat-1)) {
		t.Error("they do not count against the allowance for large updates")
	}
}

func TestUnreadRepliesHoldUpOnlyTheirOwnGame(t *testing.T) {
	h := start(t)
	referee, _ := h.create(vault)
	other, _ := h.create(vault)
	referee.logLarge(gameBacklog / 3)
	for range 4 {
		referee.stall("POST", "/commands", `{"command":`+undo+`}`)
	}
	h.wantFailure(referee.get("/view"), http.StatusTooManyRequests, "too_many_requests")
	h.wantFailure(referee.get("/save"), http.StatusTooManyRequests, "too_many_requests")
	h.wantFailure(referee.try(payOne), http.StatusTooManyRequests, "too_many_requests")
	other.do(payOne)
}

func TestGamesLeaveMemoryWhenTheyWeighTooMuch(t *testing.T) {
	h := start(t, "--max-memory=1")
	var first side
	for i := range 20 {
		referee, _ := h.create(vault)
		if referee.do(payOne); i == 0 {
			first = referee
		}
	}
	if loaded := h.server.tables.loaded(); loaded < 2 || loaded > 1<<20/gameBytes {
		t.Errorf("%d games are in memory", loaded)
	}
	note := `{"command_type":"record_note","text":"` + strings.Repeat("x", 60_000) + `"}`
	for range 20 {
		first.do(note)
	}
	if first.get("/view").Version != 21 {
		t.Error("a command was lost")
	}
	undone := 0
	for first.try(undo).Accepted {
		undone++
	}
	if undone >= 20 {
		t.Error("a game kept a log in memory that is over the limit by itself")
	}
	h.stop()
	if weight, backlog := h.server.tables.weight.Load(), h.server.backlog.Load(); weight > 1<<20 || backlog != 0 {
		t.Errorf("the games weigh %d bytes, and the backlog is %d", weight, backlog)
	}
}
