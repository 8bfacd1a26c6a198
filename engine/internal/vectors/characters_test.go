package vectors

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func creation(v *vector) (got object) {
	var in struct {
		ClassID       string `json:"class_id"`
		Alignment     catalog.Alignment
		Adjustment    struct{ Lowered, Raised catalog.Scores }
		Spells, Equip []string
		Purchases     [][2]any
	}
	v.read(&in)
	draft := catalog.Draft{
		Name: "Ash", ClassID: in.ClassID, Alignment: in.Alignment, Spells: in.Spells, Equip: in.Equip,
		Lowered: in.Adjustment.Lowered, Raised: in.Adjustment.Raised,
	}
	for _, p := range in.Purchases {
		draft.Purchases = append(draft.Purchases, slices.Repeat([]string{p[0].(string)}, int(p[1].(float64)))...)
	}
	v.events(func() {
		rolled := v.RollScores()
		if c, refused := v.Create(draft, rolled); refused != nil {
			got = rejected(refused)
		} else {
			got = object{
				"scores": c.Scores, "hp_rolls": c.HPRolls, "max_hp": c.MaxHP, "gold": c.GP,
				"gold_left": c.Inventory.Coins.GP, "ac": c.AC(), "movement": c.Movement(),
			}
		}
		got["rolled_scores"] = rolled
	})
	return got
}

func advancement(v *vector) object {
	var in struct {
		Character *creature
		Awards    []int
	}
	v.read(&in)
	c := v.build(in.Character)
	var steps []object
	for _, award := range in.Awards {
		step := object{}
		for _, e := range v.events(func() { v.AwardXP(c, award) }) {
			switch e := e.(type) {
			case *event.XPAwarded:
				step["modified_award"] = e.ModifiedAward
			case *event.LeveledUp:
				step["hp_roll"] = e.HPRoll
			}
		}
		step["xp"], step["level"], step["max_hp"], step["current_hp"] = c.XP, c.Level, c.MaxHP, c.HP
		steps = append(steps, step)
	}
	return object{"steps": steps}
}

func drain(v *vector) object {
	var in struct {
		Target *creature
		Levels int
		Policy string `json:"xp_policy"`
	}
	v.read(&in)
	c := v.build(in.Target)
	events := v.events(func() { v.Drain(&catalog.Drain{Levels: in.Levels, XP: in.Policy}, &kernel.Moment{Target: c}) })
	saves := object{}
	for _, category := range catalog.SaveCategory("").Choices() {
		saves[category] = c.Saves().Against(catalog.SaveCategory(category))
	}
	return object{"events": events, "after": object{"thac0": c.THAC0(), "saves": saves, "memorized": memorized(c)}}
}

func spawn(v *vector) object {
	var in struct {
		Op, Kind  string
		Count     int
		Templates []string `json:"template_ids"`
	}
	v.read(&in)
	var made []object
	var alignment catalog.Alignment
	v.events(func() {
		for _, id := range in.Templates {
			c := v.Spawn(v.Catalog.Monster(id), 0)
			made = append(made, object{"id": c.ID, "hp": c.HP, "alignment": event.Text(c.Alignment)})
		}
		if in.Op == "npc_party" {
			members, _ := v.SpawnAdventurers(in.Count, in.Kind == "expert")
			for _, c := range members {
				alignment = c.Alignment
				made = append(made, object{"id": c.ID, "class_id": c.ClassID, "level": c.Level, "scores": c.Scores, "max_hp": c.MaxHP, "memorized": memorized(c)})
			}
		}
	})
	return object{"monsters": made, "members": made, "alignment": alignment}
}
