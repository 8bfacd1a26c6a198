package pack

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// An AdventureFile is an adventure as a pack writes it: a town and its dungeons.
type AdventureFile struct {
	catalog.Entry
	Hooks    []string             `json:"hooks"`                          // Rumours that lead the party here.
	Party    string               `json:"party" shape:"ref=parties"`      // The ready-made party to play it with.
	For      *dungeon.PartyAdvice `json:"written_for"`                    // The min_level and max_level that it suits.
	Rules    catalog.Value        `json:"rules"`                          // Flags and house rules for a new game, by id. A table in place of true sets a rule's params. --rule overrides them.
	Town     TownFile             `json:"town"`                           // Where the party starts.
	Towns    []*TownFile          `json:"towns" shape:"keyed,min=1"`      // By id, in place of `town`. More than one needs a region.
	Start    catalog.Value        `json:"start"`                          // The id of the one where the party starts. By default the first.
	Region   *RegionFile          `json:"region"`                         // The country that the towns and dungeons stand in.
	Levels   []*LevelFile         `json:"levels" shape:"keyed,min=1"`     // By number: the short form, for a dungeon with the adventure's id and name.
	Dungeons []*DungeonFile       `json:"dungeons" shape:"keyed,min=1"`   // By id.
	Calendar string               `json:"calendar" shape:"ref=calendars"` // By default the system's.
	Date     *DateFile            `json:"date"`                           // The year, month and day on which a game begins, at dawn.
	Triggers []*TriggerFile       `json:"triggers" shape:"keyed"`         // By id.
	Quests   []*QuestFile         `json:"quests" shape:"keyed"`           // By id.
	CastFile
}

// A DungeonFile is one dungeon of an adventure.
type DungeonFile struct {
	tree.Mark
	ID          string            `shape:"key"`
	Name        string            `json:"name"`
	Description string            `json:"description"`                // What the party sees as it arrives.
	Notes       string            `json:"notes"`                      // For the referee.
	Hex         *dungeon.Hex      `json:"hex"`                        // Where it stands in the region.
	Hidden      bool              `json:"hidden"`                     // It is found only by a search of its hex, or by word of it.
	Known       bool              `json:"known"`                      // It is on the players' map from the start. Otherwise they find it on entering its hex.
	Travel      *catalog.Duration `json:"travel"`                     // From town, each way. By default the town's travel.
	Levels      []*LevelFile      `json:"levels" shape:"keyed,min=1"` // By number.
	From        *FromFile         `json:"from"`                       // In place of levels: another adventure's dungeon.
}

// A drawing is an adventure whose maps are being read.
type drawing struct {
	*builder
	adventure *dungeon.Adventure
	marks     map[*dungeon.Level]map[string][]dungeon.Cell
	dungeon   *dungeon.Dungeon // that is meant where none is named, if any
	level     *dungeon.Level
	loans     []*loan
	changes   []*catalog.SetAttitude // that this adventure writes
	hosts     []string               // the adventures that this one is being placed in, outermost first
}

func (b *builder) adventure(file *AdventureFile) *dungeon.Adventure {
	return (&drawing{builder: b, marks: map[*dungeon.Level]map[string][]dungeon.Cell{}}).read(file)
}

func (d *drawing) read(file *AdventureFile) *dungeon.Adventure {
	a := &dungeon.Adventure{
		Entry: &file.Entry, PartyID: file.Party, Name: file.Name, Description: file.Description, Hooks: file.Hooks, Party: file.For,
	}
	a.Rules = file.Rules
	if d.adventure = a; d.Problems != nil {
		return a
	}
	d.factions(&file.CastFile)
	if d.country(file); d.dungeons(file) && (a.Region == nil) == (file.Region == nil) {
		if a.Region != nil {
			d.keyHexes(file.Region.Hexes)
		}
		a.Dating = d.dating(file)
		d.story(file, a)
		d.people(&file.CastFile)
	}
	return a
}

// dungeons draws every map before it keys any, since stairs may lead anywhere. It reports whether each dungeon has levels.
func (d *drawing) dungeons(file *AdventureFile) bool {
	a, all := d.adventure, file.Dungeons
	if file.Levels != nil {
		all = slices.Insert(all, 0, &DungeonFile{Mark: file.Levels[0].Mark, ID: Bare(file.ID), Name: file.Name, Levels: file.Levels})
	}
	if all == nil && file.Region == nil {
		d.Report(file.Place, "an adventure needs `levels`, `dungeons` or a `region`")
	}
	for _, written := range all {
		site := &dungeon.Dungeon{
			Mark: written.Mark, ID: written.ID, Name: cmp.Or(written.Name, title(written.ID)), Description: written.Description, Notes: written.Notes,
		}
		for _, level := range written.Levels {
			site.Levels = append(site.Levels, d.draw(level))
		}
		a.Dungeons = append(a.Dungeons, site)
		a.Town.TravelTurns[site.ID] = cmp.Or(written.Travel, &file.Towns[0].Travel).Least() / catalog.Turn
		if (written.From == nil) == (written.Levels == nil) {
			d.fault(&written.Mark, "a dungeon needs either `levels` or `from`")
		} else if written.From != nil {
			d.borrow(written, site)
		}
		onMap := &dungeon.Site{Mark: site.Mark, ID: site.ID, Name: site.Name, Hidden: written.Hidden, Known: written.Known}
		d.site(onMap, written.Hex, file.Region != nil, written.Travel != nil)
	}
	if slices.ContainsFunc(a.Dungeons, func(site *dungeon.Dungeon) bool { return site.Levels == nil }) {
		return false
	}
	d.settleLoans()
	for i, written := range all {
		d.dungeon = a.Dungeons[i]
		for j, level := range written.Levels {
			if d.level = d.dungeon.Levels[j]; d.marks[d.level] != nil {
				d.key(level)
			}
		}
	}
	if d.dungeon = nil; file.Levels != nil || len(all) == 1 {
		d.dungeon = a.Dungeons[0]
	}
	return true
}

// named returns the dungeon with an id, or with none the one that is meant. It reports a problem if it returns nil.
func (d *drawing) named(at *tree.Mark, id string) *dungeon.Dungeon {
	if id == "" && d.dungeon != nil {
		return d.dungeon
	}
	if found := d.adventure.Dungeon(id); found != nil {
		return found
	}
	ids := lists.Map(d.adventure.Dungeons, func(other *dungeon.Dungeon) string { return other.ID })
	problem := at.Problem("there is no dungeon %q", id).Hint(tree.Suggest(id, ids))
	if id == "" {
		problem = at.Problem("say which `dungeon`, since the adventure has %d", len(ids))
	}
	d.Problems = append(d.Problems, problem)
	d.budget.spend(d.entry.Place, len(ids))
	return nil
}
