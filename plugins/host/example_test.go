package host_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/osr/osr/plugins/host"
)

// A program that is not the one that was installed is not run.
func Example() {
	dir, err := os.MkdirTemp("", "plugins")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	registry := host.Registry(dir)
	if err := registry.Add(host.Installed{Name: "dowsing", Version: "1.0.0", Path: os.Args[0], Checksum: "0123"}); err != nil {
		fmt.Println(err)
	}
	installed, err := registry.List()
	fmt.Println(installed[0].Name, err)

	plugin, err := registry.Start("dowsing", host.Options{})
	if err != nil {
		fmt.Println("refused:", strings.Contains(err.Error(), "changed"))
		return
	}
	defer plugin.Stop() // after giving it to session.WithPlugins
	// Output:
	// dowsing <nil>
	// refused: true
}
