package pack

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

// A CastFile is the factions and people of an adventure.
type CastFile struct {
	Factions []*FactionFile `json:"factions" shape:"keyed,max=1000"` // By id.
	People   []*PersonFile  `json:"people" shape:"keyed,max=1000"`   // By id.
}

// A FactionFile is some groups and people who share one attitude to the party.
type FactionFile struct {
	tree.Mark
	ID          string           `shape:"key"`
	Name        string           `json:"name" shape:"short,max=100"`
	Description string           `json:"description"`                          // What the players learn with its name.
	Notes       string           `json:"notes"`                                // For the referee.
	Attitude    catalog.Attitude `json:"attitude" shape:"default=indifferent"` // At the start.
	Known       bool             `json:"known"`                                // The players know of it, and of that attitude, from the start.
}

// A PersonFile is someone with a name, to talk to.
type PersonFile struct {
	tree.Mark
	ID          string            `shape:"key"`
	Name        string            `json:"name" shape:"max=100"`
	Description string            `json:"description"`                          // Told when the party first talks to them.
	Greeting    string            `json:"greeting"`                             // What they say when spoken to.
	Notes       string            `json:"notes"`                                // For the referee.
	Class       string            `json:"class" shape:"ref=classes"`            // Give this or monster.
	Level       int               `json:"level" shape:"min=1,max=100"`          // By default 1.
	Monster     string            `json:"monster" shape:"ref=monsters"`         // Their stat block, such as normal_human.
	HP          int               `json:"hp" shape:"min=1,max=1000000"`         // By default they are rolled.
	Gear        []string          `json:"gear" shape:"ref=items,max=20"`        // What they wear, wield and carry, in place of any kit.
	GP          dice.Expr         `json:"gp" shape:"default=2d6"`               // In their purse: dice or a number.
	Alignment   catalog.Alignment `json:"alignment"`                            // By default their monster's, or neutral.
	Speaks      []string          `json:"speaks" shape:"ref=languages,max=100"` // With these alone, and their alignment's. By default, any.
	At          *HomeFile         `json:"at"`                                   // A town's id, a hex's number, or a table that names an area.
	Apart       bool              `json:"apart"`                                // Not of their area's group, nor an owner there: a captive.
	Faction     string            `json:"faction"`                              // By default that of the group that they are among.
	Attitude    catalog.Attitude  `json:"attitude"`                             // At the start. By default their group's, or indifferent.
	Requires    []ConditionFile   `json:"requires" shape:"max=100"`             // They are there only while all of these hold.
	Unless      []ConditionFile   `json:"unless" shape:"max=100"`               // They are away while any of these holds.
	Topics      []*TopicFile      `json:"topics" shape:"keyed,max=100"`         // By id.
	Wares       []*WareFile       `json:"wares" shape:"keyed,max=100"`          // By item.
}

// A HomeFile is where a person is found.
type HomeFile struct {
	tree.Mark
	Place   string `json:"place" shape:"short"` // A town's id or a hex's number.
	Area    string `json:"area"`                // Or an area's number.
	Level   int    `json:"level" shape:"min=1"` // Its level, if several have such an area.
	Dungeon string `json:"dungeon"`             // Its dungeon, if there are several.
}

// A TopicFile is something that a person will say. The rest of its keys are an outcome, for the member who asks.
type TopicFile struct {
	tree.Mark
	ID       string          `shape:"key"`
	Says     string          `json:"says" shape:"short,required,min=1"`
	Label    string          `json:"label" shape:"max=200"`           // How it is offered. By default "Ask NAME about" and its id.
	Requires []ConditionFile `json:"requires" shape:"max=100"`        // It is secret until all of these hold.
	Unless   []ConditionFile `json:"unless" shape:"max=100"`          // It is closed while any of these holds.
	Price    int             `json:"price" shape:"min=0,max=1000000"` // In gp, each time.
	Once     *bool           `json:"once"`                            // It closes when it has been heard.
	Journal  string          `json:"journal"`                         // For the journal. By default what was said, if that matters.
	Sets     []string        `json:"sets" shape:"max=100"`            // Flags that it sets to true.
	Begins   string          `json:"begins"`                          // A quest, which is not active until then.
	Permits  bool            `json:"permits"`                         // The party may then take what lies in the person's area.
	Commands []catalog.Value `json:"commands" shape:"max=100"`        // As a trigger has.
	catalog.Outcome
}

