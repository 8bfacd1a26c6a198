package serve

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/url"
	"strings"

	"github.com/osr/osr/engine/event"
)

// A seat is one side's place at a game.
type seat struct {
	*table
	role event.Visibility
}

func hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

func matches(token string, hashed []byte) bool {
	return subtle.ConstantTimeCompare(hash(token), hashed) == 1
}

func bearer(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	if strings.HasSuffix(r.Pattern, streamPath) {
		return r.URL.Query().Get("token") // a browser's EventSource cannot set a header
	}
	return ""
}

// seated makes a route that needs one of the game's tokens.
func (s *server) seated(handle func(http.ResponseWriter, *http.Request, seat) error) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		t, err := s.tables.acquire(r.Context(), r.PathValue("id"), s.store)
		if err != nil {
			return err
		}
		defer s.tables.release(t)
		role, err := roleOf(r, t)
		if err != nil {
			return err
		}
		body := &heldBody{ReadCloser: r.Body, server: s, table: t}
		defer func() { s.hold(t, -body.read) }()
		defer s.tables.trim(s.memory << 20)
		r = r.WithContext(r.Context()) // net/http looks at the original's body
		r.Body = body
		return problemFor(role, handle(w, r, seat{t, role}))
	}
}

// roleOf is the token's role, unless the referee asks to be treated as a player.
func roleOf(r *http.Request, t *table) (event.Visibility, error) {
	token, asked := bearer(r), event.Visibility(r.URL.Query().Get("as"))
	referee := matches(token, t.RefereeHash)
	switch {
	case !referee && !matches(token, t.PlayerHash):
		return "", fail(http.StatusUnauthorized, "bad_token", "send one of this game's tokens, as Authorization: Bearer TOKEN")
	case asked != "" && asked != event.Player && asked != event.Referee:
		return "", badRequest("as must be player or referee")
	case asked == event.Referee && !referee:
		return "", errRefereeOnly
	case referee && asked != event.Player:
		return event.Referee, nil
	}
	return event.Player, nil
}

var errRefereeOnly = fail(http.StatusForbidden, "referee_only", "this needs the referee's token")

// mayCreate checks the operator's key. Without one it checks the Host header, so
// that neither a proxy nor a web page whose name leads to loopback opens the server to all.
func (s *server) mayCreate(r *http.Request) error {
	switch {
	case s.key != "" && !matches(bearer(r), hash(s.key)):
		return fail(http.StatusUnauthorized, "bad_key", "send the server's key, as Authorization: Bearer KEY")
	case s.key == "" && !isLoopback((&url.URL{Host: r.Host}).Hostname()):
		return fail(http.StatusUnauthorized, "bad_key", "this server has no %s, so it answers this only at a loopback address", keyVariable)
	}
	return nil
}
