package serve

import (
	"bufio"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/osr/osr/cmd/osr/internal/serve/store"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

var fullLoad = flag.Bool("full-load", false, "run the load test with 1,000 games, 50 clients and 20 kills")

// A process is osr serve, which can be killed and started again on another port.
type process struct {
	database string
	client   *http.Client
	mu       sync.RWMutex // held while it is down, so that nobody dials a port that it has given up
	cmd      *exec.Cmd
	address  string
}

func (p *process) start(t *testing.T) {
	p.cmd = exec.CommandContext(t.Context(), must(os.Executable()), "serve", "--listen=127.0.0.1:0", "--rate=0", "--pack=testdata/marked", "--db", p.database)
	p.cmd.Env = append(os.Environ(), asOSR+"=1", keyVariable+"=")
	output := must(p.cmd.StdoutPipe())
	must(0, p.cmd.Start())
	p.address = strings.TrimSpace(strings.TrimPrefix(must(bufio.NewReader(output).ReadString('\n')), "http://"))
}

func (p *process) killAndRestart(t *testing.T) {
	p.mu.Lock()
	defer p.mu.Unlock()
	must(0, p.cmd.Process.Kill())
	_ = p.cmd.Wait() // it reports the kill
	p.start(t)
}

func (p *process) dial(ctx context.Context, network, _ string) (net.Conn, error) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	return new(net.Dialer).DialContext(ctx, network, p.address)
}

// call sends a request until it is answered.
func (p *process) call(method, path, token, key, body string) (data []byte, err error) {
	for range 100 {
		request := must(http.NewRequest(method, "http://127.0.0.1"+path, strings.NewReader(body)))
		request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + token}, "Idempotency-Key": {key}}
		var response *http.Response
		if response, err = p.client.Do(request); err == nil {
			data, err = io.ReadAll(response.Body)
			if response.Body.Close(); err == nil {
				return data, nil
			}
		}
	}
	return nil, err
}

// A script is a game played with no server: what to send, and what must come of it.
type script struct {
	creation          string
	commands, replies []string
	state             string
}

// writeScript enters the dungeon, and then picks among the players' legal actions.
func writeScript(s *server, seed, length int) script {
	sc := script{creation: fmt.Sprintf(`{"adventure":"marked/vault","party":"starter/novices","seed":%d}`, seed)}
	var asked creation
	must(0, decode([]byte(sc.creation), &asked))
	game, random := must(s.begin(&asked)), rand.New(rand.NewPCG(uint64(seed), 0))
	for cmd := must(game.Parse([]byte(enter))); len(sc.commands) < length; {
		if result := must(game.DoAs(event.Player, cmd)); result.Accepted {
			sc.commands = append(sc.commands, string(must(crawl.MarshalCommand(cmd))))
			sc.replies = append(sc.replies, string(must(json.Marshal(tell(game, event.Player, int64(len(sc.commands)), cmd, result)))))
		}
		actions := slices.DeleteFunc(must(game.Actions(event.Player)), func(a crawl.Action) bool { return len(a.Offers) == 0 || a.CommandType == "travel_to_town" })
		if len(actions) == 0 {
			break // the party is dead
		}
		offers := actions[random.IntN(len(actions))].Offers
		cmd = offers[random.IntN(len(offers))].Command
	}
	sc.state = string(must(game.SaveState()))
	return sc
}

type load struct {
	*testing.T
	process
	clients  int
	scripts  []script
	games    []created
	answered atomic.Int64
}

func (l *load) script(game int) *script { return &l.scripts[game%len(l.scripts)] }

// each shares the games among the clients, and visits every game once for each step.
func (l *load) each(from, to int, visit func(game, step int) error) {
	var clients sync.WaitGroup
	for client := range l.clients {
		clients.Go(func() {
			for step := from; step < to; step++ {
				for game := client; game < len(l.games); game += l.clients {
					if err := visit(game, step); err != nil {
						l.Errorf("game %d, step %d: %v", game, step, err)
						return
					}
				}
			}
		})
	}
	clients.Wait()
}