// A WareFile is something that a person sells, by the lot.
type WareFile struct {
	tree.Mark
	Item  string `shape:"key,ref=items"`
	Price *int   `json:"price" shape:"short,min=0,max=1000000"` // In gp. By default the shop's.
	Stock int    `json:"stock" shape:"min=1,max=10000"`         // In lots. By default one of a magic item, and no end of any other.
}

func peopleProvisos() []Proviso {
	return []Proviso{
		only("level", "with `class`", func(_ site, p *PersonFile) bool { return p.Class != "" }),
		only("attitude", "without `faction`", func(_ site, p *PersonFile) bool { return p.Faction == "" }).or("they have the faction's"),
		only("level dungeon", "with `area`", func(_ site, h *HomeFile) bool { return h.Area != "" }),
		only("place", "without `area`", func(_ site, h *HomeFile) bool { return h.Area == "" }),
		only("stance", "without `faction`", func(_ site, e *EncounterFile) bool { return e.Faction == "" }).or("they have the faction's"),
		only("hoard retinue", "with `monster`", func(_ site, e *EncounterFile) bool { return e.Adventurers == "" }),
		only("faction person", "with `attitude`", func(_ site, c *CastKeys) bool { return c.Attitude != nil }),
		only("person", "without `faction`", func(_ site, c *CastKeys) bool { return c.Faction == "" }),
	}
}

func (d *drawing) fault(at *tree.Mark, format string, args ...any) *tree.Problem {
	d.Problems = append(d.Problems, at.Problem(format, args...))
	return d.Problems[len(d.Problems)-1]
}

func (d *drawing) checkID(at *tree.Mark, id string) {
	if !idPattern.MatchString(id) {
		d.fault(at, "the id %q can hold only plain lower-case letters, digits and _", id)
	}
}

// factions come before the maps, whose groups name them.
func (d *drawing) factions(file *CastFile) {
	d.changes, d.attitudes = d.attitudes, nil
	for _, f := range file.Factions {
		d.checkID(&f.Mark, f.ID)
		d.adventure.Cast.AddFaction(&dungeon.Faction{
			Mark: f.Mark, ID: f.ID, Name: cmp.Or(f.Name, title(f.ID)), Description: f.Description, Notes: f.Notes,
			Attitude: string(f.Attitude), Known: f.Known,
		})
	}
}

// faction returns the faction with an id, or nil for none. It reports an unknown one.
func (d *drawing) faction(at *tree.Mark, id string) *dungeon.Faction {
	if problem := d.adventure.Cast.FactionProblem(at, id); id != "" && problem != nil {
		d.Problems = append(d.Problems, problem)
	}
	return d.adventure.Cast.Faction(id)
}

// people come after the maps and the quests, which they name.
func (d *drawing) people(file *CastFile) {
	cast, usual := &d.adventure.Cast, d.dungeon
	for _, written := range file.People {
		cast.AddPerson(d.person(written))
		d.dungeon = usual
	}
	d.borrowPeople()
	for _, change := range d.changes {
		switch {
		case change.Faction != "":
			d.faction(&change.Mark, change.Faction)
		case change.Person == "":
			d.fault(&change.Mark, "set_attitude: give a faction or a person")
		case cast.Person(change.Person) == nil:
			d.Problems = append(d.Problems, cast.PersonProblem(&change.Mark, strings.ReplaceAll(change.Person, ".", " ")))
		}
	}
}

func (d *drawing) person(w *PersonFile) *dungeon.Person {
	d.checkID(&w.Mark, w.ID)
	origin := *d.entry
	p := &dungeon.Person{
		Mark: w.Mark, ID: w.ID, Name: cmp.Or(w.Name, title(w.ID)), Description: w.Description, Notes: w.Notes, Greeting: w.Greeting,
		Origin: &origin, PurseGP: w.GP, Speaks: w.Speaks, Apart: w.Apart, Faction: d.faction(&w.Mark, w.Faction), Attitude: string(w.Attitude),
	}
	origin.Name, p.Terms = p.Name, terms(w, w.Requires, w.Unless)
	d.body(w, p)
	if area := d.home(w.At, p); area != nil && area.Encounter != nil && !w.Apart {
		d.enrol(p, area.Encounter)
	} else if p.Faction == nil {
		p.Attitude = cmp.Or(p.Attitude, "indifferent")
	}
	if w.Apart && p.Home.TownID != "" {
		d.fault(&w.Mark, `"apart" would do nothing here, since it works only outside a town`)
	}
	for _, t := range w.Topics {
		p.Topics = append(p.Topics, d.topic(t, w, p))
	}
	for _, ware := range w.Wares {
		p.Wares = append(p.Wares, d.ware(ware))
	}
	return p
}

