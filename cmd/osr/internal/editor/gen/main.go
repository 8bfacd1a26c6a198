// Gen writes the editor support and the reference pages under the folder that it is given.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/osr/osr/cmd/osr/internal/editor"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gen ROOT")
	}
	files, err := editor.Repository()
	for name, data := range files {
		name = filepath.Join(os.Args[1], name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644))
	}
	if err != nil {
		log.Fatal(err)
	}
}
