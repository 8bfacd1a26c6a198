package scripting_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/internal/reference"
	"github.com/osr/osr/scripting"
)

// The editor's files here are generated, as are those that osr new writes, by package editor.
func repositoryFile(t *testing.T, path string) string {
	return string(reference.Read(t, reference.Root(t)+"/"+path))
}

func TestTheEditorOffersJustWhatTheSandboxHas(t *testing.T) {
	stubs := repositoryFile(t, "editor/lua/osr.lua")
	var declared []string
	for _, found := range regexp.MustCompile(`(?m)^(?:function ([\w.]+)\(|(\w+) = )`).FindAllStringSubmatch(stubs, -1) {
		declared = append(declared, found[1]+found[2])
	}
	for _, class := range regexp.MustCompile(`(?m)((?:^---@field .*\n)+)(\w+) = `).FindAllStringSubmatch(stubs, -1) {
		for field := range strings.Lines(class[1]) {
			declared = append(declared, class[2]+"."+strings.Fields(field)[1])
		}
	}
	if slices.Sort(declared); !slices.Equal(declared, scripting.Offered()) {
		t.Errorf("the sandbox has %v, and the stubs declare %v", scripting.Offered(), declared)
	}

	var settings struct {
		Version string            `json:"runtime.version"`
		Builtin map[string]string `json:"runtime.builtin"`
	}
	if err := json.Unmarshal([]byte(repositoryFile(t, ".luarc.json")), &settings); err != nil || settings.Version != "Lua 5.1" {
		t.Fatalf("the settings are for %q (%v)", settings.Version, err)
	}
	for _, library := range strings.Fields("basic coroutine debug io math os package string table") {
		if settings.Builtin[library] != "disable" {
			t.Errorf("the editor offers all of the library %s", library)
		}
	}
}

func TestTheReferenceListsWhatTheSandboxHas(t *testing.T) {
	page := repositoryFile(t, "docs/reference/lua.md")
	for _, name := range scripting.Offered() {
		pattern := `(?m)^\| [^|]*` + "`" + name + `\b`
		if library, member, inside := strings.Cut(name, "."); library == "osr" {
			continue // each kind of entry is in the TOML reference
		} else if inside {
			pattern = "(?m)^\\| `" + library + "` \\|.*`" + member + "`"
		}
		if !regexp.MustCompile(pattern).MatchString(page) {
			t.Errorf("the reference does not list %s", name)
		}
	}
}

func omitted() (names []string) {
	for _, omission := range scripting.Omissions {
		names = append(names, omission.Names...)
	}
	return names
}

func TestAllOfStandardLuaIsOfferedOrLeftOutByName(t *testing.T) {
	standard := strings.Fields(inStandardLua(t, []string{`for name in pairs(_G) do print(name) end
		for _, library in ipairs { "math", "string", "table" } do for name in pairs(_G[library]) do print(library .. "." .. name) end end`})[0])
	if !slices.Contains(standard, "string.dump") {
		t.Fatalf("lua5.1 listed only %v", standard)
	}
	for _, name := range standard {
		if offered := slices.Contains(scripting.Offered(), name); offered == slices.Contains(omitted(), name) {
			t.Errorf("%s: offered %v, and left out %[2]v", name, offered)
		}
	}
}

func TestWhatIsLeftOutIsRefusedByName(t *testing.T) {
	for _, omission := range scripting.Omissions {
		for _, name := range omission.Names {
			uses := []string{
				"local function unused(...) return " + name + " end", // never run, so refused on loading
				"local function unused() repeat until " + name + " end",
			}
			if library, member, inside := strings.Cut(name, "."); inside {
				uses = append(uses, "local key = '"+member+"' print("+library+"[key])") // seen only when it runs
			}
			for _, program := range uses {
				_, err := inSandbox(program)
				message, _, _ := strings.Cut(errorText(err), "\n")
				if !strings.Contains(message, name) || !strings.Contains(errorText(err), omission.Instead) {
					t.Errorf("%s: got %v", program, err)
				}
			}
		}
	}
}
