package serve

import (
	"net/http"
	"strings"
	"testing"
)

func TestAnErrandIsStoredAndStreamedCommandByCommand(t *testing.T) {
	h := start(t)
	_, player := h.create(`{"adventure":"starter/saltworks","seed":5}`)
	player.do(player.offer("enter_dungeon"))
	if listed := player.get("/errands").text; !strings.Contains(listed, `"id":"explore"`) {
		t.Fatalf("exploring is not listed: %s", listed)
	}
	next := player.follow("")
	const explore = `{"id":"explore","expected_version":1}`
	if a := h.call("POST", player.path+"/run", player.token, explore); !strings.Contains(a.text, `"version":4,"commands":3`) {
		t.Fatalf("a step, a door and a step should lead to the first room: %s", a.text)
	}
	for update := next(); !strings.HasPrefix(update, `{"version":4,`); update = next() {
		if update == "" {
			t.Fatal("the stream ended before the errand's last command")
		}
	}
	h.wantFailure(h.call("POST", player.path+"/run", player.token, explore), http.StatusConflict, "version_conflict")
	h.wantFailure(h.call("POST", player.path+"/run", player.token, `{"id":"explore"}`), http.StatusBadRequest, "invalid_request")
}
