package store

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/osr/osr/engine/event"
)

// testStore checks all that [Store] promises. Each call of open must return an empty one.
func testStore(t *testing.T, open func(*testing.T) Store) {
	for name, test := range map[string]func(*testing.T, Store){
		"a game reads back as it was written":        testReadingBack,
		"what is missing is not found":               testMissing,
		"a write that comes second is a conflict":    testConflicts,
		"a race has one winner":                      testRace,
		"a failed write spares the others":           testFailedWrites,
		"updates come in pages":                      testPages,
		"a context that has ended stops every write": testEndedContext,
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t)
			check(t, s.Create(t.Context(), game("g"), []byte("state 0"), 1))
			test(t, s)
			check(t, s.Check(t.Context()))
		})
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
}

func second[T any](_ T, err error) error { return err }

func game(id string) Game {
	return Game{ID: id, RefereeHash: []byte{1}, PlayerHash: []byte{2}, RefereeAbsent: true}
}

func entry(version int64) *Entry {
	text := func(word string) []byte { return fmt.Appendf(nil, "%s %d", word, version) }
	return &Entry{version, event.Player, string(text("key")), text("command"), text("referee"), text("players")}
}

// wantLog checks a game's state, its version, and all that its referee was told.
func wantLog(t *testing.T, s Store, id, state string, told ...string) {
	t.Helper()
	version, stored, errState := s.State(t.Context(), id)
	counted, errVersion := s.Version(t.Context(), id)
	page, errUpdates := s.Updates(t.Context(), id, event.Referee, 0, 1000)
	check(t, errors.Join(errState, errVersion, errUpdates))
	same := slices.EqualFunc(page, told, func(u Update, text string) bool { return string(u.Data) == text })
	if string(stored) != state || !same || version != int64(len(told)) || counted != version {
		t.Errorf("%s is %q at version %d (%d) with the log %v, want %q with %q", id, stored, version, counted, page, state, told)
	}
}

func testReadingBack(t *testing.T, s Store) {
	wantLog(t, s, "g", "state 0")
	check(t, s.Append(t.Context(), "g", entry(1), []byte("state 1")))
	wantLog(t, s, "g", "state 1", "referee 1")
	if g, err := s.Game(t.Context(), "g"); err != nil || !reflect.DeepEqual(g, game("g")) {
		t.Errorf("the game is %v, %v", g, err)
	}
	if e, err := s.Retried(t.Context(), "g", event.Player, "key 1"); err != nil || !reflect.DeepEqual(e, entry(1)) {
		t.Errorf("the entry is %v, %v", e, err)
	}
	wantError(t, second(s.Retried(t.Context(), "g", event.Referee, "key 1")), ErrNotFound)
	wantError(t, s.Create(t.Context(), game("h"), []byte("state 0"), 1), ErrFull)
}

func testMissing(t *testing.T, s Store) {
	ctx := t.Context()
	check(t, s.Append(ctx, "g", entry(1), []byte("state 1")))
	check(t, s.Delete(ctx, "g"))
	_, _, err := s.State(ctx, "g")
	wantError(t, err, ErrNotFound)
	wantError(t, second(s.Game(ctx, "g")), ErrNotFound)
	wantError(t, second(s.Version(ctx, "g")), ErrNotFound)
	wantError(t, second(s.Retried(ctx, "g", event.Player, "key 1")), ErrNotFound)
	wantError(t, second(s.LargeUpdate(ctx, "g", event.Player, 1)), ErrNotFound)
	wantError(t, s.Append(ctx, "g", entry(2), []byte("state 2")), ErrNotFound)
	check(t, s.Delete(ctx, "g"))
	check(t, s.Create(ctx, game("g"), []byte("state 0"), 1))
	wantLog(t, s, "g", "state 0")
}

func testConflicts(t *testing.T, s Store) {
	check(t, s.Append(t.Context(), "g", entry(1), []byte("state 1")))
	stale, reused := entry(1), entry(2)
	stale.RetryKey, reused.RetryKey = "", "key 1"
	for _, e := range []*Entry{stale, reused, entry(3)} {
		wantError(t, s.Append(t.Context(), "g", e, []byte("lost")), ErrConflict)
	}
	wantError(t, s.Create(t.Context(), game("g"), []byte("lost"), 2), ErrConflict)
	wantLog(t, s, "g", "state 1", "referee 1")
}

func testRace(t *testing.T, s Store) {
	var racers sync.WaitGroup
	var winners atomic.Int32
	for range 8 {
		racers.Go(func() {
			e := entry(1)
			e.RetryKey = ""
			if err := s.Append(t.Context(), "g", e, []byte("state 1")); err == nil {
				winners.Add(1)
			} else {
				wantError(t, err, ErrConflict)
			}
		})
	}
	if racers.Wait(); winners.Load() != 1 {
		t.Errorf("%d won", winners.Load())
	}
	wantLog(t, s, "g", "state 1", "referee 1")
}

func testFailedWrites(t *testing.T, s Store) {
	var writers sync.WaitGroup
	ids := strings.Fields("a b c d e f")
	errs := make([]error, len(ids))
	for _, id := range ids {
		check(t, s.Create(t.Context(), game(id), []byte("state 0"), 1000))
	}
	for i, id := range ids {
		state := [][]byte{nil, []byte("state 1")}[i%2] // a missing state is refused once its entry is in the log
		writers.Go(func() { errs[i] = s.Append(t.Context(), id, entry(1), state) })
	}
	writers.Wait()
	for i, id := range ids {
		if failed := errs[i] != nil; failed != (i%2 == 0) {
			t.Errorf("%s: got %v", id, errs[i])
		} else if failed {
			wantLog(t, s, id, "state 0")
		} else {
			wantLog(t, s, id, "state 1", "referee 1")
		}
	}
}

func testPages(t *testing.T, s Store) {
	for version := range int64(4) {
		check(t, s.Append(t.Context(), "g", entry(version+1), []byte("state")))
	}
	const size = len("players 1")
	for room, want := range map[int][]Update{
		size - 1:   {{2, size, nil}},
		3*size - 1: {{2, size, []byte("players 2")}, {3, size, []byte("players 3")}},
	} {
		if page, err := s.Updates(t.Context(), "g", event.Player, 1, room); err != nil || !reflect.DeepEqual(page, want) {
			t.Errorf("within %d bytes: got %v, %v, want %v", room, page, err, want)
		}
	}
	if data, err := s.LargeUpdate(t.Context(), "g", event.Player, 2); err != nil || string(data) != "players 2" {
		t.Errorf("got %q, %v", data, err)
	}
}

func testEndedContext(t *testing.T, s Store) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, s.Create(ctx, game("h"), []byte("state 0"), 2), context.Canceled)
	wantError(t, s.Append(ctx, "g", entry(1), []byte("state 1")), context.Canceled)
	wantError(t, s.Delete(ctx, "g"), context.Canceled)
	wantLog(t, s, "g", "state 0")
}
