package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/internal/reference"
)

var (
	link        = regexp.MustCompile(`\]\(([\w./-]*)(?:#([^)]+))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	sourcePath  = regexp.MustCompile("`((?:cmd|content|engine|internal|plugins|tests)/[\\w/.]+)`")
	srdPath     = regexp.MustCompile("`((?:abilities|effects|items|spells)/\\w+\\.\\w+)`")
	trailStep   = regexp.MustCompile("(?m)^\\| `(\\S+\\.go)` \\| ([^|]+) \\|")
	osrMention  = regexp.MustCompile("`osr (?:help )?([a-z]+)([^`]*)`")
	testMention = regexp.MustCompile("(?m)go test ((?:\\./[\\w/]+ )*\\./[\\w/]+)([^`\n|]*)")
	flagName    = regexp.MustCompile(` --?([a-z][\w.-]*)`)
	runFlag     = regexp.MustCompile(`-run (\w+)`)
)

func TestTheManualNamesWhatExists(t *testing.T) {
	root, pages, helps := reference.Root(t), manual(t), map[string]string{}
	for page, text := range pages {
		t.Run(page, func(t *testing.T) {
			checkLinks(t, pages, page)
			for _, path := range sourcePath.FindAllStringSubmatch(text, -1) {
				if page != "docs/tutorial.md" { // its paths are in the reader's pack
					checkExists(t, path[1])
				}
			}
			for _, step := range trailStep.FindAllStringSubmatch(text, -1) {
				source := string(reference.Read(t, filepath.Join(root, step[1])))
				for name := range strings.SplitSeq(strings.ReplaceAll(step[2], "`", ""), ", ") {
					if !regexp.MustCompile(`(?m)^func (\(.*?\) )?` + regexp.QuoteMeta(name) + `\(`).MatchString(source) {
						t.Errorf("%s has no function %s", step[1], name)
					}
				}
			}
			for _, mention := range osrMention.FindAllStringSubmatch(text, -1) {
				checkFlags(t, helps, mention[1], mention[2])
			}
			for _, mention := range testMention.FindAllStringSubmatch(text, -1) {
				checkTestCommand(t, strings.Fields(mention[1]), mention[2])
			}
		})
	}
	for _, path := range srdPath.FindAllStringSubmatch(pages["docs/cookbook.md"], -1) {
		checkExists(t, "content/srd/"+path[1])
	}
}

func checkExists(t *testing.T, path string) {
	t.Helper()
	if _, err := os.Stat(filepath.Join(reference.Root(t), path)); err != nil {
		t.Error(err)
	}
}

func checkLinks(t *testing.T, pages map[string]string, page string) {
	for _, parts := range link.FindAllStringSubmatch(pages[page], -1) {
		target := page
		if parts[1] != "" {
			target = filepath.ToSlash(filepath.Join(filepath.Dir(page), parts[1]))
		}
		checkExists(t, target)
		if parts[2] != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(pages[target], -1), func(h []string) bool {
			return strings.NewReplacer(" ", "-", "`", "", ",", "", ".", "").Replace(strings.ToLower(h[1])) == parts[2]
		}) {
			t.Errorf("%s has no heading #%s", target, parts[2])
		}
	}
}

// checkFlags wants a command, and the flags that follow it, to be in osr's help.
func checkFlags(t *testing.T, helps map[string]string, command, rest string) {
	if command == "help" {
		return
	}
	if words := strings.Fields(rest); len(words) > 0 && (command == "plugin" || command == "import") {
		command += " " + words[0]
	}
	if helps[command] == "" {
		helps[command] = osr(t, "", append(strings.Fields(command), "--help")...)
	}
	for _, flag := range flagName.FindAllString(rest, -1) {
		if !regexp.MustCompile(flag + `[ ,]`).MatchString(helps[command]) {
			t.Errorf("osr %s has no flag%s", command, flag)
		}
	}
}

// checkTestCommand wants the packages, the tests and the flags of a go test command to exist.
func checkTestCommand(t *testing.T, packages []string, flags string) {
	var source string
	for _, dir := range packages {
		files, _ := filepath.Glob(filepath.Join(reference.Root(t), dir, "*_test.go"))
		if files == nil {
			t.Errorf("%s has no tests", dir)
		}
		for _, file := range files {
			source += string(reference.Read(t, file))
		}
	}
	if run := runFlag.FindStringSubmatch(flags); run != nil && !regexp.MustCompile(`func (Test\w*)?`+run[1]).MatchString(source) {
		t.Errorf("no test of %v matches %s", packages, run[1])
	}
	builtIn := strings.Fields("bench benchmem benchtime count cpu fuzz fuzzminimizetime fuzztime list p race rapid.checks run timeout v")
	for _, flag := range flagName.FindAllStringSubmatch(flags, -1) {
		if !slices.Contains(builtIn, flag[1]) && !regexp.MustCompile(`flag\.\w+\("`+flag[1]+`"`).MatchString(source) {
			t.Errorf("the tests of %v have no flag -%s", packages, flag[1])
		}
	}
}
