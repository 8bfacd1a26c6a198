package content_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
)

func TestAFaultyEncounterRowIsRefusedAtItsLine(t *testing.T) {
	for line, want := range map[string]string{
		`rows.1 = { table = "it" }`:                                           "leads back to this table",
		`rows.1 = { table = "forrest" }`:                                      "is not among the encounters",
		`rows.1 = { table = "forest", monster = "orc" }`:                      "give either monster or adventurers, or else a table",
		`rows.1 = { table = "forest", count = 2 }`:                            "count",
		`rows.1 = { table = "forest", retinue = true }`:                       "retinue",
		`rows.1 = { adventurers = "basic", lair = true }`:                     "lair",
		`rows.1 = { monster = "orc", members = "cleric" }`:                    "members",
		`rows.1 = { adventurers = "basic", members = { count = "1d20x10" } }`: "more than 100 creatures",
		"where.open_sky = 'it'\nrows.1 = 'orc'":                               "leads back to this table",
		"where.prehistorc = 'forest'\nrows.1 = 'orc'":                         "prehistorc",
	} {
		expectRefusal(t, "encounters", line, want)
	}
	for _, group := range [...]string{`{ monster = "orc", count = 3, lair = true }`, `{ monster = "green_slime", lair = true }`} {
		expectRefusal(t, "adventures", "levels.1.areas.1.encounter = "+group, "lair takes the place of a count")
	}
}

func TestAPatchCannotCloseALoopThroughTheStockTables(t *testing.T) {
	_, err := content.Load(fstest.MapFS{
		"pack.toml":          {Data: []byte(`name = "mine"`)},
		"encounters/it.toml": {Data: []byte("patch = 'forest_animal'\nrows.1 = { table = 'forest' }")},
	})
	if err == nil || !strings.Contains(err.Error(), "it.toml:2") || !strings.Contains(err.Error(), "leads back") {
		t.Errorf("got %v, want a loop at line 2", err)
	}
}
