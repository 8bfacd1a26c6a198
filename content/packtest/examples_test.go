package packtest_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/content/packtest"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/wirecheck"
)

func loadExamples(t *testing.T, names ...string) *catalog.Catalog {
	t.Helper()
	var packs []fs.FS
	for _, name := range names {
		packs = append(packs, content.Example(name))
	}
	cat, err := content.Load(packs...)
	if err != nil {
		t.Fatal(err)
	}
	return cat
}

var rawID = regexp.MustCompile(`[a-z]{2}[_:][a-z0-9]|[a-z]-\d{4}|\b(srd|my_pack|` + strings.Join(content.Examples(), "|") + `)/`)

func mustPass(t *testing.T, cat *catalog.Catalog, packs ...string) *packtest.Report {
	t.Helper()
	check := func(game *session.Session, e event.Event) {
		wirecheck.Result(t, game, session.Result{Events: []event.Event{e}})
		switch e.(type) {
		case *event.FlagSet, *event.QuestionAnswered: // their words are the pack's own
		default:
			if line := game.Describe(e); rawID.MatchString(line) {
				t.Errorf("an id is in the story: %s", line)
			}
		}
	}
	report, err := packtest.Run(cat, packtest.Options{Packs: packs, Heard: check})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range report.Tests {
		if !test.Passed {
			t.Errorf("%s\n%s\n%v", test.Name, strings.Join(test.Story, "\n"), test.Problem)
		}
	}
	return report
}

func TestEachExamplePassesAloneWithNothingUntested(t *testing.T) {
	for _, name := range content.Examples() {
		t.Run(name, func(t *testing.T) {
			if report := mustPass(t, loadExamples(t, name), name); len(report.Untested) > 0 {
				t.Errorf("no test ran %v", report.Untested)
			}
		})
	}
}

func TestExamplesPassTogether(t *testing.T) {
	if report := mustPass(t, loadExamples(t, content.Examples()...), content.Examples()...); report.Passed == 0 {
		t.Error("no test was found")
	}
}
