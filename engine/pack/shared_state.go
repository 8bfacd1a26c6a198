package pack

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// SharedState is the table of a plugin's pack that stands for the state of a pack.toml.
const SharedState catalog.Kind = "state"

// share declares what the pack's entries remember together.
func (p *Pack) share(state *tree.Node) error {
	if state == nil {
		return nil
	}
	if written, _ := state.MarshalJSON(); !state.Is(tree.Table) || len(written) > catalog.MaxState { // TOML is plain data
		return state.At.Problem("state must be a table of at most %d KB", catalog.MaxState>>10)
	}
	p.shared = &catalog.Entry{ID: catalog.SharedID(p.Name), Pack: p.Name, State: state}
	return nil
}

// Shared returns what holds a pack's shared state, or nil if no such pack declares any.
func (l *Library) Shared(pack string) *catalog.Entry {
	for _, p := range l.packs {
		if p.Name == pack {
			return p.shared
		}
	}
	return nil
}
