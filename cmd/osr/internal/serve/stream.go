package serve

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/osr/osr/cmd/osr/internal/serve/store"
)

const (
	streamPath = "/v1/games/{id}/events"
	heartbeat  = 20 * time.Second
	// pageBytes is how much of the log a stream holds at once.
	pageBytes = 64 << 10
	// largeBytes is what all streams together may hold of updates that are larger than a page.
	largeBytes = 32 << 20
)

// stream sends each update after the client's last. It reads them from the log,
// a page at a time, so a slow client misses nothing.
func (s *server) stream(w http.ResponseWriter, r *http.Request, at seat) error {
	latest, err := s.store.Version(r.Context(), at.ID)
	if err != nil {
		return err
	}
	after, err := strconv.ParseInt(cmp.Or(r.Header.Get("Last-Event-ID"), r.URL.Query().Get("after"), "0"), 10, 64)
	if err != nil || after < 0 || after > latest {
		return badRequest("Last-Event-ID or after must be a version of this game, from 0 to %d", latest)
	}
	id := seatID{at.ID, at.role}
	if err := s.open.add(id, s.streams); err != nil {
		return err
	}
	defer s.open.remove(id)
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	if r.Method != http.MethodHead {
		if err := s.follow(w, r, at, after); err != nil {
			s.log.Info("stream ended", "game", at.ID, "error", err.Error()) // it is too late for an error reply
		}
	}
	return nil
}

func (s *server) follow(w http.ResponseWriter, r *http.Request, at seat, after int64) error {
	control := http.NewResponseController(w)
	if err := control.SetReadDeadline(time.Time{}); err != nil {
		return err
	}
	for {
		changed := at.nextChange() // before reading, so that nothing falls between
		page, err := s.store.Updates(r.Context(), at.ID, at.role, after, pageBytes)
		if err != nil {
			return err
		}
		for _, update := range page {
			if err := s.sendUpdate(w, r, at, update); err != nil {
				return err
			}
			after = update.Version
		}
		latest, err := s.store.Version(r.Context(), at.ID)
		if err != nil {
			return err // the game has been deleted
		}
		if page == nil {
			err = push(w, []byte(": waiting\n\n"))
		}
		if err = cmp.Or(err, control.Flush()); err != nil {
			return err
		}
		pause := heartbeat
		if after < latest {
			pause = 0
		}
		select {
		case <-changed:
		case <-time.After(pause):
		case <-r.Context().Done():
			return nil
		case <-s.stopping:
			return nil
		}
	}
}

// sendUpdate waits for room before it reads an update that is larger than a page.
func (s *server) sendUpdate(w http.ResponseWriter, r *http.Request, at seat, update store.Update) (err error) {
	if update.Data == nil {
		room := int64(min(update.Size, largeBytes))
		if err := s.large.Acquire(r.Context(), room); err != nil {
			return err
		}
		defer s.large.Release(room)
		if update.Data, err = s.store.LargeUpdate(r.Context(), at.ID, at.role, update.Version); err != nil {
			return err
		}
	}
	return push(w, fmt.Appendf(nil, "id: %d\ndata: ", update.Version), update.Data, []byte("\n\n"))
}

func push(w http.ResponseWriter, pieces ...[]byte) error {
	err := http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writeTimeout))
	for _, piece := range pieces {
		if err == nil {
			_, err = w.Write(piece)
		}
	}
	return err
}
