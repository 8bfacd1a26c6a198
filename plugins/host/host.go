// Package host runs plugins: programs, in any language, that add commands and
// events to a game.
//
//	plugin, err := host.Start("./dowsing", host.Options{Log: os.Stderr})
//	if err != nil { ... }
//	defer plugin.Stop()
//	game, err := session.New(cat, adventure, party, seed, session.WithPlugins(plugin))
//
// A plugin is native code with all the rights of its user. The host protects the
// game from it, and not the computer.
package host

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/osr/osr/engine/verbs/extension"
	"github.com/osr/osr/plugins/protocol"
)

// DefaultTimeout is how long a plugin has to start, and to run one handler.
const DefaultTimeout = 10 * time.Second

// Options say how to run a plugin. The zero value is ready to use.
type Options struct {
	// Args are given to the program, and Dir is its working folder.
	Args []string
	Dir  string
	// Checksum, if set, is what [Checksum] must give before each start.
	Checksum string
	// Log receives what the plugin prints, and the failures of an observer.
	Log io.Writer
	// Timeout replaces [DefaultTimeout] for handlers.
	Timeout time.Duration
}

// A Plugin is one program, which may serve many games at once. If its process
// dies or hangs, the next request starts another.
type Plugin struct {
	door

	path        string
	options     Options
	manifest    *protocol.Manifest
	declaration *extension.Declaration

	mu      sync.Mutex
	process *process
	stopped bool
}

type door = extension.Door

// backend is a plugin as a session sees it.
type backend struct{ *Plugin }

func (p backend) Declaration() *extension.Declaration { return p.declaration }

// Start runs the program at path, and learns what it adds. A .js or .mjs file is run by node.
func Start(path string, options Options) (*Plugin, error) {
	absolute, err := filepath.Abs(path)
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	p := &Plugin{path: absolute, options: options}
	p.door = func() extension.Plugin { return backend{p} }
	if err == nil {
		p.process, err = launch(absolute, options)
	}
	if err != nil {
		return nil, fmt.Errorf("plugin %s: %w", path, err)
	}
	p.manifest = p.process.manifest
	if p.declaration, err = declare(p.manifest); err != nil {
		p.Stop()
		return nil, fmt.Errorf("plugin %s: %w", path, err)
	}
	return p, nil
}

// Manifest returns what the plugin said of itself. It must not be changed.
func (p *Plugin) Manifest() *protocol.Manifest { return p.manifest }

// Stop ends the plugin's process, and waits for it. Later requests fail.
func (p *Plugin) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	p.process.stop(exitGrace)
}

// running returns a live process.
func (p *Plugin) running() (*process, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped {
		return nil, errors.New("it has been stopped")
	}
	if p.process.attached.Err() == nil {
		return p.process, nil
	}
	p.process.stop(0)
	fresh, err := launch(p.path, p.options)
	if err != nil {
		return nil, fmt.Errorf("it could not be restarted: %w", err)
	}
	if !proto.Equal(fresh.manifest, p.manifest) {
		fresh.stop(0)
		return nil, errors.New("it declared something else when it was restarted; save the game and load it again")
	}
	p.process = fresh
	return fresh, nil
}
