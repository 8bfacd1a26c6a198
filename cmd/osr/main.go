// Osr plays, hosts, tests and extends B/X games. Run osr help for its commands.
package main

import (
	"os"

	"github.com/osr/osr/cmd/osr/internal/cli"
	_ "github.com/osr/osr/cmd/osr/internal/commands"
	_ "github.com/osr/osr/cmd/osr/internal/play"
)

func main() { os.Exit(cli.Main()) }
