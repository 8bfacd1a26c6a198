package rules

import (
	"encoding/base64"
	"encoding/json"
	"errors"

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
	return item, w.LinkLoot(&Loot{Items: []*Item{item}})
}
