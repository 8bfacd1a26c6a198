package pack

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/pack/tree"
)

// CastKeys are those of a condition or a `when` that are about factions and people.
type CastKeys struct {
	Heard    string             `json:"heard"`    // The party talks to a PERSON, or hears a PERSON.TOPIC. In a person, TOPIC is their own.
	Overcome string             `json:"overcome"` // This person is slain, routed or won over.
	Attitude []catalog.Attitude `json:"attitude"` // The faction or person has one of these. In a person, it is by default their own.
	Faction  string             `json:"faction"`  // Whose attitude.
	Person   string             `json:"person"`   // Whose attitude.
}

// read returns the type and key of a condition or a pattern, and how many types the keys ask for.
func (k *CastKeys) read() (kind, key string, given int) {
	for _, way := range [...]struct {
		asked     bool
		kind, key string
	}{
		{k.Heard != "", dungeon.Talked, k.Heard},
		{k.Overcome != "", dungeon.Overcome, k.Overcome},
		{k.Attitude != nil && k.Faction != "", dungeon.FactionAttitude, k.Faction},
		{k.Attitude != nil && k.Faction == "", dungeon.PersonAttitude, k.Person},
	} {
		if way.asked {
			kind, key, given = way.kind, way.key, given+1
		}
	}
	return kind, key, given
}

// finishCast checks what the tags cannot, in the tables that are about factions and people.
func (b *builder) finishCast(n *tree.Node, pointer any) {
	switch v := pointer.(type) {
	case *ConditionFile:
		b.checkOneCondition(n, v)
	case *GateFile:
		b.checkOneCondition(n, &v.ConditionFile)
	case *catalog.SetAttitude:
		_, inAdventure := site{b}.outer(len(b.enclosing) - 1).(*AdventureFile)
		switch b.attitudes = append(b.attitudes, v); {
		case (v.To == "") == (v.By == 0):
			b.Fail(n, "give either to or by")
		case v.Faction != "" && v.Person != "", v.Faction+v.Person == "" && !inAdventure:
			b.Fail(n, "give either a faction or a person")
		}
	case *EncounterFile:
		b.finishGroup(n, v)
	}
}

func (b *builder) checkOneCondition(n *tree.Node, c *ConditionFile) {
	if _, _, given := c.read(); given > 1 || given == 1 && c.HasItem+c.Flag+c.Effect != "" {
		b.Fail(n, "a condition tests one thing").Hint("where a list of conditions is allowed, write one")
	}
}

func (b *builder) finishGroup(n *tree.Node, e *EncounterFile) {
	if (e.Monster == "") == (e.Adventurers == "") && n.Get("monster").Off() == n.Get("adventurers").Off() {
		b.Fail(n, "give either monster or adventurers")
	}
	switch {
	case len(e.HP) > 1 && n.Get("count") != nil && e.Count != dice.Fixed(len(e.HP)):
		b.Fail(n.Get("hp"), "this lists %d, and the count is %s", len(e.HP), e.Count).Hint("give one figure for all, or delete count")
	case len(e.HP) > 1:
		e.Count = dice.Fixed(len(e.HP))
	case n.Get("count") == nil && e.Adventurers == "basic":
		e.Count = b.lib.System().Adventurers.Basic
	case n.Get("count") == nil && e.Adventurers == "expert":
		e.Count = b.lib.System().Adventurers.Expert
	}
	for _, hp := range n.Get("hp").Each() {
		if hp.Is(tree.Number) && (hp.Number < 1 || hp.Number > 1e6) {
			b.Fail(hp, "hit points must be from 1 to a million")
		}
	}
}

// group gives a line of a keyed encounter what only a pack can write.
func (d *drawing) group(written *EncounterFile, line *dungeon.KeyedMonster, e *dungeon.Encounter) {
	line.Adventurers, line.Name, line.HP = written.Adventurers, written.Name, written.HP
	if written.Name != "" && written.Monster != "" {
		line.With = named(written.Name, written.Count.Max() > 1)
	}
	faction := d.faction(&written.Mark, written.Faction)
	if e.Faction = cmp.Or(e.Faction, faction); faction != nil && faction != e.Faction {
		d.fault(&written.Mark, "the groups of an area have one faction, and an earlier one gives another")
	} else if e.Faction != nil && e.Stance != "" && len(e.Monsters) > 1 {
		d.fault(&written.Mark, "the groups of an area have either a stance or a faction")
	}
}

// named returns the keys that give a monster another name: its own, or that of each of several.
func named(name string, several bool) catalog.Value {
	with := catalog.Value(nil).With("name", tree.String(name))
	if several {
		return with.With("plural", tree.String(english.Plural(name)))
	}
	return with.With("family", tree.String(name)).With("article", tree.String(string(english.None)))
}
