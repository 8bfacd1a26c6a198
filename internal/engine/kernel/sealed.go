package kernel

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"

	"github.com/osr/osr/engine/catalog"
)

// seal writes a magic item down whole. The encoding keeps a player who opens
// the party file from learning its secrets by accident, and no more than that.
func (i *Item) seal(equipped bool) catalog.SealedItem {
	loose := *i
	loose.ID, loose.Mark = "", ""  // the next game issues its own
	data, _ := json.Marshal(loose) // as in every save
	return catalog.SealedItem{Name: i.Label(), Equipped: equipped, Sealed: base64.StdEncoding.EncodeToString(data)}
}

func (w *World) unseal(written catalog.SealedItem) (*Item, error) {
	item := new(Item)
	data, err := base64.StdEncoding.DecodeString(written.Sealed)
	if err != nil || json.Unmarshal(data, item) != nil {
		return nil, errors.New("its sealed text is damaged; export the party again")
	}
	item.ID, item.Mark = w.NewID("magic-item"), ""
	item.Parcels = slices.DeleteFunc(item.Parcels, func(p *Parcel) bool { return p == nil || p.Until != 0 }) // timed by another clock
	for _, p := range item.Parcels {
		w.reissue(&p.Loot)
	}
	return item, w.LinkLoot(&Loot{Items: []*Item{item}})
}

// reissue gives goods from another game ids of this one.
func (w *World) reissue(loot *Loot) {
	for _, item := range loot.Items {
		if item == nil {
			continue
		}
		item.Mark = ""
		if item.ID != "" {
			item.ID = w.NewID("magic-item")
		}
	}
	for _, valuable := range loot.Valuables {
		if valuable != nil {
			valuable.ID = w.NewID("valuable")
		}
	}
}
