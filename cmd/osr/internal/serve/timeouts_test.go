package serve

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// pipes is a listener whose connections are in memory, and hold nothing that is not read.
type pipes struct {
	conns   chan net.Conn
	closing sync.Once
}

func (p *pipes) Accept() (net.Conn, error) {
	if conn, open := <-p.conns; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p *pipes) Close() error {
	p.closing.Do(func() { close(p.conns) })
	return nil
}

func (p *pipes) Addr() net.Addr { return &net.UnixAddr{Name: "memory"} }

// A watchedConn tells when the server hangs up.
type watchedConn struct {
	net.Conn
	closed context.CancelFunc
}

func (c watchedConn) Close() error {
	c.closed()
	return c.Conn.Close()
}

// send opens a connection, writes to it, and returns it with a channel that closes when the server hangs up.
func (p *pipes) send(text string) (net.Conn, <-chan struct{}) {
	client, server := net.Pipe()
	open, closed := context.WithCancel(context.Background())
	p.conns <- watchedConn{server, closed}
	must(io.WriteString(client, text))
	return client, open.Done()
}

// The clock here is synctest's, so the real limits are met exactly, and at once.
func TestAStalledClientIsCutOff(t *testing.T) {
	const (
		host   = " HTTP/1.1\r\nHost: localhost\r\n"
		health = "GET /health" + host
		create = "POST /v1/games" + host + "Content-Type: application/json\r\nConnection: close\r\nContent-Length: 37\r\n\r\n"
	)
	for name, c := range map[string]struct {
		request string
		reads   bool
		limit   time.Duration
		reply   string
	}{
		"in its headers":   {health, true, 5 * time.Second, ""},
		"in its body":      {create + "{", true, 15 * time.Second, "the body did not arrive whole"},
		"before the reply": {health + "\r\n", false, 30 * time.Second, ""},
		"on a stream":      {"GET /v1/games/ID/events" + host + "Authorization: Bearer TOKEN\r\n\r\n", false, 30 * time.Second, ""},
		"between requests": {health + "\r\n", true, 2 * time.Minute, "200 OK"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := must(newServer(settingsOf(t, "--pack=testdata/marked", "--db", filepath.Join(t.TempDir(), "games.db")), io.Discard))
				listener, done := &pipes{conns: make(chan net.Conn)}, make(chan error)
				go func() { done <- s.serve(t.Context(), listener) }()
				t.Cleanup(func() { must(0, <-done); must(0, s.store.Close()) })

				creator, _ := listener.send(create + vault)
				var game created
				must(0, json.NewDecoder(must(http.ReadResponse(bufio.NewReader(creator), nil)).Body).Decode(&game))
				must(0, creator.Close())

				began, reply := time.Now(), []byte(nil)
				client, hungUp := listener.send(strings.NewReplacer("ID", game.ID, "TOKEN", game.PlayerToken).Replace(c.request))
				must(0, client.SetReadDeadline(began.Add(time.Hour)))
				if c.reads {
					reply = must(io.ReadAll(client))
				}
				select {
				case <-hungUp:
				case <-time.After(time.Hour):
				}
				if waited := time.Since(began); waited.Truncate(time.Second) != c.limit || !strings.Contains(string(reply), c.reply) {
					t.Errorf("got %q after %v, want %q after %v", reply, waited, c.reply, c.limit)
				}
			})
		})
	}
}
