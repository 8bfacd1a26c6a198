package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// An adventureFile is an adventure being written as an entry.
type adventureFile struct {
	*dungeon.Adventure
	cat      *catalog.Catalog
	drawings map[*dungeon.Level]*Drawing
	dungeon  *dungeon.Dungeon // that is being keyed, if any
	notes    Notes
}

func adventureEntry(cat *catalog.Catalog, a *dungeon.Adventure, notes Notes) (Entry, error) {
	f := &adventureFile{Adventure: a, cat: cat, drawings: map[*dungeon.Level]*Drawing{}, notes: notes}
	for _, d := range a.Dungeons {
		for _, level := range d.Levels {
			f.drawings[level] = Draw(level)
		}
	}
	// The maps come last, since any level may mark a cell of any other.
	keys := map[*dungeon.Level]table{}
	for _, f.dungeon = range a.Dungeons {
		for _, level := range f.dungeon.Levels {
			keys[level] = f.key(level)
		}
	}
	dungeons := newTable().laidOut(asSection)
	for _, d := range a.Dungeons {
		levels, err := f.levels(d, keys)
		if err != nil {
			return Entry{}, err
		}
		dungeons.child(d.ID, newTable().laidOut(asSection).text("name", cmp.Or(d.Name, d.ID)).
			text("travel", turns(a.Town.TravelTurns[d.ID])).child("levels", levels))
	}
	body := newTable().text("name", a.Name).text("description", a.Description).words("hooks", a.Hooks)
	if p := a.Party; p != nil {
		body.child("written_for", newTable().number("min_level", p.MinLevel).number("max_level", p.MaxLevel).number("min_size", p.MinSize).number("max_size", p.MaxSize))
	}
	if only := dungeons.Items[0]; f.short() {
		body.child("town", f.town().text("travel", only.Get("travel").Scalar()).child("healing_prices", f.prices())).put("levels", only.Get("levels"))
		if name := a.Dungeons[0].Name; name != "" && name != a.Name {
			f.notes.add("the dungeon %q takes the adventure's name", name)
		}
	} else {
		body.child("town", f.town().child("healing_prices", f.prices())).child("dungeons", dungeons)
	}
	body.child("triggers", f.triggers()).child("quests", f.quests())
	return Entry{catalog.Adventures, slug(a.Name), f.notes, body.Node}, nil
}

// short reports whether the adventure is written in the short form, whose one dungeon has the adventure's id.
func (f *adventureFile) short() bool { return len(f.Dungeons) == 1 }

// named returns the id by which the file names a dungeon, or "" if it need not.
func (f *adventureFile) named(dungeonID string) string {
	if f.short() {
		return ""
	}
	return dungeonID
}

func (f *adventureFile) levels(d *dungeon.Dungeon, keys map[*dungeon.Level]table) (table, error) {
	levels := newTable().laidOut(asSection)
	for _, level := range d.Levels {
		text, err := f.drawings[level].Text()
		if err != nil {
			return levels, err
		}
		written := newTable().laidOut(asSection).put("map", &tree.Node{Kind: tree.Text, Text: text, Ref: asDrawing})
		written.Items = append(written.Items, keys[level].Items...)
		levels.child(strconv.Itoa(level.Number), written)
	}
	return levels, nil
}

// reference returns the id by which the pack names an entry: the SRD's own, or that of a bundled one.
func (f *adventureFile) reference(kind catalog.Kind, id string) string {
	if id == "" || f.cat.Has(kind, id) {
		return id
	}
	return slug(id)
}

func (f *adventureFile) references(kind catalog.Kind, ids []string) []string {
	return lists.Map(ids, func(id string) string { return f.reference(kind, id) })
}

func turns(n int) string {
	switch n {
	case 0:
		return ""
	case 1:
		return "1 turn"
	}
	return english.Count(n, "turn")
}

