package promises_test

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/verbs"
)

var update = flag.Bool("update", false, "add today's new names to testdata/names; none is ever removed")

// names has a line of text for each name that exists, and says whether the manual shows it.
type names map[string]bool

func (n names) add(format string, args ...any) { n[fmt.Sprintf(format, args...)] = true }

func TestNamesStillExist(t *testing.T) {
	t.Parallel()
	for list, gather := range map[string]func(*testing.T, names){
		"go": goNames, "lua": luaNames, "hooks": hookNames, "toml": tomlNames,
		"commands": commandNames, "events": eventNames, "flags": flagNames, "mcp": toolNames,
		"srd": srdNames, "modules": moduleNames,
	} {
		t.Run(list, func(t *testing.T) {
			t.Parallel()
			path, today := "testdata/names/"+list+".txt", names{}
			gather(t, today)
			stored, err := os.ReadFile(path)
			if err != nil && (!*update || !errors.Is(err, fs.ErrNotExist)) {
				t.Fatal(err)
			}
			for line := range strings.Lines(string(stored)) {
				line = strings.TrimSpace(line)
				if _, exists := today[line]; !exists {
					t.Errorf("gone or changed: %s", line)
				}
				today[line] = true
			}
			if *update {
				maps.DeleteFunc(today, func(_ string, shown bool) bool { return !shown })
				if err := os.WriteFile(path, []byte(strings.Join(slices.Sorted(maps.Keys(today)), "\n")+"\n"), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func hookNames(_ *testing.T, n names) {
	for _, point := range hook.All() {
		n.add("%s.%s gives %s", point.When, point.What, point.It)
	}
}

// luaNames has a line for each way to call a verb, so that a verb can gain only optional arguments.
func luaNames(_ *testing.T, n names) {
	for _, object := range verbs.Types {
		for from := object; from != nil; from = from.Parent {
			for _, member := range from.Members {
				if !member.Verb {
					n.add("%s.%s", object.Name, member.Name)
					continue
				}
				var params []string
				for _, param := range member.Params {
					if param.Optional {
						n.add("%s:%s(%s)", object.Name, member.Name, strings.Join(params, ", "))
					}
					params = append(params, param.Type)
				}
				n.add("%s:%s(%s)", object.Name, member.Name, strings.Join(params, ", "))
				if member.Pure {
					n.add("%s:%s serves in allow and value hooks", object.Name, member.Name)
				}
			}
		}
	}
	stubs := must(os.ReadFile("../../editor/lua/osr.lua"))
	for _, global := range regexp.MustCompile(`(?m)^function ((?:osr|math|string|table)\.\w+)`).FindAllSubmatch(stubs, -1) {
		n.add("%s", global[1])
	}
}

func flagNames(t *testing.T, n names) {
	subcommand := regexp.MustCompile(`(?m)^  ([a-z]+) `)
	flags := regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \S)?`)
	var visit func(words ...string)
	visit = func(words ...string) {
		help := string(must(exec.CommandContext(t.Context(), osr(), append(words, "--help")...).Output()))
		command := strings.Join(append([]string{"osr"}, words...), " ")
		rest, listed, _ := strings.Cut(help, "\nFlags:\n")
		for _, found := range flags.FindAllStringSubmatch(listed, -1) {
			for _, name := range found[1:3] {
				if name != "" && found[3] != "" {
					n.add("%s %s VALUE", command, name)
				} else if name != "" {
					n.add("%s %s", command, name)
				}
			}
		}
		_, listed, _ = strings.Cut(rest, "\nAvailable Commands:\n")
		for _, found := range subcommand.FindAllStringSubmatch(listed, -1) {
			if found[1] != "help" && found[1] != "completion" {
				visit(append(slices.Clip(words), found[1])...)
			}
		}
	}
	visit()
}

func toolNames(t *testing.T, n names) {
	server := exec.CommandContext(t.Context(), osr(), "mcp")
	client := must(mcp.NewClient(&mcp.Implementation{Name: "promises"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: server}, nil))
	defer client.Close()
	for _, tool := range must(client.ListTools(t.Context(), nil)).Tools {
		n.addSchema(tool.Name, asSchema(tool.InputSchema), read)
	}
}
