package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/osr/osr/engine/session"
)

const aGift = `{"command_type":"grant_coins","character_id":"character-0001","coins":{"gp":1}}` + "\n"

// A runner is osr run, left waiting for more input.
type runner struct {
	*exec.Cmd
	in      io.Writer
	replies *bufio.Scanner
}

func startRun(t *testing.T, args ...string) runner {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "osr", append([]string{"run"}, args...)...)
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	return runner{cmd, in, bufio.NewScanner(out)}
}

func (r runner) give(t *testing.T, times int) {
	t.Helper()
	go func() { _, _ = io.WriteString(r.in, strings.Repeat(aGift, times)) }()
	for range times {
		if !r.replies.Scan() || !strings.HasPrefix(r.replies.Text(), `{"accepted":true`) {
			t.Fatalf("the reply is %q", r.replies.Text())
		}
	}
}

func gifts(t *testing.T, save string) int {
	t.Helper()
	return strings.Count(osr(t, "", "replay", "--referee", save), "1 gp")
}

func TestAnAnsweredCommandOutlivesAKill(t *testing.T) {
	t.Parallel()
	save, total := filepath.Join(t.TempDir(), "game.json"), 0
	osr(t, "", "run", "--save", save)
	for _, batch := range []int{2, 4000, 1} { // a long game is added to, and not written whole
		r := startRun(t, "--load", save, "--save", save)
		r.give(t, batch)
		r.give(t, 1)
		_, _ = r.Process.Kill(), r.Wait()
		if total += batch + 1; gifts(t, save) != total {
			t.Fatalf("%d of %d commands are kept", gifts(t, save), total)
		}
	}
	osr(t, aGift, "run", "--load", save, "--save", save)
	data, _ := os.ReadFile(save)
	if left, _ := os.ReadDir(filepath.Dir(save)); !json.Valid(data) || len(left) != 1 {
		t.Errorf("after a clean exit the save is not one document, or the folder holds %v", left)
	}
}

func TestOneProcessAtATimePlaysASave(t *testing.T) {
	t.Parallel()
	save := filepath.Join(t.TempDir(), "game.json")
	startRun(t, "--save", save).give(t, 1)
	for _, command := range []string{"run", "play", "mcp"} {
		if _, complaint, status := try(t, "", command, "--load", save, "--save", save, "--force"); status != 1 || !strings.Contains(complaint, "another osr is playing") {
			t.Errorf("a second osr %s gives %d: %s", command, status, complaint)
		}
	}
	osr(t, `{"query":"view"}`, "run", "--load", save)
}

func TestNoCommandReplacesAnotherGameUnforced(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	a, b, notes := filepath.Join(dir, "a.json"), filepath.Join(dir, "b.json"), write(t, dir, "notes.txt", "my notes")
	osr(t, "", "run", "--seed", "1", "--save", a)
	osr(t, aGift, "run", "--seed", "2", "--save", b)
	for _, args := range [][]string{
		{"run", "--save", b}, {"play", "--save", b}, {"run", "--save", notes}, {"mcp", "--save", notes},
		{"run", "--load", a, "--save", b}, {"play", "--load", a, "--save", b}, {"mcp", "--load", a, "--save", b},
	} {
		if _, complaint, status := try(t, "", args...); status != 1 || !strings.Contains(complaint, "--force") {
			t.Errorf("osr %s gives %d: %s", args, status, complaint)
		}
	}
	if text, _ := os.ReadFile(notes); gifts(t, b) != 1 || string(text) != "my notes" {
		t.Error("a file has been changed")
	}
	if osr(t, "", "run", "--load", a, "--save", b, "--force"); gifts(t, b) != 0 {
		t.Error("--force does not replace the game")
	}
}

func TestASaveThatCannotBeWrittenIsRefusedBeforePlay(t *testing.T) {
	t.Parallel()
	paths := []string{filepath.Join(t.TempDir(), "nowhere", "game.json"), t.TempDir()}
	if link := filepath.Join(t.TempDir(), "link.json"); os.Symlink(paths[0], link) == nil { // Windows may not allow one
		paths = append(paths, link)
	}
	for _, command := range []string{"run", "play", "mcp"} {
		for _, path := range paths {
			if said, complaint, status := try(t, aGift, command, "--save", path); status != 1 || said != "" || !strings.Contains(complaint, path) {
				t.Errorf("osr %s --save %s gives %d: %s%s", command, path, status, said, complaint)
			}
		}
	}
}

