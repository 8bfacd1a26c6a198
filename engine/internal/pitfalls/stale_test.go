package pitfalls_test

import (
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

func TestDeclarationThatGoesStaleHasAnOutcomeOrAReason(t *testing.T) {
	actor := cleric("light_c").carrying("spell_scroll_1", "staff_of_striking", "potion_of_healing", "holy_water")
	actor.Equipped = []string{"mace"}
	for name, c := range map[string]struct {
		declared crawl.Declaration
		feet     int
		outcome  string
	}{
		"attack": {attack(ann, foe1), 5, "attack_rolled; attacker_id=ann"},
		"cast":   {cast(ann, "light_c", "blind", foe1), 5, "spell_cast; caster_id=ann"},
		"read":   {use(ann, item1, foe1), 5, "spell_cast; caster_id=ann"},
		"staff":  {use(ann, item2, foe1), 5, "item_used; character_id=ann"},
		"drink":  {use(ann, "magic-item-0003"), 5, "item_used; character_id=ann"},
		"throw":  {use(ann, "holy_water", foe1), 10, "attack_rolled; attacker_id=ann"},
		"turn":   {turn(ann), 5, "undead_turned; caster_id=ann"},
	} {
		for _, victim := range []string{ann, foe1} {
			for _, upset := range []string{"kill", "move", "silence", "rout"} {
				t.Run(name+"/"+upset+" "+shorten.Replace(victim), func(t *testing.T) {
					g := explore(t, actor, fighter()).inscribe(ann, "divine", "hold_person_c").light(bo)
					g.do(crawl.SetFlag{Key: "victim", Value: event.ScalarOf(victim)}, crawl.SetFlag{Key: "upset", Value: event.ScalarOf(upset)})
					g.meet(1, "post", c.feet).fight(1, "meddler", 400).round(c.declared)
					fizzles := append(g.matching("declaration_fizzled; actor_id=ann"), g.matching("spell_disrupted; caster_id=ann")...)
					if equal(t, "outcomes and fizzles", len(g.matching(c.outcome))+len(fizzles), 1); victim == ann && upset == "kill" {
						g.saw("death; target_id=ann").never(c.outcome)
					}
				})
			}
		}
	}
}
