package pack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

// maxPlacedDepth is how many adventures may stand one inside another.
const maxPlacedDepth = 8

// A FromFile is another adventure's dungeon, to place in this one.
type FromFile struct {
	tree.Mark
	Adventure string `json:"adventure" shape:"short,required,ref=adventures"`
	Dungeon   string `json:"dungeon"`                    // Which, if it has several.
	Town      string `json:"town"`                       // For its story. By default the town of the same name, or else any.
	Story     bool   `json:"story" shape:"default=true"` // Its triggers and quests come too.
}

// A loan is a copy of another adventure, typed afresh so that it can be changed to suit this one.
type loan struct {
	dungeon.Placement
	from   *FromFile // of the first dungeon that was taken
	prefix string    // of the ids of its triggers and quests
	copy   *dungeon.Adventure
	taken  []*dungeon.Dungeon
}

// borrow fills a dungeon from the one that it names. Different dungeons of one
// adventure share a loan, so that their stairs and their story still join them.
func (d *drawing) borrow(written *DungeonFile, site *dungeon.Dungeon) {
	from := written.From
	i := slices.IndexFunc(d.loans, func(l *loan) bool {
		return l.Source == from.Adventure && from.Dungeon != "" && l.IDs[from.Dungeon] == ""
	})
	if i < 0 {
		i, d.loans = len(d.loans), append(d.loans, d.newLoan(from, written.ID))
	}
	l := d.loans[i]
	if d.Problems != nil {
		return
	}
	lender := drawing{builder: d.builder, adventure: l.copy}
	if len(l.copy.Dungeons) == 1 {
		lender.dungeon = l.copy.Dungeons[0]
	}
	source := lender.named(&from.Mark, from.Dungeon)
	if source == nil {
		return
	}
	if from.Town != "" {
		d.townID(&from.Mark, from.Town)
	}
	if from.Story != l.from.Story || from.Town != l.from.Town {
		d.fault(&from.Mark, "the dungeons of %s share one story, so give each the same `story` and `town`", l.Source)
	}
	l.IDs[source.ID], l.taken = site.ID, append(l.taken, site)
	site.Levels, site.Placed, site.Name = source.Levels, source.Placed, cmp.Or(written.Name, source.Name)
	site.Description, site.Notes = cmp.Or(site.Description, source.Description), cmp.Or(site.Notes, source.Notes)
	if written.Travel == nil && d.adventure.Region == nil {
		turns := d.adventure.Town.TravelTurns
		turns[site.ID] = cmp.Or(turns[site.ID], l.copy.Town.TravelTurns[source.ID])
	}
}

func (d *drawing) newLoan(from *FromFile, dungeonID string) *loan {
	l := &loan{Placement: dungeon.Placement{Source: from.Adventure, IDs: map[string]string{}}, from: from, prefix: dungeonID + "."}
	hosts := append(slices.Clip(d.hosts), d.entry.ID)
	switch {
	case d.Problems != nil:
	case slices.Contains(hosts, l.Source):
		d.fault(&from.Mark, "%s cannot be placed inside itself", l.Source)
	case len(hosts) >= maxPlacedDepth:
		d.fault(&from.Mark, "adventures can be placed at most %d deep, one inside another", maxPlacedDepth)
	default:
		file, host := new(AdventureFile), d.entry
		d.Within("dungeons."+dungeonID+".from", func() {
			d.bindEntry(d.lib.exact(catalog.Adventures, l.Source), nil, file)
			d.entry = &file.Entry
			l.copy = (&drawing{builder: d.builder, marks: d.marks, hosts: hosts}).read(file)
			d.entry = host
		})
	}
	return l
}

// settleLoans gives all that was borrowed this adventure's ids.
func (d *drawing) settleLoans() {
	setters := map[string]*loan{} // by flag
	for _, l := range d.loans {
		d.borrowFactions(l)
		for _, site := range l.taken {
			site.Placed = l.around(site.Placed)
			d.rehome(site)
			for _, way := range site.Ways() {
				if to := way.ToDungeonID; !l.rename(&way.ToDungeonID) {
					d.fault(&site.Mark, "a way leads from here to the dungeon %q of %s, so place that too", to, l.Source)
				}
			}
		}
		if !l.from.Story {
			continue
		}
		for _, flag := range l.addStory(d.adventure) {
			if other := cmp.Or(setters[flag], l); other != l {
				problem := l.from.Problem("this dungeon and %s both set the flag %q, and an adventure has one set of flags", other.taken[0].ID, flag)
				d.Problems = append(d.Problems, problem.Hint("rename it with a patch or an extends, or leave one's triggers behind with story = false"))
			}
			setters[flag] = l
		}
	}
}

