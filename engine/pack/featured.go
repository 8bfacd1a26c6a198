package pack

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// Featured returns the adventures that the packs' manifests put forward, in their order.
func (l *Library) Featured() []string {
	ids, _ := l.featured()
	return ids
}

func (l *Library) featured() (ids []string, problems tree.Problems) {
	for _, p := range l.packs {
		for _, name := range p.featured {
			if id, err := l.Resolve(catalog.Adventures, name, p.Name); err != nil {
				problems = append(problems, p.manifest.Get("featured").At.Problem("%v", err))
			} else if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids, problems
}
