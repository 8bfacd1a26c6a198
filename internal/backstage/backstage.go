// Package backstage lets this module's own tools reach what a session keeps
// from other programs, whose every name is a promise: the game itself.
package backstage

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/engine/delve"
	"github.com/osr/osr/internal/engine/kernel"
	"github.com/osr/osr/internal/extension"
)

// Options are what a session's options set.
type Options struct {
	Ruleset    catalog.Ruleset
	Plugins    []extension.Plugin
	Unattended []event.Visibility
	Without    []string
	Sources    map[string]Source
	Prepare    func(*kernel.World)
}

// A Source says where a pack or a plugin was found.
type Source struct {
	Path   string `json:"path"`
	Beside string `json:"from_save,omitempty"` // the same, from the folder of the save
}

// WithWorld is a session's option. It calls prepare on the game's world, and
// again whenever that is rebuilt: the place to set the world's Print or Watch.
func WithWorld(prepare func(*kernel.World)) func(*Options) {
	return func(o *Options) { o.Prepare = prepare }
}

// A Door is embedded in a session, and gives its game.
type Door func() *delve.Game

func (d Door) open() *delve.Game { return d() }

// Game returns a session's state, for reading. Fetch it anew after each
// command, since a rollback replaces it.
func Game(session interface{ open() *delve.Game }) *delve.Game { return session.open() }
