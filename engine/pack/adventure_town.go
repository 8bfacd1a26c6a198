package pack

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// A TownFile is a town. Its hooks hear everyone in it.
type TownFile struct {
	tree.Mark
	ID            string           `shape:"key"`
	Name          string           `json:"name" shape:"short"`
	Description   string           `json:"description"`
	Notes         string           `json:"notes"`                                                // For the referee.
	Size          string           `json:"size" shape:"enum=village|small_town|large_town|city"` // By default small_town. More can be hired in a larger one.
	Hex           *dungeon.Hex     `json:"hex"`                                                  // Where it stands in the region.
	Hidden        bool             `json:"hidden"`                                               // It is off the players' map until they find it or hear of it.
	Services      []string         `json:"services"`                                             // For show.
	Travel        catalog.Duration `json:"travel"`                                               // With no region: each way, to any dungeon that gives no travel of its own.
	Rumours       string           `json:"rumours" shape:"ref=tables"`                           // What is heard by asking around.
	Shop          dungeon.Shop     `json:"shop"`                                                 // By default it sells everything at the listed price.
	Temple        *[]string        `json:"temple"`                                               // The temple's services that are to be had here. By default all.
	HealingPrices map[string]int   `json:"healing_prices"`                                       // In gp, in place of the temple's usual ones.
	Params        catalog.Value    `json:"params"`                                               // Facts for scripts to read.
	State         catalog.Value    `json:"state"`                                                // What its scripts remember.
	catalog.Traits
}

// country reads the region, and puts the towns in it.
func (d *drawing) country(file *AdventureFile) {
	a := d.adventure
	if file.Region != nil {
		a.Region = d.region(file.Region)
	}
	for i, written := range d.towns(file) {
		town := &a.Town
		if i > 0 {
			town = new(dungeon.Town)
		}
		*town = d.town(written)
		site := &dungeon.Site{Mark: town.Mark, ID: town.ID(), Name: town.Name, Town: town, Hidden: written.Hidden, Known: !written.Hidden}
		d.site(site, written.Hex, file.Region != nil, written.Travel.Least() > 0)
	}
}

// towns returns the towns as written, with the one where the party starts first.
func (d *drawing) towns(file *AdventureFile) []*TownFile {
	if file.Towns == nil {
		file.Towns = []*TownFile{&file.Town}
	} else if file.Town.Mark != (tree.Mark{}) {
		d.fault(&file.Town.Mark, "give either `town` or `towns`")
	}
	ids := lists.Map(file.Towns, func(town *TownFile) string { return cmp.Or(town.ID, "town") })
	if len(ids) > 1 && file.Region == nil {
		d.fault(&file.Towns[1].Mark, "a second town needs a `region` to stand in")
	}
	first := slices.Index(ids, cmp.Or(file.Start.Scalar(), ids[0]))
	if first < 0 {
		d.Fail(file.Start, "there is no town %s", file.Start.Describe()).Hint(tree.Suggest(file.Start.Scalar(), ids))
		return file.Towns
	}
	return slices.Concat(file.Towns[first:first+1], file.Towns[:first], file.Towns[first+1:])
}

// townID returns an id, and reports a problem if it is not that of a town.
func (d *drawing) townID(at *tree.Mark, id string) string {
	if d.adventure.TownCalled(id) == nil {
		d.fault(at, "there is no town %q", id).Hint(tree.Suggest(id, lists.Map(d.adventure.Towns(), (*dungeon.Town).ID)))
	}
	return id
}

func (d *drawing) town(written *TownFile) dungeon.Town {
	town := dungeon.Town{
		Mark: written.Mark, Key: written.ID, Name: cmp.Or(written.Name, title(written.ID), "Town"), Description: written.Description,
		Notes: written.Notes, Size: written.Size, Services: written.Services, Rumours: written.Rumours, Shop: written.Shop,
		HealingPrices: written.HealingPrices, TravelTurns: map[string]int{}, Traits: &written.Traits,
	}
	if written.Temple != nil {
		town.Temple = append([]string{}, *written.Temple...)
	}
	origin := *d.entry
	origin.ID, origin.Name, origin.Params, origin.State = d.entry.ID+":town:"+town.ID(), town.Name, written.Params, written.State
	d.checkPlain(written.Params)
	d.checkPlain(written.State)
	d.finishTraits(town.Traits)
	town.Traits.Origin = &origin
	return town
}
