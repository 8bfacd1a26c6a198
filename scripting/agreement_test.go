package scripting_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/scripting"
)

var (
	programs  = flag.Int("programs", 250, "how many generated programs to compare with lua5.1")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first of them")
)

// A printer is a host with no game.
type printer struct {
	scripting.Host
	strings.Builder
}

func (p *printer) Print(text string) { p.WriteString(text + "\n") }
func (*printer) Spent() int          { return 0 }

// inSandbox runs a program as the body of a test, and returns what it printed.
func inSandbox(program string) (printed string, err error) {
	file, err := tree.NewFile("p.lua", "p", []byte(`osr.test("", function(...) `+program+"\nend)"))
	if err != nil {
		return "", err
	}
	tests, err := scripting.New(nil).Tests(file)
	if err != nil {
		return "", err
	}
	var host printer
	err = tests[0].Run(&host, nil, new(tree.Place))
	return host.String(), err
}

// driver runs each program on its input, with the sandbox's print.
const driver = `
function print(...)
  for i = 1, select("#", ...) do io.write(i > 1 and " " or "", tostring((select(i, ...)))) end
  io.write("\n")
end
for length in io.lines() do
  local program = loadstring(io.read(tonumber(length)))
  io.write(not program and "INVALID\n" or pcall(program) and "" or "FAILED\n", "END OF PROGRAM\n")
end`

// inStandardLua returns what each program prints, with a last line if it fails.
func inStandardLua(t *testing.T, programs []string) []string {
	t.Helper()
	if _, err := exec.LookPath("lua5.1"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("install lua5.1 to run this test")
	}
	var input strings.Builder
	for _, program := range programs {
		fmt.Fprintf(&input, "%d\n%s", len(program), program)
	}
	lua := exec.CommandContext(t.Context(), "lua5.1", "-e", driver)
	lua.Stdin, lua.Stderr = strings.NewReader(input.String()), os.Stderr
	output, err := lua.Output()
	results := strings.Split(string(output), "END OF PROGRAM\n")
	if err != nil || len(results) != len(programs)+1 {
		t.Fatalf("lua5.1 ran %d of %d programs: %v", len(results)-1, len(programs), err)
	}
	return results[:len(programs)]
}

// disagreement says where the sandbox first departs from what the standard Lua printed.
func disagreement(program, want string) string {
	got, err := inSandbox(program)
	if strings.Contains(errorText(err), "fault in osr") {
		return err.Error()
	} else if err != nil {
		got += "FAILED\n"
	}
	gotLines, wantLines := strings.Split(got+"the end", "\n"), strings.Split(want+"the end", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf("line %d of the output is %q, want %q (%v)", i+1, gotLines[i], wantLines[i], err)
		}
	}
	return ""
}

func TestGeneratedProgramsAgreeWithStandardLua(t *testing.T) {
	const batchSize = 500
	lines, failing, differing := 0, 0, 0
	for done := 0; done < *programs && differing < 10; done += batchSize {
		seed, batch := *firstSeed+uint64(done), make([]string, min(batchSize, *programs-done))
		for i := range batch {
			batch[i] = generate(seed + uint64(i))
		}
		for i, want := range inStandardLua(t, batch) {
			lines, failing = lines+strings.Count(want, "\n"), failing+strings.Count(want, "FAILED\n")
			if !strings.Contains(want, finished+"\n") {
				t.Errorf("-seed %d -programs 1: the generator wrote a program that stops early", seed+uint64(i))
			}
			if difference := disagreement(batch[i], want); difference != "" {
				differing++
				t.Errorf("-seed %d -programs 1: %.600s", seed+uint64(i), difference)
			}
		}
		if *programs == 1 {
			t.Log(batch[0])
		}
	}
	t.Logf("%d programs printed %d lines, and %d ended in an error; %d differ", *programs, lines, failing, differing)
}

// damage drops, repeats or replaces a few words of a generated program.
func damage(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	words := word.FindAllString(strings.TrimPrefix(generate(seed), prelude), -1)
	for range 1 + random.IntN(3) {
		i, other := random.IntN(len(words)), words[random.IntN(len(words))]
		words[i] = []string{"", words[i] + other, other, other, "nil ", "... ", "false "}[random.IntN(7)]
	}
	return prelude + strings.Join(words, "")
}

var word = regexp.MustCompile(`(?s)(\w+|"[^"\n]*"|.)\s*`)

func TestNoDamagedProgramPanics(t *testing.T) {
	ran := 0
	for seed := *firstSeed; seed < *firstSeed+uint64(*programs); seed++ {
		printed, err := inSandbox(damage(seed))
		if strings.Contains(errorText(err), "fault in osr") || err != nil && !strings.HasPrefix(err.Error(), "p.lua:") {
			t.Errorf("-seed %d -programs 1: %v", seed, err)
		}
		if printed != "" {
			ran++
		}
	}
	if ran < *programs/50 {
		t.Errorf("only %d of the programs compiled", ran)
	}
}
