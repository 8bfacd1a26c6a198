package host_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/audit"
	"github.com/osr/osr/plugins/host"
	"github.com/osr/osr/plugins/protocol"
)

// count is an observer that writes a line for each report.
func count(report *protocol.Report) error {
	earlier, _ := os.ReadFile("heard") // at first there is none
	return os.WriteFile("heard", fmt.Appendln(earlier, report.Number, len(report.Events), report.More), 0o600)
}

func TestAnObserverHearsACommandOfAnySize(t *testing.T) {
	line := strings.Repeat("x", 50_000)
	cat, err := content.Load(content.Example("starter"), fstest.MapFS{
		"pack.toml":          {Data: []byte(`name = "bard"`)},
		"commands/sing.toml": {Data: []byte(`by = "party"` + "\n" + `to = "party"` + "\n" + `roll_table = "verse"`)},
		"tables.toml": {Data: []byte(`
			verse.rows.1 = { to = "party", roll_table = "line" }
			line.rows.1 = { to = "party", message = "` + line + `" }`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	// The counter is made with the SDK. The other keeps gRPC's own limit, as an older plugin does.
	for role, inParts := range map[string]bool{"counter": false, "counting observer": true} {
		var printed log
		dir := t.TempDir()
		observer := start(t, role, host.Options{Dir: dir, Log: &printed, Timeout: time.Minute})
		game, err := audit.NewGame(cat, dice.SeedOf(1), session.WithPlugins(observer))
		if err != nil {
			t.Fatal(err)
		}
		result, err := game.Do(crawl.Custom{Type: "bard/sing"})
		if err != nil {
			t.Fatal(err)
		}
		heard, _ := os.ReadFile(filepath.Join(dir, "heard"))
		reports, events := strings.Split(strings.TrimSpace(string(heard)), "\n"), 0
		for i, report := range reports {
			var n int
			if _, err := fmt.Sscanf(report, "1 %d "+fmt.Sprint(i < len(reports)-1), &n); err != nil {
				t.Errorf("%s: report %d is %q: %v", role, i, report, err)
			}
			events += n
		}
		if events != len(result.Events) || len(reports) > 1 != inParts || printed.String() != "" {
			t.Errorf("%s heard %d of %d events in %d reports; %s", role, events, len(result.Events), len(reports), &printed)
		}
	}
}
