package content_test

import (
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/osr/osr/content"
)

// A pack is any fs.FS, and a mistake in one is reported at its line.
func Example() {
	pack := fstest.MapFS{
		"pack.toml":                {Data: []byte(`name = "bog"`)},
		"monsters/bog_goblin.toml": {Data: []byte("extends = \"goblin\"\nmoral = 9")},
	}
	_, err := content.Load(pack)
	if problems, ok := errors.AsType[content.Problems](err); ok {
		fmt.Println(problems[0].Line, problems[0].Message)
	}

	pack["monsters/bog_goblin.toml"].Data = []byte("extends = \"goblin\"\nmorale = 9")
	cat, err := content.Load(pack)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cat.Monster("bog_goblin").ID)
	// Output:
	// 2 unknown key "moral"
	// bog/bog_goblin
}
