package session

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/verbs/extension"
)

// An Option changes how a session starts or loads.
type Option func(*options)

type options struct {
	Ruleset    catalog.Ruleset
	Plugins    []extension.Plugin
	Unattended []event.Visibility
	Without    []string
	Adventures []*dungeon.Adventure
	Sources    map[string]Source
	Prepare    func(*kernel.World)
}

// A Plugin is a running plugin, as package plugins/host starts one.
type Plugin = extension.Handle

// A Source says where a pack or a plugin was found.
type Source struct {
	Path   string `json:"path"`
	Beside string `json:"from_save,omitempty"` // the same, from the folder of the save
}

// WithRules sets the optional rules of a new game. A save has its own. The adventure's rules fill in those
// that are at their defaults, unless [catalog.Ruleset.Set] has put them there.
func WithRules(ruleset catalog.Ruleset) Option {
	return func(o *options) { o.Ruleset = ruleset }
}

// WithPlugins adds plugins' commands and events.
func WithPlugins(plugins ...Plugin) Option {
	return func(o *options) {
		for _, plugin := range plugins {
			o.Plugins = append(o.Plugins, extension.Open(plugin))
		}
	}
}

// Without lets a loaded game go on without those packs and plugins.
func Without(names ...string) Option {
	return func(o *options) { o.Without = append(o.Without, names...) }
}

// WithSources has a save record where packs and plugins were found, by their names.
func WithSources(sources map[string]Source) Option {
	return func(o *options) { o.Sources = sources }
}

// Unattended makes questions for the players, the referee or both take their defaults.
func Unattended(absent ...event.Visibility) Option {
	return func(o *options) { o.Unattended = absent }
}

// WithPrint passes on what scripts print.
func WithPrint(print func(string)) Option {
	return WithWorld(func(w *kernel.World) { w.Print = print })
}

// WithWorld is for the engine's own tools. It calls prepare on the game's world, and again whenever that is rebuilt.
func WithWorld(prepare func(*kernel.World)) Option {
	return func(o *options) { o.Prepare = prepare }
}