func (f *adventureFile) prices() table {
	prices := newTable()
	for _, service := range slices.Sorted(maps.Keys(f.Town.HealingPrices)) {
		prices.put(service, tree.Int(f.Town.HealingPrices[service]))
	}
	return prices
}

func (f *adventureFile) town() table {
	return newTable().text("name", f.Town.Name).text("description", f.Town.Description).words("services", f.Town.Services)
}

// key writes all of a level but its map.
func (f *adventureFile) key(level *dungeon.Level) table {
	d, where := f.drawings[level], strings.TrimSpace(fmt.Sprintf("%s level %d", f.named(f.dungeon.ID), level.Number))
	doors, stairs, areas := newTable().laidOut(asDotted), newTable().laidOut(asDotted), newTable().laidOut(asSection)
	for _, door := range d.Doors {
		doors.child(door.Letter, newTable().flag("secret", door.Secret() && door.Letter != "S").flag("stuck", door.Stuck).
			flag("locked", door.Locked).flag("open", door.StartsOpen).put("requires", f.gate(door.Requires)))
	}
	for _, t := range level.Transitions {
		stairs.child(d.Stairs[t], f.transition(t))
	}
	for _, area := range level.Areas {
		number := d.Areas[area.ID]
		switch {
		case number == "":
			f.notes.add("%s: area %q is left out, since earlier areas have all its cells", where, area.ID)
			continue
		case number != area.ID:
			f.notes.add("%s: area %q is numbered %s", where, area.ID, number)
		}
		for _, c := range area.Cells {
			if owner := level.AreaAt(c); owner != area {
				f.notes.add("%s: areas %s and %s share cell %s, which goes to the first", where, owner.ID, area.ID, c)
			}
		}
		areas.child(number, f.area(d, area))
	}
	written := newTable().child("doors", doors).child("stairs", stairs).child("wandering", f.wandering(level.WanderingRules()))
	return f.putFeatures(written, d, level.Features, nil).text("guidance", level.Guidance).child("areas", areas)
}

func (f *adventureFile) transition(t *dungeon.Transition) table {
	to := cmp.Or(t.ToDungeonID, f.dungeon.ID)
	return newTable().text("kind", t.Kind).putIf(to != f.dungeon.ID, "dungeon", tree.String(to)).
		number("level", t.ToLevelNumber).text("at", f.drawings[f.Level(to, t.ToLevelNumber)].markOf(t.ToPosition)).
		text("side", string(t.Side)).putIf(t.ToFacing != dungeon.North, "facing", tree.String(string(t.ToFacing))).put("requires", f.gate(t.Requires))
}

func howMany(c dungeon.Count) string { return cmp.Or(c.CountDice, strconv.Itoa(c.CountFixed)) }

func (f *adventureFile) wandering(w dungeon.Wandering) table {
	written := newTable().putIf(w.ChanceInSix != 1, "chance", tree.Int(w.ChanceInSix)).putIf(w.IntervalTurns != 2, "every", tree.String(turns(w.IntervalTurns)))
	if w.Table == nil {
		return written
	}
	rows := newTable()
	for _, row := range w.Table.Rows {
		rows.child(strconv.Itoa(row.Roll), newTable().words("monster", f.references(catalog.Monsters, row.Entry.MonsterIDs)).
			text("variant", row.Entry.VariantDice).text("adventurers", row.Entry.PartyKind).amount("count", howMany(row.Count)))
	}
	return written.child("rows", rows)
}

func (f *adventureFile) area(d *Drawing, area *dungeon.Area) table {
	var groups, rolled []*tree.Node
	if e := area.Encounter; e != nil {
		for _, m := range e.Monsters {
			group := newTable().text("monster", f.reference(catalog.Monsters, m.TemplateID)).amount("count", howMany(m.Count))
			if groups == nil { // what one group says holds for them all
				group.text("stance", e.Stance).text("alignment", string(e.Alignment)).flag("aware", e.Aware).flag("hoard", e.Hoard == nil || *e.Hoard)
				group.flag("retinue", e.Retinue).number("distance", e.Distance)
			}
			groups = append(groups, group.Node)
		}
	}
	if t := area.Treasure; t != nil {
		rolled = append(rolled, newTable().words("type", t.Letters).flag("unguarded", t.Unguarded).Node)
	}
	written := newTable().laidOut(asSection).text("name", area.Name).text("description", area.Description).list("encounter", groups).put("trap", f.trap(area.Trap))
	return f.putFeatures(written, d, area.Features, rolled)
}

