package packtest_test

import (
	"io/fs"
	"os"
	"regexp"
	"testing"
)

var (
	fileBlock   = regexp.MustCompile("(?s)```(?:lua|toml)\n(?:--|#) my_pack/(\\S+)\n(.*?)```")
	examplePath = regexp.MustCompile("`((?:fenland|grim|house_rules)/\\S+?)`")
)

func TestTheManualsExamplesPass(t *testing.T) {
	for _, page := range []string{"testing.md", "cookbook.md"} {
		t.Run(page, func(t *testing.T) {
			text, err := os.ReadFile("../../docs/" + page)
			if err != nil {
				t.Fatal(err)
			}
			files := map[string]string{}
			for _, block := range fileBlock.FindAllStringSubmatch(string(text), -1) {
				files[block[1]] = block[2]
			}
			if report := mustPass(t, loadPack(t, files), "my_pack"); report.Passed == 0 || len(report.Untested) > 0 {
				t.Errorf("%d passed, and no test ran %v", report.Passed, report.Untested)
			}
			for _, path := range examplePath.FindAllStringSubmatch(string(text), -1) {
				if _, err := fs.Stat(os.DirFS("../custom"), path[1]); err != nil {
					t.Error(err)
				}
			}
		})
	}
}
