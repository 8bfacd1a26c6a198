package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/osr/osr/engine/session"
)

// Plugins is the flag --plugin.
type Plugins struct{}

// AddFlags puts the flag on a command.
func (p *Plugins) AddFlags(*cobra.Command) {}

// Start starts the plugins. What they print goes to log.
func (p *Plugins) Start(io.Writer) ([]session.Plugin, error) { return nil, nil }

// Stop ends their processes.
func (p *Plugins) Stop() {}
