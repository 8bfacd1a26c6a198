package host_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/osr/osr/engine/verbs/extension"
	"github.com/osr/osr/plugins/host"
	"github.com/osr/osr/plugins/plugintest"
)

// hostAHungPlugin is a host whose plugin prints its process id, and hangs.
func hostAHungPlugin() {
	path, _ := os.Executable()
	plugin, err := host.Start(path, host.Options{Args: []string{"as", "rogue"}, Log: os.Stdout})
	if err == nil {
		request := &extension.Request{Kind: extension.Command, Input: []byte(`{"how": "hangs"}`)}
		_, err = extension.Open(plugin).Handle(request, func(*extension.Call) json.RawMessage { return []byte("null") })
	}
	fmt.Println(err)
}

func wantGone(t *testing.T, pid string) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err != nil || strings.Contains(string(stat), ") Z ") {
			return
		}
	}
	t.Fatalf("the plugin's process %s is still running", pid)
}

func needLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this looks for processes in /proc")
	}
}

func TestNoPluginOutlivesAKilledHost(t *testing.T) {
	needLinux(t)
	sockets := t.TempDir()
	parent := exec.Command(self(t), "as", "host")
	parent.Env = append(os.Environ(), "OSR_PLUGIN_STUBBORN=1", "TMPDIR="+sockets)
	out, err := parent.StdoutPipe()
	if err == nil {
		err = parent.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	if err := parent.Process.Kill(); err != nil {
		t.Error(err)
	}
	_ = parent.Wait() // it was killed
	_, pid, found := strings.Cut(strings.TrimSpace(line), ": pid ")
	if !found {
		t.Fatalf("the host printed %q", line)
	}
	wantGone(t, pid)
	if litter, _ := os.ReadDir(sockets); len(litter) > 0 {
		t.Errorf("%v was left behind", litter)
	}
}

func TestStopEndsThePlugin(t *testing.T) {
	needLinux(t)
	plugin := start(t, "ledger", host.Options{})
	game := plugintest.NewGame(t, 1, plugin)
	pid := strings.Fields(game.Play(command("ledger/process", "")))[0]
	if _, err := os.Stat("/proc/" + pid); err != nil {
		t.Fatal(err)
	}
	plugin.Stop()
	wantGone(t, pid)
	wantUndone(t, game, command("ledger/process", ""), "it has been stopped")
}

func TestTheEnvironmentIsMinimal(t *testing.T) {
	t.Setenv("DIARY", "private")
	t.Setenv("OSR_PLUGIN_INK", "red")
	told := plugintest.NewGame(t, 1, start(t, "ledger", host.Options{})).Play(command("ledger/process", ""))
	if strings.Contains(told, "DIARY") || !strings.Contains(told, "OSR_PLUGIN_INK=red") {
		t.Errorf("the plugin has %s", told)
	}
}
