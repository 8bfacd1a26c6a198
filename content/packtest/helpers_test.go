package packtest_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
)

func TestTestsInAnyFolderShareHelpers(t *testing.T) {
	report := runPack(t, map[string]string{
		"tests/helpers/zone.lua":  `return { mark = function(who) who:attach { tags = "marked" } end }`,
		"tests/helpers/marks.lua": `return osr.import("zone")`,
		"tests/spells/deep/a.lua": `local marks = osr.import("marks")` + "\n" +
			oneTest(`local ann = t:character() t:expect(ann:is("marked"), false) marks.mark(ann) t:expect(ann:is("marked"), true)`),
	}, "")
	if report.Passed != 1 || report.Failed != 0 {
		t.Errorf("got %+v", report.Tests)
	}
}

func TestAHelpersOwnTestsAndFaultsAreReported(t *testing.T) {
	report := runPack(t, map[string]string{"tests/helpers/a.lua": "return {", "tests/helpers/b.lua": oneTest("t:expect(1, 1)")}, "")
	if report.Passed != 1 || report.Failed != 1 {
		t.Errorf("got %+v", report.Tests)
	}
}

func TestPlayCannotImportAHelper(t *testing.T) {
	for file, text := range map[string]string{
		"rules/a.lua": `return osr.rule { name = osr.import("heroes") }`,
		"lib/a.lua":   `return osr.import("heroes")`,
	} {
		_, err := content.Load(fstest.MapFS{
			"pack.toml":                {Data: []byte(`name = "my_pack"`)},
			"tests/helpers/heroes.lua": {Data: []byte(`return "Ann"`)},
			file:                       {Data: []byte(text)},
		})
		if err == nil || !strings.Contains(err.Error(), "has no lib/heroes.lua") {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

func TestAnotherPacksHelpersAreOutOfReach(t *testing.T) {
	for _, name := range []string{"grounds", "srd/grounds"} {
		report := runPack(t, map[string]string{"tests/a.lua": `osr.import("` + name + `")` + "\n" + oneTest("t:expect(1, 1)")}, "")
		if report.Failed != 1 || !strings.Contains(report.Tests[0].Problem.Message, "has no lib/grounds.lua") {
			t.Errorf("%s: got %+v", name, report.Tests)
		}
	}
}
