package catalog_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
)

func Example() {
	cat, err := content.Load()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cat.Monster("ogre").Name, cat.Spell("fire_ball").Level(), cat.Monster("jabberwock") == nil)
	// Output: Ogre 3 true
}

// A Value gives a spell its arguments, and is read as JSON.
func ExampleValueOf() {
	args, err := catalog.ValueOf(map[string]string{"form": "ogre"})
	if err != nil {
		log.Fatal(err)
	}
	cast := crawl.CastSpell{CharacterID: "character-0001", SpellID: "polymorph_self", Args: args}
	text, err := json.Marshal(cast.Args)
	fmt.Println(string(text), err)
	// Output: {"form":"ogre"} <nil>
}