func TestAGameResumesWithNoFlags(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "club")
	pack, save := filepath.Dir(write(t, dir, "packs/bog/pack.toml", `name = "bog"`)), filepath.Join(dir, "game.json")
	osr(t, aGift, "run", "--pack", pack, "--pack", "fenland", "--save", save)
	moved := dir + " moved"
	if err := os.Rename(dir, moved); err != nil {
		t.Fatal(err)
	}
	save = filepath.Join(moved, "game.json")
	if _, complaint, status := try(t, aGift, "run", "--load", save, "--save", save); status != 0 || complaint != "" || gifts(t, save) != 2 {
		t.Fatalf("in another folder it gives %d: %s", status, complaint)
	}
	if err := os.RemoveAll(filepath.Join(moved, "packs")); err != nil {
		t.Fatal(err)
	}
	for without, want := range map[string]string{"fenland": "--without bog", "bgo": "--without bog"} {
		if _, complaint, status := try(t, "", "run", "--load", save, "--without", without); status != 1 || !strings.Contains(complaint, want) {
			t.Errorf("with the pack gone it gives %d: %s", status, complaint)
		}
	}
	if _, complaint, _ := try(t, "", "run", "--load", save, "--without", "bog", "--without", "fenlnd"); !strings.Contains(complaint, `did you mean "fenland"`) {
		t.Errorf("a slip in a name gives %s", complaint)
	}
	osr(t, aGift, "run", "--load", save, "--save", save, "--without", "bog", "--without", "fenland")
	data, _ := os.ReadFile(save)
	if header, err := session.Inspect(data); err != nil || len(header.Packs) != 2 || gifts(t, save) != 1 {
		t.Errorf("the save needs %v: %v", header.Packs, err)
	}
}

func TestAGameNeedsItsPluginToGoOn(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("OSR_HOME", dir)
	program, save := filepath.Join(dir, "dowsing"), filepath.Join(dir, "game.json")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "../../plugins/examples/dowsing").CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	const dowse = `{"command_type":"dowsing/dowse","character_id":"character-0001"}` + "\n"
	osr(t, dowse+aGift, "run", "--plugin", program, "--save", save)
	said, complaint, _ := try(t, aGift+`{"query":"view"}`, "run", "--load", save, "--save", save)
	if !strings.Contains(said, "session.plugin.not_running") || !strings.Contains(said, `"mode":"town"`) || !strings.Contains(complaint, "--plugin "+program) || gifts(t, save) != 1 {
		t.Errorf("with no plugin it says %s%s", said, complaint)
	}
	if said := osr(t, aGift, "run", "--load", save, "--without", "dowsing"); !strings.HasPrefix(said, `{"accepted":true`) {
		t.Errorf("--without gives %s", said)
	}
	osr(t, "", "plugin", "install", program)
	if said := osr(t, dowse, "run", "--load", save); !strings.HasPrefix(said, `{"accepted":true`) {
		t.Errorf("once it is installed: %s", said)
	}
}

func TestAPartyFindsTheBuiltInPackThatItNeeds(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	adventure := write(t, dir, "pit.json", `{"kind":"adventure","schema_version":4,"payload":{"name":"Pit","town":{"name":"Town"},
		"dungeons":[{"id":"pit","levels":[{"number":1,"width":1,"height":1,"entrance":[0,0]}]}]}}`)
	party := func(name, item string) string {
		return write(t, dir, name, `{"members":[{"name":"Hild","class_id":"fighter","max_hp":8,"carried":["`+item+`"],
			"scores":{"str":9,"int":9,"wis":9,"dex":9,"con":9,"cha":9}}]}`)
	}
	osr(t, "", "run", "--adventure", adventure, "--party", "level_3")
	osr(t, "", "run", "--adventure", adventure, "--party", party("keyed.json", "starter/winch_key"))
	if _, complaint, _ := try(t, "", "run", "--adventure", adventure, "--party", party("far.json", "moor/lamp_of_peat")); !strings.Contains(complaint, "load the pack moor") {
		t.Errorf("an item of another pack gives %s", complaint)
	}
}
