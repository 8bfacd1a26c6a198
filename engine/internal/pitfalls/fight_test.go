package pitfalls_test

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
)

// meet opens an encounter, or adds a group to the one that is open.
func (g *game) meet(count int, monster string, feet int) *game {
	g.t.Helper()
	return g.do(crawl.SpawnMonsters{TemplateID: monster, Count: dungeon.Count{CountFixed: count}, DistanceFeet: feet})
}

func (g *game) meetRivals(count int, kind string, feet int) *game {
	g.t.Helper()
	return g.do(crawl.SpawnNPCParty{PartyKind: kind, Count: dungeon.Count{CountFixed: count}, DistanceFeet: feet})
}

func (g *game) engage() *game { g.t.Helper(); return g.do(crawl.EngageBattle{}) }

func (g *game) fight(count int, monster string, feet int) *game {
	g.t.Helper()
	return g.meet(count, monster, feet).engage()
}

// flee starts a chase by one hostile monster.
func (g *game) flee(monster string) *game {
	g.t.Helper()
	return g.fix("reaction", 4).meet(1, monster, 60).do(crawl.Evade{}).saw("encounter.evasion.pursuit")
}

func (g *game) foesFirst() *game { return g.fix("initiative", 1, 6) }

// push moves a creature toward the enemy, and takes no time.
func (g *game) push(id string, feet int) *game {
	e := play.Behind(g).Encounter()
	return g.kernel(func(*kernel.World) { e.Push(e.Fighter(id), feet) })
}

func (g *game) position(id string) int { return play.Behind(g).Encounter().Fighter(id).Position }

// orders is a round in which those who are given no declaration hold.
func (g *game) orders(declarations ...crawl.Declaration) crawl.ResolveBattleRound {
	for _, f := range play.Behind(g).Encounter().Declarers() {
		if !slices.ContainsFunc(declarations, func(d crawl.Declaration) bool { return d.CharacterID == f.ID }) {
			declarations = append(declarations, crawl.Declaration{CharacterID: f.ID, Action: "hold"})
		}
	}
	return crawl.ResolveBattleRound{Declarations: declarations}
}

func (g *game) round(declarations ...crawl.Declaration) *game {
	g.t.Helper()
	return g.do(g.orders(declarations...))
}

// hold plays rounds in which the party does nothing, as one step.
func (g *game) hold(rounds int) *game {
	g.t.Helper()
	var all []event.Event
	for range rounds {
		all = append(all, g.round().events...)
	}
	g.events = all
	return g
}

func (g *game) forbids(d crawl.Declaration, pattern string) *game {
	g.t.Helper()
	return g.refuses(g.orders(d), pattern)
}

// allows checks that a declaration is legal, without playing it.
func (g *game) allows(d crawl.Declaration) *game {
	g.t.Helper()
	if refusal := play.Behind(g).Check(g.orders(d)).First(); refusal != nil {
		g.t.Errorf("%+v is refused: %s", d, refusal.Code)
	}
	return g
}

// swing resolves one attack in the kernel.
func (g *game) swing(attacker, defender string, a kernel.Attack) *game {
	a.Attacker, a.Defender = g.who(attacker), g.who(defender)
	return g.kernel(func(w *kernel.World) { w.Attack(&a) })
}

// aimed points a declaration at one group, or at creatures.
func aimed(d crawl.Declaration, targets []string) crawl.Declaration {
	if len(targets) == 1 && strings.HasPrefix(targets[0], "group-") {
		d.TargetGroupID = targets[0]
	} else {
		d.Targets = targets
	}
	return d
}

func attack(actor string, targets ...string) crawl.Declaration {
	return aimed(crawl.Declaration{CharacterID: actor, Action: "attack"}, targets)
}

func move(actor, how string, targets ...string) crawl.Declaration {
	return aimed(crawl.Declaration{CharacterID: actor, Action: "move", Move: how}, targets)
}

func cast(actor, spell, mode string, targets ...string) crawl.Declaration {
	return aimed(crawl.Declaration{CharacterID: actor, Action: "cast", SpellID: spell, SpellMode: mode}, targets)
}

func use(actor, item string, targets ...string) crawl.Declaration {
	return aimed(crawl.Declaration{CharacterID: actor, Action: "use_item", ItemID: item}, targets)
}

func turn(actor string) crawl.Declaration {
	return crawl.Declaration{CharacterID: actor, Action: "turn_undead"}
}

func closing(d crawl.Declaration) crawl.Declaration  { d.Move = "close"; return d }
func reversed(d crawl.Declaration) crawl.Declaration { d.Reversed = true; return d }

func wielding(weapon string, d crawl.Declaration) crawl.Declaration { d.WeaponID = weapon; return d }
