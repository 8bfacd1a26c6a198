package dungeon_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/dungeon"
)

func Example() {
	cat, err := content.Load(fstest.MapFS{
		"pack.toml": {Data: []byte(`name = "moor"`)},
		"adventures/hut.toml": {Data: []byte(`levels.1.areas.1 = "Kitchen"
levels.1.map = """
+---+---+
| @ D 1 |
+---+---+
"""`)},
	})
	if err != nil {
		log.Fatal(err)
	}
	adventure, err := content.Adventure(cat, "hut")
	if err != nil {
		log.Fatal(err)
	}
	level, porch := adventure.Dungeons[0].Entry(), dungeon.Cell{0, 0}
	fmt.Println(level.Edge(porch.Side(dungeon.East)).Kind, "to the", level.AreaAt(porch.Step(dungeon.East)).Name)
	// Output: door to the Kitchen
}