func (d *drawing) body(w *PersonFile, p *dungeon.Person) {
	cat := d.lib.Catalog()
	p.Body = catalog.Spawn{Class: w.Class, Monster: w.Monster, HP: w.HP, Gear: w.Gear, Count: dice.Fixed(1)}
	switch {
	case (w.Class == "") == (w.Monster == ""):
		d.fault(&w.Mark, "give either a class or a monster").Hint(`such as monster = "normal_human"`)
	case w.Monster != "":
		monster := cat.Monster(w.Monster)
		p.Body.With, p.Alignment = named(p.Name, false), monster.Usually
		if len(monster.Alignment) == 1 {
			p.Alignment = monster.Alignment[0]
		}
	case w.Level > cat.Class(w.Class).MaxLevel:
		d.fault(&w.Mark, "the class %s ends at level %d", w.Class, cat.Class(w.Class).MaxLevel)
	default:
		p.Body.Name, p.Body.Level = p.Name, dice.Fixed(max(w.Level, 1))
	}
	p.Alignment = cmp.Or(w.Alignment, p.Alignment, "neutral")
}

// enrol puts a person among a keyed group, with which they share a faction or a stance.
func (d *drawing) enrol(p *dungeon.Person, group *dungeon.Encounter) {
	const apart = "make them the same, or write apart = true"
	switch {
	case p.Faction != nil && p.Faction != group.Faction:
		d.fault(&p.Mark, "%s is among a group that is not of the faction %s", p.ID, p.Faction.ID).Hint(apart)
	case p.Attitude != "" && (group.Faction != nil || p.Attitude != cmp.Or(group.Stance, p.Attitude)):
		d.fault(&p.Mark, "%s is among a group that has an attitude of its own", p.ID).Hint("delete attitude, or write apart = true")
	}
	group.Stance = cmp.Or(group.Stance, p.Attitude)
	p.Among, p.Faction, p.Attitude = true, group.Faction, group.Stance
}

// home sets where a person is, and returns the area there, if any. It leaves the drawing at that level.
func (d *drawing) home(at *HomeFile, p *dungeon.Person) *dungeon.Area {
	if d.level = nil; at == nil {
		return nil
	} else if at.Area == "" {
		return d.homeInTheOpen(at, p)
	}
	site := d.named(&at.Mark, at.Dungeon)
	if site == nil {
		return nil
	}
	levels := slices.DeleteFunc(slices.Clone(site.Levels), func(l *dungeon.Level) bool {
		d.budget.spend(d.entry.Place, 1+len(l.Areas)/8)
		return at.Level != 0 && l.Number != at.Level || l.Area(at.Area) == nil
	})
	switch len(levels) {
	case 0:
		d.fault(&at.Mark, "%s has no such area as %q", site.ID, at.Area)
		return nil
	case 1:
		d.dungeon, d.level = site, levels[0]
		p.Home = dungeon.Home{DungeonID: site.ID, LevelNumber: d.level.Number, AreaID: at.Area}
		return d.level.Area(at.Area)
	}
	d.fault(&at.Mark, "say which `level`, since %d have an area %s", len(levels), at.Area)
	return nil
}

func (d *drawing) homeInTheOpen(at *HomeFile, p *dungeon.Person) *dungeon.Area {
	r := d.adventure.Region
	h, isHex := dungeon.ParseHex(at.Place)
	switch {
	case d.adventure.TownCalled(at.Place) != nil:
		p.Home.TownID = at.Place
	case r == nil || !isHex:
		d.fault(&at.Mark, "there is no town or hex %q", at.Place).Hint(`write a town's id, a hex such as "0502", or { area = 3 }`)
	case d.onMap(r, &at.Mark, h):
		p.Home = dungeon.Home{DungeonID: h.GroundID(), LevelNumber: 1, AreaID: h.String()}
		return d.keyedHex(&at.Mark, h) // someone living there makes it a place to stop at
	}
	return nil
}