// putFeatures writes caches after any other treasure, and the remaining features by id.
func (f *adventureFile) putFeatures(to table, d *Drawing, features []*dungeon.Feature, treasure []*tree.Node) table {
	others := newTable().laidOut(asDotted)
	for _, feature := range features {
		written := newTable().put("description", tree.String(feature.Description)).text("notes", feature.RefereeNotes)
		if feature.Cell != nil {
			written.text("at", d.markOf(*feature.Cell))
		}
		contents := f.contents(feature)
		if feature.Kind != "treasure_cache" {
			others.child(feature.ID, written.flag("trick", feature.Kind == "construction_trick"))
			if contents.Items != nil {
				f.notes.add("feature %q is not a cache, so its goods and trap are left out", feature.ID)
			}
			continue
		}
		written.putIf(strings.Trim(feature.ID, "0123456789") != "", "id", tree.String(feature.ID)) // a number may have gone to an area
		written.Items = append(written.Items, contents.Items...)
		treasure = append(treasure, written.Node)
	}
	return to.list("treasure", treasure).child("features", others)
}

func (f *adventureFile) contents(cache *dungeon.Feature) table {
	written, valuables := newTable(), map[string][]*tree.Node{}
	for _, pile := range cache.Coins.Piles() {
		written.number(pile.Name, *pile.Count)
	}
	for _, v := range cache.Valuables {
		valuable := newTable().text("name", v.Name).put("gp", tree.Int(v.ValueGP)).put("weight", tree.Int(v.WeightCoins))
		valuables[v.Kind] = append(valuables[v.Kind], valuable.Node)
	}
	return written.words("items", f.references(catalog.Items, slices.Concat(cache.ItemIDs, cache.MagicItemIDs))).
		list("gems", valuables["gem"]).list("jewellery", valuables["jewellery"]).put("trap", f.trap(cache.Trap))
}

func (f *adventureFile) trap(t *dungeon.Trap) *tree.Node {
	if t == nil {
		return nil
	}
	e, poison := &t.Effect, tree.String("poison")
	written := newTable().text("trigger", t.Trigger).putIf(t.Affects == "party", "affects", tree.String(t.Affects))
	if s := e.Save; s != nil {
		written.put("save", brief(newTable().text("against", string(s.Category)).number("modifier", s.Modifier).putIf(s.OnSave == "half", "passed", tree.String(s.OnSave))))
	}
	written.flag("kill", e.Kills && !e.Poison).putIf(e.Kills && e.Poison, "kill", poison)
	if e.DamageDice != "" {
		written.put("damage", brief(newTable().text("dice", e.DamageDice).text("volley", e.VolleyDice).putIf(e.Poison, "type", poison)))
	}
	if e.Condition != "" {
		lasts := howMany(dungeon.Count{CountDice: e.DurationDice, CountFixed: e.DurationAmount}) + " " + e.DurationUnit + "s"
		written.put("effect", brief(newTable().text("condition", e.Condition).putIf(e.DurationUnit != "", "duration", tree.String(lasts))))
	}
	if written.number("fall", e.FallFeet); e.Transition != nil {
		written.child("moves", f.transition(e.Transition))
	}
	return written.text("notes", e.Manual).Node
}

// brief writes a table that has only its main key as that key's value.
func brief(t table) *tree.Node {
	if len(t.Items) == 1 {
		return t.Items[0]
	}
	return t.Node
}
