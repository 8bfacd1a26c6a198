package vectors

import (
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

func turning(v *vector) object {
	var in struct {
		Cleric     *creature
		Candidates []*creature
	}
	v.read(&in)
	cleric, candidates := v.build(in.Cleric), v.buildAll(in.Candidates)
	return object{"events": v.events(func() { v.Turn(cleric, candidates) })}
}

func spells(v *vector) object {
	var in struct {
		Round     ledger.Clock
		Caster    *creature
		Creatures []*creature
		SpellID   string `json:"spell_id"`
		Mode      string
		Reversed  bool
		InCombat  bool     `json:"in_combat"`
		Targets   []string `json:"target_ids"`
	}
	v.read(&in)
	v.Ledger.Now = in.Round
	c := &kernel.Casting{Caster: v.build(in.Caster), SpellID: in.SpellID, Mode: in.Mode, Reversed: in.Reversed}
	v.buildAll(in.Creatures)
	c.InCombat = in.InCombat
	for _, id := range in.Targets {
		c.Targets = append(c.Targets, v.Creature(id))
	}
	if refused := v.CheckCast(c); refused != nil {
		return rejected(refused)
	}
	return object{"events": v.events(func() { v.Cast(c) })}
}

func treasure(v *vector) object {
	var in struct {
		Op, Tier, Letter, Category string
		Level                      int `json:"dungeon_level"`
		Expect                     struct{ Coins event.Coins }
	}
	v.read(&in)
	var loot kernel.Loot
	expert := in.Tier == "expert"
	v.events(func() {
		switch in.Op {
		case "type":
			loot = v.RollTreasure(v.Catalog.Treasure(in.Letter), expert)
		case "unguarded":
			loot = v.RollUnguarded(in.Level, expert)
		default:
			loot.Items = v.RollMagicItem(in.Category, expert)
		}
	})
	if loot.Coins != in.Expect.Coins {
		v.Errorf("%.22s: coins are %+v, want %+v", v.raw, loot.Coins, in.Expect.Coins)
	}
	worth := map[string][]int{}
	for _, valuable := range loot.Valuables {
		worth[valuable.Kind] = append(worth[valuable.Kind], valuable.GP)
	}
	return object{"coins": loot.Coins, "gems": worth["gem"], "jewellery": worth["jewellery"], "magic_items": loot.Items}
}
