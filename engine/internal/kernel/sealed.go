package kernel

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/ledger"
)

// seal encodes part of a game for a party file. That keeps a player who opens
// the file from learning its secrets by accident, and no more than that.
func seal[T any](part T) string {
	data, _ := json.Marshal(part) // as in every save
	return base64.StdEncoding.EncodeToString(data)
}

// A stamp is the round of the game in which something was sealed.
type stamp struct {
	Round ledger.Clock `json:"sealed_in_round,omitempty"`
}

type sealedItem struct {
	stamp
	*Item
}

func sealItem(item *Item, equipped bool, now ledger.Clock) catalog.SealedItem {
	return catalog.SealedItem{Name: item.Label(), Equipped: equipped, Sealed: seal(sealedItem{stamp{now}, item})}
}

// An arrival brings sealed things from other games into this one. It gives them
// ids of this game, wherever those stand in them, and times of this game's clock.
type arrival struct {
	w      *World
	ids    map[foreignID]string
	opened map[string]bool
}

// A foreignID has its stamp, since a file may hold parts of two games.
type foreignID struct {
	stamp
	id string
}

var (
	issuedID   = regexp.MustCompile(`\b(character|npc|monster|magic-item|valuable|thing|effect|holding)-\d{4,}\b`)
	errDamaged = errors.New("its sealed text is damaged; export the party again")
)

func peek[T any](sealed string, into *T) ([]byte, error) {
	data, err := base64.StdEncoding.DecodeString(sealed)
	if err != nil || json.Unmarshal(data, into) != nil {
		return nil, errDamaged
	}
	return data, nil
}

// open decodes something sealed, and returns how far this game's clock is ahead of its own.
func open[T any](a *arrival, sealed string, into *T) (ahead ledger.Clock, err error) {
	var when stamp
	data, err := peek(sealed, &when)
	if err != nil {
		return 0, err
	}
	if a.opened[sealed] {
		a = &arrival{w: a.w} // a copy is another thing
	}
	store(&a.opened, sealed, true)
	renumbered := issuedID.ReplaceAllStringFunc(string(data), func(id string) string {
		if a.ids[foreignID{when, id}] == "" {
			store(&a.ids, foreignID{when, id}, a.w.NewID(id[:strings.LastIndexByte(id, '-')]))
		}
		return a.ids[foreignID{when, id}]
	})
	if json.Unmarshal([]byte(renumbered), into) != nil {
		return 0, errDamaged
	}
	return a.w.Ledger.Now - when.Round, nil
}

func (a *arrival) unsealItem(written catalog.SealedItem) (*Item, error) {
	opened := sealedItem{Item: new(Item)}
	ahead, err := open(a, written.Sealed, &opened)
	if err != nil {
		return nil, err
	}
	item := opened.Item
	if def := a.w.Catalog.Item(item.TemplateID); item.ID == "" && def != nil && def.Magic != "" {
		item.ID = a.w.NewID("magic-item")
	}
	item.Parcels = slices.DeleteFunc(item.Parcels, func(p *Parcel) bool { return p == nil })
	retimeParcels(item, ahead)
	return item, a.w.LinkLoot(&Loot{Items: []*Item{item}})
}

func retimeParcels(item *Item, ahead ledger.Clock) {
	for _, p := range item.Parcels {
		if p.Until != 0 {
			p.Until = max(p.Until+ahead, 1)
		}
	}
}