// terms reads some conditions of a person's, in which a bare topic or attitude is their own.
func terms(w *PersonFile, requires, unless []ConditionFile) dungeon.Terms {
	read := func(written []ConditionFile) (conditions []*dungeon.Condition) {
		for _, one := range written {
			c := one.condition()
			if c.Type == dungeon.PersonAttitude && c.Key == "" {
				c.Key = w.ID
			} else if c.Type == dungeon.Talked && slices.ContainsFunc(w.Topics, func(t *TopicFile) bool { return t.ID == c.Key }) {
				c.Key = w.ID + "." + c.Key
			}
			conditions = append(conditions, &c)
		}
		return conditions
	}
	return dungeon.Terms{Requires: read(requires), Unless: read(unless)}
}

func (d *drawing) topic(w *TopicFile, speaker *PersonFile, p *dungeon.Person) *dungeon.Topic {
	d.checkID(&w.Mark, w.ID)
	t := &dungeon.Topic{
		Mark: w.Mark, ID: w.ID, Label: cmp.Or(w.Label, "Ask "+p.Name+" about "+strings.ReplaceAll(w.ID, "_", " ")), Says: w.Says,
		Terms: terms(speaker, w.Requires, w.Unless), PriceGP: w.Price, Once: w.Once != nil && *w.Once, Permits: w.Permits,
		Journal: w.Journal, Outcome: &w.Outcome, Flags: w.Sets, QuestID: w.Begins, Consequences: d.commands(w.Commands),
	}
	acts := !w.Empty() || w.Sets != nil || w.Begins != "" || w.Commands != nil || w.Permits
	if t.Journal == "" && (acts || t.Once || w.Price > 0 || w.Requires != nil) {
		t.Journal = p.Name + `: "` + w.Says + `"`
	}
	for i := range w.SetAttitude {
		if change := &w.SetAttitude[i]; change.Faction == "" {
			change.Person = cmp.Or(change.Person, p.ID)
		}
	}
	d.checkTopic(w, p)
	if quest := d.adventure.Quest(w.Begins); quest != nil && quest.Activation == nil {
		quest.Activation = &dungeon.Clause{Pattern: dungeon.Pattern{Mark: w.Mark, Type: dungeon.Talked, Key: p.ID + "." + w.ID}}
	} else if quest == nil && w.Begins != "" {
		d.fault(&w.Mark, "begins: there is no quest %q", w.Begins)
	}
	return t
}

// checkTopic refuses what could not work where the person is, and a gift that has no end by oversight.
func (d *drawing) checkTopic(w *TopicFile, p *dungeon.Person) {
	const longestFlag = 200
	paidFor := w.Price > 0 || slices.ContainsFunc(w.Requires, func(c ConditionFile) bool { return c.Consumes })
	foes := slices.ContainsFunc(w.Spawn, func(s catalog.Spawn) bool { return s.Side != "party" && s.Side != "friends" })
	switch {
	case w.Gain != nil && w.Once == nil && !paidFor:
		d.fault(&w.Mark, "the party could have this gain again and again").Hint("write once = true, or once = false if that is meant")
	case p.Home.TownID != "" && (foes || w.Permits):
		d.fault(&w.Mark, "in a town, a topic can neither spawn foes nor permit anything")
	case slices.ContainsFunc(w.Sets, func(flag string) bool { return flag == "" || len(flag) > longestFlag }):
		d.fault(&w.Mark, "sets: a flag's name must be from 1 to %d bytes", longestFlag)
	case d.level != nil:
		d.checkDoors(&w.Mark, &w.Outcome, nil)
	case w.SetDoor != nil:
		d.fault(&w.Mark, "set_door works only in a dungeon").Hint("use the command set_door_state")
	}
}

func (d *drawing) ware(w *WareFile) *dungeon.Ware {
	item, ware := d.lib.Catalog().Item(w.Item), &dungeon.Ware{ItemID: w.Item, Stock: w.Stock}
	switch {
	case item.PosesAs != nil:
		d.fault(&w.Mark, "a ware is sold as what it is, and %s poses as something else", w.Item).Hint("sell it with a topic's price and gain")
	case w.Price != nil:
		ware.PriceCP = 100 * *w.Price
	case item.Cost != nil:
		ware.PriceCP = int(*item.Cost)
	default:
		d.fault(&w.Mark, "%s has no usual price, so give it one", w.Item)
	}
	if item.Magic != "" {
		ware.Stock = max(ware.Stock, 1)
	}
	return ware
}
