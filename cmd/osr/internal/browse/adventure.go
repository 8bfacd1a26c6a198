package browse

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/pack/tree"
)

// adventure adds each level's map as its author drew it, and the key.
func (p *page) adventure(cat *catalog.Catalog, a *dungeon.Adventure, n *tree.Node) {
	p.row("Town", strings.TrimSuffix(a.Town.Name+". "+a.Town.Description, ". "))
	p.rest(n, "town", "towns", "region", "levels", "dungeons", "factions", "people", "triggers", "quests")
	if a.Region != nil {
		p.region(cat, a.Region, n.Get("region"))
	}
	p.each("Town", n.Get("towns"))
	for _, d := range a.Dungeons {
		written := cmp.Or(n.Get("dungeons", d.ID), n)
		if written != n {
			p.paragraph(fmt.Sprintf("Dungeon %s: %s", d.ID, d.Name), d.Description)
			p.rest(written, "levels")
		}
		if written.Get("from") == nil {
			p.levels(cat, d, written)
		}
	}
	p.each("Faction", n.Get("factions"))
	p.each("Person", n.Get("people"))
	p.story(n)
}

func (p *page) region(cat *catalog.Catalog, r *dungeon.Region, n *tree.Node) {
	p.paragraph("Region: " + r.Name)
	p.block(strings.TrimLeft(n.Get("map").Scalar(), "\n"))
	p.rest(n, "map", "hexes")
	for _, written := range n.Get("hexes").Fields() {
		if h, _ := dungeon.ParseHex(written.Key); r.Keyed[h] != nil {
			p.area(cat, r.Keyed[h], written)
		}
	}
}

// each adds a paragraph for every entry of a table by id.
func (p *page) each(kind string, entries *tree.Node) {
	for _, n := range entries.Fields() {
		p.paragraph(kind+" "+n.Key+": "+cmp.Or(n.Get("name").Scalar(), english.Capital(words(n.Key))), n.Get("description").Scalar())
		p.rest(n, "topics")
		for _, topic := range n.Get("topics").Fields() {
			p.row("Topic", words(topic.Key)+": "+InWords(topic))
		}
	}
}

func (p *page) levels(cat *catalog.Catalog, d *dungeon.Dungeon, n *tree.Node) {
	for _, level := range d.Levels {
		written := n.Get("levels", strconv.Itoa(level.Number))
		p.paragraph(fmt.Sprintf("Level %d", level.Number))
		p.block(strings.TrimLeft(written.Get("map").Scalar(), "\n"))
		p.row("Key", "Cells are 10' square. @ entrance, D door, S secret door, < stairs up, > stairs down")
		for _, kind := range [...]string{"doors", "stairs"} {
			for _, mark := range written.Get(kind).Fields() {
				p.row(mark.Key, strings.Replace(kind, "doors", "door", 1)+": "+InWords(mark))
			}
		}
		p.rest(written, "map", "doors", "stairs", "areas")
		areas := slices.Clone(level.Areas)
		slices.SortStableFunc(areas, func(a, b *dungeon.Area) int { return cmp.Or(len(a.ID)-len(b.ID), strings.Compare(a.ID, b.ID)) })
		for _, area := range areas {
			p.area(cat, area, written.Get("areas", area.ID))
		}
	}
}

func (p *page) story(n *tree.Node) {
	for _, kind := range [...]string{"trigger", "quest"} {
		for _, story := range n.Get(kind + "s").Fields() {
			p.paragraph(english.Capital(kind) + ": " + cmp.Or(story.Get("name").Scalar(), words(story.Key)))
			p.rest(story, "objectives")
			for _, objective := range story.Get("objectives").Fields() {
				p.row("Objective", cmp.Or(objective.Get("name").Scalar(), words(objective.Key))+": "+InWords(objective.Without("name")))
			}
		}
	}
}

func (p *page) area(cat *catalog.Catalog, area *dungeon.Area, n *tree.Node) {
	p.paragraph(area.ID+". "+area.Name, area.Description)
	if e := area.Encounter; e != nil {
		p.row("Monsters", joined(e.Monsters, ", ", func(group *dungeon.KeyedMonster) string {
			name := group.Label(cat)
			if group.Name == "" && group.Adventurers == "" {
				name = cat.Monster(group.TemplateID).Name
			}
			return cmp.Or(group.CountDice, strconv.Itoa(group.CountFixed)) + " × " + name
		}))
		p.row("Stance", e.Stance)
	}
	p.rest(n, "encounter")
}