func (l *load) expect(want, method, path, token, key, body string) error {
	got, err := l.call(method, path, token, key, body)
	if err == nil && strings.TrimSpace(string(got)) != want {
		return fmt.Errorf("got %s\nwant %s", got, want)
	}
	return err
}

// play gives no expected version, so that only the key keeps a retry from applying twice.
func (l *load) play(game, step int) error {
	defer l.answered.Add(1)
	g, sc := l.games[game], l.script(game)
	return l.expect(sc.replies[step], "POST", "/v1/games/"+g.ID+"/commands", g.PlayerToken, fmt.Sprint(step), `{"command":`+sc.commands[step]+`}`)
}

// measure plays some steps, and logs how fast that went.
func (l *load) measure(label string, from, to int) {
	began, waits := time.Now(), make([]time.Duration, len(l.games)*(to-from))
	l.each(from, to, func(game, step int) error {
		sent := time.Now()
		err := l.play(game, step)
		waits[(step-from)*len(l.games)+game] = time.Since(sent)
		return err
	})
	slices.Sort(waits)
	l.Logf("%s: %d commands, %.0f a second, median %v, p99 %v", label, len(waits), float64(len(waits))/time.Since(began).Seconds(), waits[len(waits)/2], waits[len(waits)*99/100])
}

func TestNoAnsweredCommandIsLostOrAppliedTwiceWhenTheServerIsKilled(t *testing.T) {
	games, clients, kills, steps, seeds := 24, 8, 3, 16, 4
	if *fullLoad {
		games, clients, kills, steps, seeds = 1000, 50, 20, 40, 25
	}
	l := &load{T: t, clients: clients, games: make([]created, games)}
	l.database = filepath.Join(t.TempDir(), "games.db")
	l.client = &http.Client{Transport: &http.Transport{DialContext: l.dial, MaxIdleConnsPerHost: clients}}
	model := start(t).server
	for seed := 0; len(l.scripts) < seeds; seed++ {
		if sc := writeScript(model, seed, steps); len(sc.commands) == steps {
			l.scripts = append(l.scripts, sc)
		} else if seed > 10*seeds {
			t.Fatal("too few games last long enough")
		}
	}
	l.start(t)
	l.each(0, 1, func(game, _ int) error {
		return json.Unmarshal(must(l.call("POST", "/v1/games", "", "", l.script(game).creation)), &l.games[game])
	})
	l.measure("undisturbed", 0, steps/2)
	if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", l.cmd.Process.Pid)); err == nil {
		t.Logf("peak resident memory: %s", regexp.MustCompile(`VmHWM:\s*(.*)`).FindSubmatch(status)[1])
	}

	var player sync.WaitGroup
	half := l.answered.Load()
	player.Go(func() { l.measure("with kills", steps/2, steps) })
	for kill := range int64(kills) {
		for l.answered.Load() < half+half*(kill+1)/int64(kills+2) && !t.Failed() {
			time.Sleep(time.Millisecond)
		}
		l.killAndRestart(t)
	}
	player.Wait()

	l.each(0, 1, func(game, _ int) error {
		return l.expect(l.script(game).state, "GET", "/v1/games/"+l.games[game].ID+"/save", l.games[game].RefereeToken, "", "")
	})
	l.client.CloseIdleConnections()
	must(0, l.cmd.Process.Signal(syscall.SIGTERM))
	if err := l.cmd.Wait(); err != nil {
		t.Errorf("the server did not stop cleanly: %v", err)
	}
	l.checkLogs()
	t.Logf("database: %d KiB", must(os.Stat(l.database)).Size()>>10)
}

func (l *load) checkLogs() {
	db := must(store.Open(l.Context(), l.database))
	defer db.Close()
	for game, g := range l.games {
		var logged []string
		for _, stored := range must(db.Updates(l.Context(), g.ID, event.Referee, 0, 1<<30)) {
			var entry struct{ Command json.RawMessage }
			must(0, json.Unmarshal(stored.Data, &entry))
			logged = append(logged, string(entry.Command))
		}
		if want := l.script(game).commands; !slices.Equal(logged, want) {
			l.Errorf("game %d logged %q, want %q", game, logged, want)
		}
	}
}
