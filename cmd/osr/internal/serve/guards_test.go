package serve

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestTheDocumentListsEveryRouteAndCanRefuseAReply(t *testing.T) {
	h := start(t)
	var listed []string
	for path, methods := range h.contract.Paths {
		for method := range methods {
			listed = append(listed, strings.ToUpper(method)+" "+path)
		}
	}
	slices.Sort(listed)
	if served := slices.Sorted(maps.Keys(h.server.routes())); !slices.Equal(listed, served) {
		t.Errorf("listed %q\nserved %q", listed, served)
	}
	referee, _ := h.create(vault)
	update, view := referee.do(enter).text, referee.get("/view").text
	for _, broken := range [][2]string{
		{"Update", strings.Replace(update, `"story"`, `"tale"`, 1)},
		{"Update", strings.Replace(update, `"event_type":"`, `"event_type":"x`, 1)},
		{"ViewReply", strings.Replace(view, `"lit":false`, `"lit":0`, 1)},
	} {
		if h.contract.check(broken[0], []byte(broken[1])) == nil {
			t.Errorf("the document allows %s", broken[1])
		}
	}
}

func TestBadRequestsAreNamedAndChangeNothing(t *testing.T) {
	h := start(t, "--max-body=2000")
	referee, player := h.create(vault)
	stranger, _ := h.create(vault)
	commands := player.path + "/commands"
	for _, c := range []struct {
		method, path, token, body, header string
		status                            int
		want                              string
	}{
		{"GET", player.path + "/view", "", "", "", 401, "bad_token"},
		{"GET", player.path + "/view", stranger.token, "", "", 401, "bad_token"},
		{"GET", player.path + "/view?token=" + player.token, "", "", "", 401, "bad_token"},
		{"GET", player.path + "/view?as=king", player.token, "", "", 400, "player or referee"},
		{"GET", player.path + "/events?as=referee", player.token, "", "", 403, "referee_only"},
		{"GET", player.path + "/events", player.token, "", "Last-Event-ID: 1", 400, "from 0 to 0"},
		{"GET", player.path + "/events?after=x", player.token, "", "", 400, "from 0 to 0"},
		{"DELETE", player.path, player.token, "", "", 403, "referee_only"},
		{"GET", "/v1/games/none/view", player.token, "", "", 404, "no_such_game"},
		{"GET", "/nowhere", "", "", "", 404, "no_such_route"},
		{"GET", commands, player.token, "", "", 405, "takes POST"},
		{"POST", commands, player.token, `{"command":` + payOne + `}`, "", 200, "session.command.referee_only"},
		{"POST", commands, player.token, `{"command":` + undo + `}`, "", 200, "session.command.referee_only"},
		{"POST", commands, player.token, "", "", 400, "invalid_request"},
		{"POST", commands, player.token, "[]", "", 400, "invalid_request"},
		{"POST", commands, player.token, `{"command":`, "", 400, "invalid_request"},
		{"POST", commands, player.token, `{"command":null}`, "", 400, "command"},
		{"POST", commands, player.token, "\uFEFF{}\r\n", "", 400, "needs the key"},
		{"POST", commands, player.token, `{"command":` + enter + `}{}`, "", 400, "goes on after"},
		{"POST", commands, player.token, `{"expected_version":"1"}`, "", 400, "expected_version cannot be a JSON string"},
		{"POST", commands, player.token, enter, "", 400, "a key of its own"},
		{"POST", commands, player.token, `{"command":` + enter + `,"expect_version":9}`, "", 400, "expect_version"},
		{"POST", commands, player.token, `{"command":{"command_type":"fly"}}`, "", 400, "invalid_command"},
		{"POST", commands, player.token, `{"command":` + enter + `}`, "Idempotency-Key: " + strings.Repeat("k", 201), 400, "200 bytes"},
		{"POST", commands, player.token, strings.Repeat(" ", 2001), "", 413, "2000 bytes"},
		{"POST", commands, player.token, "{}", "Content-Type: text/plain", 415, "not_json"},
		{"POST", "/v1/games", "", "{}", "Host: games.example", 401, "bad_key"},
		{"POST", "/v1/games", "", `{"adventure":"testdata/marked/adventures/vault.toml"}`, "", 400, "invalid_request"},
		{"POST", "/v1/games", "", `{"party":"testdata/marked/parties/pair.toml"}`, "", 400, "invalid_request"},
		{"POST", "/v1/games", "", `{"pack":"house_rules"}`, "", 400, `unknown key \"pack\"`},
		{"POST", "/v1/games", "", `{"party":{"members":[{"name":"Al","class_id":"fihgter"}]}}`, "", 400, "invalid_request"},
		{"POST", "/v1/games", "", `{"seed":-1}`, "", 400, "seed"},
		{"POST", "/v1/games", "", `{"rules":["levitation=on"]}`, "", 400, "levitation"},
	} {
		var headers []string
		if c.header != "" {
			headers = append(headers, c.header)
		}
		if a := h.call(c.method, c.path, c.token, c.body, headers...); a.status != c.status || !strings.Contains(a.text, c.want) {
			t.Errorf("%s %s %.80s: got %d %s, want %d %s", c.method, c.path, c.body, a.status, a.text, c.status, c.want)
		}
	}
	if version := referee.get("/view").Version; version != 0 {
		t.Errorf("the game is at version %d", version)
	}
}

