package serve

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

const (
	streamPath = "/v1/games/{id}/events"
	heartbeat  = 20 * time.Second
	streamPage = 64
)

// stream sends each update after the client's last. It reads them from the log,
// so a slow client costs no memory and misses nothing.
func (s *server) stream(w http.ResponseWriter, r *http.Request, at seat) error {
	latest, err := s.store.Version(at.ID)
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
		entries, err := s.store.Since(at.ID, after, streamPage)
		if err != nil {
			return err
		}
		var page bytes.Buffer
		for _, entry := range entries {
			fmt.Fprintf(&page, "id: %d\ndata: %s\n\n", entry.Version, entry.For(at.role))
			after = entry.Version
		}
		if len(entries) == 0 {
			if _, err := s.store.Version(at.ID); err != nil {
				return err // the game has been deleted
			}
			page.WriteString(": waiting\n\n")
		}
		if err := push(w, control, page.Bytes()); err != nil {
			return err
		}
		pause := heartbeat
		if len(entries) == streamPage {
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

func push(w http.ResponseWriter, control *http.ResponseController, data []byte) error {
	if err := control.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	if _, err := w.Write(data); err != nil {
		return err
	}
	return control.Flush()
}
