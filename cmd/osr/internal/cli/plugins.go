package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/host"
)

// Plugins is the flag --plugin.
type Plugins struct {
	named   []string
	running []*host.Plugin
}

// AddFlags puts the flag on a command.
func (p *Plugins) AddFlags(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&p.named, "plugin", nil, "run a plugin: the `PATH` of its program, or its name if it is installed (repeatable)")
}

// Start starts the plugins. What they print goes to log.
func (p *Plugins) Start(log io.Writer) (started []session.Plugin, err error) {
	for _, name := range p.named {
		plugin, err := StartPlugin(name, host.Options{Log: log})
		if err != nil {
			return nil, err
		}
		p.running, started = append(p.running, plugin), append(started, plugin)
	}
	return started, nil
}

// Stop ends their processes.
func (p *Plugins) Stop() {
	for _, plugin := range p.running {
		plugin.Stop()
	}
	p.running = nil
}

// StartPlugin starts an installed plugin by its name, or any by its path.
func StartPlugin(nameOrPath string, options host.Options) (*host.Plugin, error) {
	registry, err := host.UserRegistry()
	if err != nil { // so nothing is installed
		return host.Start(nameOrPath, options)
	}
	return registry.Start(nameOrPath, options)
}
