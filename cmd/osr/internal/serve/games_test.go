package serve

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/osr/osr/engine/session"
)

func TestPacksAndPluginsBringTheirOwnCommandsAndQuestions(t *testing.T) {
	t.Setenv("OSR_HOME", t.TempDir())
	plugin := filepath.Join(t.TempDir(), "dowsing")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", plugin, "../../../../plugins/examples/dowsing").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	h := start(t, "--pack=house_rules", "--rule=carousing=on", "--plugin", plugin)
	referee, player := h.create(`{"adventure":"marked/vault","seed":"1","rules":["splintered_shields=on"]}`)
	wantStory := func(a answer, want string) {
		t.Helper()
		if !strings.Contains(strings.Join(a.Story, "\n"), want) {
			t.Errorf("the story %q lacks %q", a.Story, want)
		}
	}
	referee.do(strings.Replace(payOne, `"gp":1`, `"gp":100`, 1))
	wantStory(player.do(player.offer("carouse")), "Maud drinks away 100 gp")
	player.do(enter)
	wantStory(player.do(player.offer("dowse")), "dowses for")

	a := referee.do(`{"command_type":"spawn_monsters","template_id":"ogre","count_fixed":4,"distance_feet":5}`)
	for round := 0; a.Question == nil && round < 20; round++ {
		command := player.offer("resolve_battle_round")
		if command == "" {
			command = player.offer("engage_battle")
		}
		a = player.do(command)
	}
	if a.Question == nil || !strings.Contains(a.Question.Prompt, "Lose your shield") {
		t.Fatalf("no question was asked: %s", a.text)
	}
	h.server.tables.sweep(time.Now().Add(time.Hour))
	if view := player.get("/view"); !strings.Contains(view.text, "Lose your shield") {
		t.Errorf("the question did not survive leaving memory: %s", view.text)
	}
	wantStory(player.do(player.offer("answer")), "loses a shield")
}

func TestNoSecretReachesAPlayer(t *testing.T) {
	h := start(t)
	referee, player := h.create(vault)
	var seen []string
	look := func(answers ...answer) {
		for _, route := range []string{"/view", "/actions", "/save", "/view?as=referee", "/actions?as=referee"} {
			answers = append(answers, player.get(route))
		}
		for _, a := range append(answers, referee.get("/view?as=player")) {
			seen = append(seen, a.text)
		}
	}
	const flag = `{"command_type":"set_flag","key":"MARKER key","value":"MARKER value"}`
	stream, refereeStream := player.follow(""), referee.follow("")
	referee.do(flag, "Idempotency-Key: shared")
	look(player.try(flag, "Idempotency-Key: shared"), player.call("POST", player.path+"/preview", player.token, `{"command":`+flag+`}`))

	blunder := player.offer("blunder")
	h.wantFailure(player.try(blunder), http.StatusInternalServerError, "script_failed")
	look(player.try(blunder))

	asked := player.do(player.offer("petition"))
	if asked.WaitingFor != "referee" || player.try(`{"command_type":"answer","choice":"yes"}`).Accepted {
		t.Errorf("the referee's question is not left to the referee: %s", asked.text)
	}
	look(asked, player.try(enter), player.try(`{"command_type":"answer","choice":"what"}`))
	refereeSees := []string{referee.get("/view").text, refereeStream(), refereeStream()}
	referee.do(referee.offer("answer"))
	refereeSees = append(refereeSees, referee.try(blunder).text)

	look(player.do(enter))
	const east = `{"command_type":"move_party","direction":"east"}`
	look(player.do(east), player.do(east), player.try(east), player.try(`{"command_type":"open_door","direction":"east"}`))
	for range player.get("/view").Version {
		seen = append(seen, stream())
	}
	for _, text := range append(seen, h.call("GET", "/openapi.json", "", "").text, h.call("GET", "/v1/content", "", "").text) {
		if text == "" || strings.Contains(text, "MARKER") || strings.Contains(text, `"visibility":"referee"`) {
			t.Errorf("a player was sent %q", text)
		}
	}
	for _, text := range refereeSees {
		if !strings.Contains(text, "MARKER") {
			t.Errorf("the referee was not told the secret in %s", text)
		}
	}
	if h.stop(); strings.Contains(h.logged.String(), player.token) || !strings.Contains(h.logged.String(), "MARKER in a script") {
		t.Errorf("the log must have the script's failure and no token:\n%s", h.logged)
	}
}

func TestAnAbsentRefereeIsNotWaitedFor(t *testing.T) {
	_, player := start(t).create(`{"adventure":"marked/vault","referee_absent":true}`)
	if a := player.do(player.offer("petition")); a.WaitingFor != "" || strings.Contains(a.text, "MARKER") {
		t.Error(a.text)
	}
}

func TestARetryGetsTheFirstReplyEvenAfterARestart(t *testing.T) {
	h := start(t)
	referee, _ := h.create(vault)
	const body = `{"expected_version":0,"command":` + payOne + `}`
	first := h.call("POST", referee.path+"/commands", referee.token, body, "Idempotency-Key: a")
	referee.do(payOne)
	before := referee.get("/view")
	h.stop()

	referee.host = start(t, "--db", h.server.database)
	if again := referee.call("POST", referee.path+"/commands", referee.token, body, "Idempotency-Key: a"); !first.Accepted || again.text != first.text {
		t.Errorf("first %s\nthen %s", first.text, again.text)
	}
	h.wantFailure(referee.try(enter, "Idempotency-Key: a"), http.StatusUnprocessableEntity, "key_reused")
	if after := referee.get("/view"); after.text != before.text {
		t.Errorf("the view was %s\nand is %s", before.text, after.text)
	}
}

