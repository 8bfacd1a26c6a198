package promises_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A client calls one game, or the server itself, with one token.
type client struct {
	t          *testing.T
	url, token string
}

// serve starts a server on a copy of a database, or with none on a new one.
func serve(t *testing.T, pack, database string) client {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.db")
	if database != "" {
		must(0, os.WriteFile(path, must(os.ReadFile(database)), 0o600))
	}
	server := exec.CommandContext(t.Context(), osr(), "serve", "--listen", "127.0.0.1:0", "--db", path, "--pack", "testdata/"+pack,
		"--rate", "0", "--idle", "1m", "--max-body", "65536", "--max-games", "10", "--max-streams", "10")
	server.Env, server.Stderr = append(os.Environ(), "OSR_KEY="), t.Output()
	printed := bufio.NewReader(must(server.StdoutPipe()))
	must(0, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the context has killed it
	url, err := printed.ReadString('\n')
	if err != nil {
		t.Fatal("the server did not start: ", err)
	}
	return client{t: t, url: strings.TrimSpace(url)}
}

func (c client) game(id, token any) client {
	return client{c.t, c.url + "/v1/games/" + id.(string), token.(string)}
}

func (c client) send(route, body string, headers ...string) *http.Response {
	method, path, _ := strings.Cut(route, " ")
	request := must(http.NewRequestWithContext(c.t.Context(), method, c.url+path, strings.NewReader(body)))
	for _, header := range append(headers, "Content-Type: application/json", "Authorization: Bearer "+c.token) {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	return must(http.DefaultClient.Do(request))
}

// want checks a reply's status, and that it has some keys. See wantKeys.
func (c client) want(status int, route, body, keys string, headers ...string) map[string]any {
	c.t.Helper()
	response := c.send(route, body, headers...)
	defer response.Body.Close()
	text := must(io.ReadAll(response.Body))
	if response.StatusCode != status {
		c.t.Fatalf("%s: status %d: %s", route, response.StatusCode, text)
	}
	if keys == "" {
		return nil
	}
	reply := decode(text)
	wantKeys(c.t, route, reply, keys)
	return reply
}

// update returns the first update on the stream.
func (c client) update(headers ...string) map[string]any {
	c.t.Helper()
	response := c.send("GET /events", "", headers...)
	defer response.Body.Close()
	for stream := bufio.NewReader(response.Body); ; {
		if data, ok := strings.CutPrefix(must(stream.ReadString('\n')), "data: "); ok {
			return decode([]byte(data))
		}
	}
}

// wantKeys checks paths such as view.party.name, where a list stands for its
// first item. A path may end in =VALUE.
func wantKeys(t *testing.T, what string, reply map[string]any, keys string) {
	t.Helper()
	for key := range strings.FieldsSeq(keys) {
		path, want, exact := strings.Cut(key, "=")
		at, found := any(reply), false
		for step := range strings.SplitSeq(path, ".") {
			if list, _ := at.([]any); len(list) > 0 {
				at = list[0]
			}
			object, _ := at.(map[string]any)
			at, found = object[step]
		}
		if !found || exact && fmt.Sprint(at) != want {
			t.Errorf("%s: want %s, got %v", what, key, at)
		}
	}
}

func TestRoutes(t *testing.T) {
	t.Parallel()
	server := serve(t, "heirloom", "")
	server.want(200, "GET /health", "", "status games_in_memory streams")
	server.want(200, "GET /openapi.json", "", "openapi paths components")
	server.want(200, "GET /v1/content", "", "adventures.id adventures.name adventures.description parties.id parties.name parties.description")
	made := server.want(201, "POST /v1/games", `{"adventure":"heirloom/clock","party":"heirloom/guild","seed":"1","rules":["second_thoughts=on"],"referee_absent":true}`,
		"id referee_token player_token version=0")
	referee, player := server.game(made["id"], made["referee_token"]), server.game(made["id"], made["player_token"])

	const enter = `{"command":{"command_type":"enter_dungeon","dungeon_id":"clock"},"expected_version":0}`
	const update = "version=1 accepted=true rejections story events.event_type=location_entered events.code events.visibility"
	player.want(200, "GET /actions", "", "version actions.command_type actions.choices actions.offers.label actions.offers.command.command_type")
	player.want(200, "POST /preview", `{"command":{"command_type":"move_party","direction":"east"}}`, "accepted=false rejections.code=session.command.wrong_mode rejections.params")
	player.want(200, "POST /commands", enter, update, "Idempotency-Key: one")
	player.want(200, "POST /commands", enter, update, "Idempotency-Key: one")
	wantKeys(t, "the stream", referee.update(), update+" command.command_type")
	player.want(200, "GET /view", "", `version=1 view.adventure_name view.town_name view.mode=exploring view.clock_rounds view.location view.here view.lit
		view.party.id view.party.name=Ada view.party.inventory.purse.gp=200 view.explored view.journal view.quests view.encounter view.question`)
	referee.want(200, "GET /view", "", "view.rules view.world view.crawl")
	referee.want(200, "GET /save", "", "kind=osr-save format_version packs state")
	referee.want(200, "POST /commands", `{"command":{"command_type":"undo"}}`, "version=2")
	wantKeys(t, "the stream", player.update("Last-Event-ID: 1"), "version=2 undone=true")

	player.want(409, "POST /commands", enter, "error.code=version_conflict error.message")
	player.want(422, "POST /commands", `{"command":{"command_type":"wait"}}`, "error.code=key_reused", "Idempotency-Key: one")
	player.want(400, "POST /commands", `{"command":{"command_type":"dance"}}`, "error.code=invalid_command")
	player.want(403, "GET /save", "", "error.code=referee_only")
	server.game(made["id"], "wrong").want(401, "GET /view", "", "error.code=bad_token")
	server.want(404, "GET /v0", "", "error.code=no_such_route")
	server.want(405, "POST /health", "{}", "error.code=wrong_method")
	referee.want(204, "DELETE ", "", "")
	referee.want(404, "GET /view", "", "error.code=no_such_game")
}

func TestASmallDatabasePlaysOn(t *testing.T) {
	t.Parallel()
	player := serve(t, "marked", "testdata/version1.db").game("fixture", "player-fixture")
	retry := player.want(200, "POST /commands", `{"command":{"command_type":"enter_dungeon","dungeon_id":"vault"}}`, "version=1", "Idempotency-Key: first")
	for _, loss := range lost("the first update", player.update(), retry) {
		t.Error(loss)
	}
	player.want(200, "POST /commands", `{"command":{"command_type":"move_party","direction":"east"}}`, "version=2")
}

// The database holds the game of richSave, and the nine updates that led to it.
func TestARichDatabaseOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	server, access := serve(t, "heirloom", "testdata/rich_version1.db"), decode(must(os.ReadFile("testdata/rich_version1.json")))
	referee, player := server.game(access["id"], access["referee_token"]), server.game(access["id"], access["player_token"])
	wantKeys(t, "the stream", player.update("Last-Event-ID: 8"), "version=9 waiting_for=player question.prompt")
	referee.want(200, "POST /commands", `{"command":{"command_type":"engage_battle"}}`, "version=6", "Idempotency-Key: k6")

	view := player.want(200, "GET /view", "", "version=9 view.mode=battle view.away.name=Cass view.allies")["view"].(map[string]any)
	for _, loss := range lost("state", decode(richSave(false))["state"], referee.want(200, "GET /save", "", "state")["state"]) {
		t.Error(loss)
	}
	next := `{"command_type":"answer","choice":"no"}`
	if view["question"] == nil { // it is withdrawn once the SRD has changed
		next = `{"command_type":"resolve_battle_round","declarations":[{"character_id":"character-0001","action":"hold"},{"character_id":"character-0002","action":"hold"}]}`
	}
	player.want(200, "POST /commands", `{"command":`+next+`,"expected_version":9}`, "version=10 accepted=true events.code")
}