func TestAGameTakesItsPartyAndSeedFromTheRequest(t *testing.T) {
	const seed = "340282366920938463463374607431768211455"
	referee, _ := start(t).create(`{"seed":` + seed + `,"party":{"members":[{"name":"Wystan","class_id":"fighter","max_hp":8,
		"scores":{"str":9,"int":9,"wis":9,"dex":9,"con":9,"cha":9}}]}}`)
	if save := referee.get("/save").text; !strings.Contains(save, seed) || !strings.Contains(save, "Wystan") {
		t.Error(save)
	}
}

const testKey = "sixteen-letters!"

func TestAnyAddressButLoopbackNeedsAKey(t *testing.T) {
	for address, open := range map[string]bool{
		"127.0.0.1:0": false, "[::1]:0": false, "LocalHost:0": false,
		":0": true, "0.0.0.0:0": true, "[::]:0": true, "192.0.2.1:0": true, "localhost.example:0": true,
	} {
		set := settingsOf(t, "--listen", address) // checked, and never bound
		if err := set.check(); (err != nil) != open {
			t.Errorf("%s with no key: %v", address, err)
		}
		if set.key = testKey; set.check() != nil {
			t.Errorf("%s with a key: %v", address, set.check())
		}
	}
}

func TestCreatingNeedsTheKeyWhenThereIsOne(t *testing.T) {
	h := startWithKey(t, testKey)
	referee, _ := h.create(vault)
	for _, token := range []string{"", "wrong", referee.token} {
		h.wantFailure(h.call("POST", "/v1/games", token, vault), http.StatusUnauthorized, "bad_key")
	}
	h.wantFailure(h.call("GET", referee.path+"/view", testKey, ""), http.StatusUnauthorized, "bad_token")
}

func TestLargeHeadersAreRefused(t *testing.T) {
	reply := start(t).open("GET", "/health", "", "", "X-Padding: "+strings.Repeat("x", 2*maxHeader))
	defer func() { _ = reply.Body.Close() }()
	if reply.StatusCode != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("got %s", reply.Status)
	}
}

func TestGamesAreLimited(t *testing.T) {
	h := start(t, "--max-games=2")
	referee, _ := h.create(vault)
	h.create(vault)
	h.wantFailure(h.call("POST", "/v1/games", "", vault), http.StatusTooManyRequests, "too_many_games")
	h.call("DELETE", referee.path, referee.token, "")
	h.create(vault)
}

func TestStreamsAreLimited(t *testing.T) {
	h := start(t, "--max-streams=17")
	referee, player := h.create(vault)
	for range streamsPerSeat {
		player.follow("")
	}
	h.wantFailure(player.get("/events"), http.StatusTooManyRequests, "too_many_streams")
	referee.follow("")
	h.wantFailure(referee.get("/events"), http.StatusTooManyRequests, "too_many_streams")
	if h.stop(); h.server.open.count() != 0 {
		t.Error("closed streams are still counted")
	}
}

func TestEachAddressHasItsOwnRate(t *testing.T) {
	var c clients
	now := time.Now()
	for i, step := range []struct {
		remote   string
		after    time.Duration
		admitted bool
	}{
		{"192.0.2.1:1", 0, true}, {"192.0.2.1:2", 0, true}, {"192.0.2.1:3", 0, false},
		{"192.0.2.2:1", 0, true}, {"192.0.2.1:1", time.Second, true},
		{"[2001:db8::1]:1", 0, true}, {"[2001:db8::2]:1", 0, true}, {"[2001:db8::3]:1", 0, false}, {"[2001:db8:0:1::1]:1", 0, true},
	} {
		if err := c.admit(step.remote, 1, now.Add(step.after)); (err == nil) != step.admitted {
			t.Errorf("request %d: %v", i+1, err)
		}
	}
	if c.sweep(now.Add(time.Minute)); len(c.limiters) != 0 {
		t.Error("quiet clients are not forgotten")
	}

	h := start(t, "--rate=1")
	var last answer
	for i := 0; i < 100 && last.Error.Code == ""; i++ {
		last = h.call("GET", "/health", "", "")
	}
	h.wantFailure(last, http.StatusTooManyRequests, "too_many_requests")
}