// rehome gives the areas and terrain of a borrowed dungeon a state of their own.
func (d *drawing) rehome(site *dungeon.Dungeon) {
	for _, level := range site.Levels {
		origins := map[*catalog.Entry]bool{}
		for _, area := range level.Areas {
			if area.Traits != nil {
				origins[area.Traits.Origin] = true
			}
		}
		for grounds := range maps.Values(level.Terrain) {
			for _, ground := range grounds {
				origins[ground.Origin] = true
			}
		}
		number, at := fmt.Sprintf(":%d:", level.Number), drawing{builder: d.builder, dungeon: site, level: level}
		for origin := range origins {
			origin.ID = at.placeID(origin.ID[strings.LastIndex(origin.ID, number)+len(number):])
			if origin.Pack != d.entry.Pack {
				origin.ID = origin.Pack + "/" + origin.ID // a saved effect knows its pack by how this begins
			}
		}
	}
}

// rename reports false for a dungeon that was not taken.
func (l *loan) rename(dungeonID *string) bool {
	named := *dungeonID != ""
	*dungeonID = l.IDs[*dungeonID]
	return !named || *dungeonID != ""
}

// around returns the placement of something that the lender may itself have borrowed.
func (l *loan) around(inner *dungeon.Placement) *dungeon.Placement {
	if inner == nil {
		return &l.Placement
	}
	outer := *inner
	outer.IDs = map[string]string{}
	for was, id := range inner.IDs {
		if l.rename(&id) {
			outer.IDs[was] = id
		}
	}
	return &outer
}

// addStory adds the triggers and quests that name no dungeon but those taken, and returns the flags that they set.
func (l *loan) addStory(to *dungeon.Adventure) (flags []string) {
	fits := func(commands []catalog.Value, patterns ...*dungeon.Pattern) bool {
		for _, p := range patterns {
			if p.Type == "town_entered" {
				p.TownID = l.townIn(to, p.TownID)
			}
			if p.Placed = l.around(p.Placed); !l.rename(&p.DungeonID) || len(p.Placed.IDs) == 0 {
				return false
			}
		}
		var set []string
		for i, command := range commands {
			if commands[i] = l.command(command); commands[i] == nil {
				return false
			}
			if command.Get("command_type").Scalar() == "set_flag" {
				set = append(set, command.Get("key").Scalar())
			}
		}
		flags = append(flags, set...)
		return true
	}
	for _, t := range l.copy.Triggers {
		if t.ID = l.prefix + t.ID; fits(t.Consequences, &t.When) {
			to.Triggers = append(to.Triggers, t)
		}
	}
	for _, q := range l.copy.Quests {
		if q.ID, q.ConcludesAdventure = l.prefix+q.ID, false; fits(q.Rewards, patternsOf(q)...) {
			to.Quests = append(to.Quests, q)
		}
		if site := to.Region.Site(l.taken[0].ID); q.Activation == nil && site != nil && site.Hidden { // or its offer would give the site away
			q.Activation = &dungeon.Clause{Pattern: dungeon.Pattern{Mark: q.Mark, Type: "dungeon_entered", DungeonID: site.ID}}
		}
	}
	return flags
}

// townIn returns the id of the host's town that stands for one of the lender's, or "" if any does.
func (l *loan) townIn(host *dungeon.Adventure, id string) string {
	theirs := l.copy.Towns()
	if id != "" {
		theirs = []*dungeon.Town{l.copy.TownCalled(id)}
	}
	for _, town := range host.Towns() {
		if len(theirs) == 1 && town.Name == theirs[0].Name {
			return cmp.Or(l.from.Town, town.ID())
		}
	}
	return l.from.Town
}

func patternsOf(q *dungeon.Quest) (patterns []*dungeon.Pattern) {
	clauses := []*dungeon.Clause{q.Activation}
	for _, o := range q.Objectives {
		clauses = append(clauses, &o.When, o.RevealWhen)
	}
	for _, clause := range clauses {
		if clause != nil {
			patterns = append(patterns, &clause.Pattern)
		}
	}
	return patterns
}

// command returns a command, or its location, with this adventure's ids. It is nil if it names a place that was not taken.
func (l *loan) command(n catalog.Value) catalog.Value {
	with := func(field *tree.Node, text string) {
		changed := field.Named(field.Key)
		changed.Text = text
		n = n.With(field.Key, changed)
	}
	if quest := n.Get("quest_id"); quest != nil {
		with(quest, l.prefix+quest.Text)
	}
	if site := n.Get("dungeon_id"); site != nil && n.Get("level_number") != nil {
		if l.IDs[site.Text] == "" {
			return nil
		}
		with(site, l.IDs[site.Text])
	}
	if location := n.Get("location"); location != nil {
		if location = l.command(location); location == nil || location.Get("hex") != nil {
			return nil
		}
		if location = location.Without("town_id"); l.from.Town != "" && location.Get("kind").Scalar() == "town" {
			location = location.With("town_id", tree.String(l.from.Town))
		}
		n = n.With("location", location)
	}
	return n
}
