package kernel

import (
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
)

// setSharedAside takes out of the packs' shared state each key that is no longer declared.
func (r *Refitted) setSharedAside() {
	for _, id := range slices.Sorted(maps.Keys(r.saved.States)) {
		pack, isShared := strings.CutSuffix(id, "/")
		for _, field := range r.saved.States[id].Fields() {
			if isShared && !r.declares(pack, field.Key) {
				r.put(&aside{Holder: pack, Key: field.Key, Value: field})
				r.saved.States[id] = r.saved.States[id].Without(field.Key)
			}
		}
	}
}

func (r *Refitted) declares(pack, key string) bool {
	holder := r.cat.Shared(pack)
	return holder != nil && holder.State.Get(key) != nil
}

func (r *Refitted) restoreShared(a *aside) {
	id := catalog.SharedID(a.Holder)
	store(&r.saved.States, id, r.saved.States[id].With(a.Key, a.Value))
}
