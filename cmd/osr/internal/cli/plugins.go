package cli

import (
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/host"
)

// Plugins is the flag --plugin.
type Plugins struct {
	named   []string
	running []runningPlugin // those that are named come first
}

type runningPlugin struct {
	*host.Plugin
	origin string // its name if it is installed, or else its path
}

// AddFlags puts the flag on a command.
func (p *Plugins) AddFlags(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&p.named, "plugin", nil, "run a plugin: the `PATH` of its program, or its name if it is installed (repeatable)")
}

// Start returns the plugins of --plugin, and those among needed that are installed.
// It starts the ones that are not yet running. What they print goes to log.
func (p *Plugins) Start(log io.Writer, needed ...string) (started []session.Plugin, err error) {
	for _, name := range p.named[min(len(p.running), len(p.named)):] {
		if err := p.start(name, log); err != nil {
			return nil, err
		}
	}
	for _, name := range needed {
		if !p.IsRunning(name) && isInstalled(name) {
			if err := p.start(name, log); err != nil {
				return nil, err
			}
		}
	}
	for i, plugin := range p.running {
		if i < len(p.named) || slices.Contains(needed, plugin.Manifest().GetName()) {
			started = append(started, plugin.Plugin)
		}
	}
	return started, nil
}

func (p *Plugins) start(name string, log io.Writer) error {
	plugin, err := StartPlugin(name, host.Options{Log: log})
	if err != nil {
		return err
	}
	if path, err := filepath.Abs(name); err == nil && !isInstalled(name) {
		name = path
	}
	p.running = append(p.running, runningPlugin{plugin, name})
	return nil
}

// IsRunning reports whether the plugin with that name has been started.
func (p *Plugins) IsRunning(name string) bool {
	return slices.ContainsFunc(p.running, func(plugin runningPlugin) bool { return plugin.Manifest().GetName() == name })
}

// Observed reports whether a plugin that is running is told of each command.
func (p *Plugins) Observed() bool {
	return slices.ContainsFunc(p.running, func(plugin runningPlugin) bool { return plugin.Manifest().GetObserver() })
}

func isInstalled(name string) bool {
	registry, err := host.UserRegistry()
	if err != nil {
		return false
	}
	list, _ := registry.List() // starting a plugin by hand reports a damaged record
	return slices.ContainsFunc(list, func(one host.Installed) bool { return one.Name == name })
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
