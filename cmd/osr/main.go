// Osr plays, hosts, tests and extends B/X games. Run osr help for its commands.
package main

import (
	"os"

	_ "github.com/osr/osr/cmd/osr/internal/browse"
	"github.com/osr/osr/cmd/osr/internal/cli"
	_ "github.com/osr/osr/cmd/osr/internal/commands"
	_ "github.com/osr/osr/cmd/osr/internal/importcmd"
	_ "github.com/osr/osr/cmd/osr/internal/mcpcmd"
	_ "github.com/osr/osr/cmd/osr/internal/play"
	_ "github.com/osr/osr/cmd/osr/internal/plugincmd"
	_ "github.com/osr/osr/cmd/osr/internal/serve"
	_ "github.com/osr/osr/cmd/osr/internal/testcmd"
	_ "github.com/osr/osr/cmd/osr/internal/workbench"
)

func main() { os.Exit(cli.Main()) }