func TestOneOfARaceWins(t *testing.T) {
	h := start(t)
	referee, _ := h.create(vault)
	answers := make([]answer, 8)
	var racers sync.WaitGroup
	for i := range answers {
		racers.Go(func() {
			answers[i] = h.call("POST", referee.path+"/commands", referee.token, `{"expected_version":0,"command":`+payOne+`}`)
		})
	}
	racers.Wait()
	losers := slices.DeleteFunc(answers, func(a answer) bool { return a.Accepted })
	for _, a := range losers {
		if h.wantFailure(a, http.StatusConflict, "version_conflict"); a.Error.Version == nil || *a.Error.Version != 1 {
			t.Errorf("the conflict does not give version 1: %s", a.text)
		}
	}
	if len(losers) != 7 {
		t.Errorf("%d of 8 lost", len(losers))
	}
}

func TestAStreamResumesAndFollows(t *testing.T) {
	h := start(t)
	referee, player := h.create(vault)
	var sent []string
	for range 5 {
		sent = append(sent, referee.do(payOne).text)
	}
	next := referee.follow("?after=0", "Last-Event-ID: 2")
	for _, want := range sent[2:] {
		if got := next(); got != want {
			t.Fatalf("got %s\nwant %s", got, want)
		}
	}
	browser := side{h, player.path, ""}.follow(fmt.Sprintf("?after=%d&token=%s", len(sent), player.token))
	if h.server.tables.sweep(time.Now().Add(time.Hour)); h.server.tables.loaded() != 0 {
		t.Error("a stream keeps an idle game in memory")
	}
	if want, got := player.do(enter).text, browser(); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if referee.do(undo); !strings.Contains(browser(), `"undone":true`) {
		t.Error("the players were not told of the undo")
	}
	if a := h.call("DELETE", referee.path, referee.token, ""); a.status != http.StatusNoContent || browser() != "" {
		t.Errorf("deleting gives %d, and must end the stream", a.status)
	}
	h.wantFailure(player.get("/view"), http.StatusNotFound, "no_such_game")
}

func TestStoppingEndsStreamsAndLeavesTheDatabaseInOneFile(t *testing.T) {
	h := start(t)
	referee, _ := h.create(vault)
	next := referee.follow("")
	if h.stop(); next() != "" || strings.Contains(h.logged.String(), "cutting off") {
		t.Error("the stream was not ended cleanly")
	}
	if files := must(filepath.Glob(h.server.database + "*")); len(files) != 2 || !strings.HasSuffix(files[1], "-lock") {
		t.Errorf("the database is %v", files)
	}
}

func TestIdleGamesLeaveMemory(t *testing.T) {
	h := start(t)
	referee, _ := h.create(vault)
	referee.do(enter)
	before := referee.get("/view")
	for _, step := range []struct {
		cutoff time.Duration
		want   int
	}{{-time.Hour, 1}, {time.Hour, 0}} {
		h.server.tables.sweep(time.Now().Add(step.cutoff))
		if health := h.call("GET", "/health", "", ""); !strings.Contains(health.text, fmt.Sprintf(`"games_in_memory":%d`, step.want)) {
			t.Errorf("%s, want %d", health.text, step.want)
		}
	}
	if after := referee.get("/view"); after.text != before.text {
		t.Errorf("the view was %s\nand is %s", before.text, after.text)
	}
}

func TestTheStoredStateDoesNotGrowWithTheLog(t *testing.T) {
	h := start(t)
	referee, _ := h.create(vault)
	referee.do(payOne)
	short := referee.get("/save").text
	for range 100 {
		referee.do(payOne)
	}
	long := referee.get("/save").text
	if len(long) > len(short)+20 {
		t.Errorf("it has grown from %d bytes to %d", len(short), len(long))
	}
	if game, _, err := session.Load(h.server.catalog, []byte(long)); err != nil || game.Commands() != 101 {
		t.Errorf("the save does not load at command 101: %v", err)
	}
}

func TestAGameWhosePackIsMissingIsKept(t *testing.T) {
	h := start(t, "--pack=house_rules")
	referee, _ := h.create(vault)
	h.stop()
	referee.host = start(t, "--db", h.server.database)
	h.wantFailure(referee.get("/view"), http.StatusServiceUnavailable, "game_unavailable")
	if save := referee.get("/save"); !strings.Contains(save.text, "house_rules") {
		t.Error(save.text)
	}
}

func TestTheManualsRequestsWork(t *testing.T) {
	page := string(must(os.ReadFile("../../../../docs/server.md")))
	h := start(t, strings.Fields(regexp.MustCompile(`(?m)^osr serve (.*)`).FindStringSubmatch(page)[1])...)
	var made created
	examples := regexp.MustCompile(`(?m)^curl .*\$OSR(/\S*)(?: .*-d '(.*)')?`).FindAllStringSubmatch(page, -1)
	for _, example := range examples {
		method, path, body := "GET", strings.ReplaceAll(example[1], "$GAME", made.ID), example[2]
		if body != "" {
			method = "POST"
		}
		if strings.HasSuffix(path, "/events") {
			if (side{h, "/v1/games/" + made.ID, made.PlayerToken}).follow("")() == "" {
				t.Error("the stream is empty")
			}
		} else if a := h.call(method, path, made.PlayerToken, body); a.status == http.StatusCreated {
			made = a.created
		} else if a.status != http.StatusOK || method == "POST" && !a.Accepted {
			t.Errorf("%s: %s", example[0], a.text)
		}
	}
	if len(examples) < 5 {
		t.Errorf("only %d examples were found", len(examples))
	}
}
