package invariants_test

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

func TestACopyUnderAnotherIDPlaysTheSame(t *testing.T) {
	originals := []string{"goblin", "skeleton", "ghoul", "wight", "troll", "medusa"}
	var copies []edit
	for _, id := range originals {
		copies = append(copies, edit{"monsters/copied_" + id + ".toml", "", string(must(fs.ReadFile(content.SRD(), "monsters/"+id+".toml")))})
	}
	cat := catalogWith(copies...)
	copied := strings.TrimSuffix(cat.Monster("copied_goblin").ID, "goblin")
	forAll(t, []string{"fought a copy"}, func(w *walk) {
		w.foes = originals
		twin := w.twin(cat)
		for cmd := range w.commands() {
			result := w.do(cmd)
			if spawn, ok := cmd.(crawl.SpawnMonsters); ok && slices.Contains(originals, spawn.TemplateID) {
				spawn.TemplateID = copied + spawn.TemplateID
				cmd = spawn
			}
			got := encode(w.send(twin, cmd))
			if strings.Contains(got, copied) && has[*event.MonsterDefeated](result.Events) {
				w.meet("fought a copy")
			}
			w.same("a copy plays differently", encode(result), strings.ReplaceAll(got, copied, ""))
		}
	})
}

func TestASpellWorksAlikeByEveryRoute(t *testing.T) {
	const spell, patient, cleric = "cure_light_wounds", "character-0001", "character-0003"
	cat := catalogWith(edit{partyFile, "max_hp = 40", "max_hp = 40\ncurrent_hp = 9"})
	cast := crawl.CastSpell{CharacterID: cleric, SpellID: spell, Targets: []string{patient}}
	enter := crawl.EnterDungeon{DungeonID: must(content.Adventure(cat, "vault")).Dungeons[0].ID}
	routes := map[string]func(*walk) []crawl.Command{
		"in town":      func(*walk) []crawl.Command { return []crawl.Command{cast} },
		"in a dungeon": func(*walk) []crawl.Command { return []crawl.Command{enter, cast} },
		"at the temple": func(*walk) []crawl.Command {
			return []crawl.Command{crawl.PurchaseHealing{CharacterID: patient, Service: spell}}
		},
		"from a scroll": func(w *walk) []crawl.Command {
			granted := eventsOf[*event.ItemAcquired](w.do(crawl.GrantItem{CharacterID: cleric, ItemID: "spell_scroll_1", Quantity: 1}).Events)
			scroll := play.Behind(w.game).World.PartyItem(granted[0].ItemIDs[0])
			scroll.Spells, scroll.SpellKind = []string{spell}, "divine"
			for w.do(enter); !w.view().Lit; {
				w.do(crawl.LightSource{CharacterID: patient, ItemID: "torch"})
			}
			return []crawl.Command{crawl.UseItem{CharacterID: cleric, ItemID: scroll.ID, Targets: cast.Targets}}
		},
		"in battle": func(w *walk) []crawl.Command {
			w.do(enter)
			w.do(crawl.SpawnMonsters{TemplateID: "brute", Count: dungeon.Count{CountFixed: 1}, DistanceFeet: 500})
			w.do(crawl.EngageBattle{})
			var round crawl.ResolveBattleRound
			for _, id := range w.view().Encounter.Declarers {
				d := crawl.Declaration{CharacterID: id, Action: "hold"}
				if id == cleric {
					d.Action, d.SpellID, d.SpellMode, d.Targets = "cast", spell, "heal", cast.Targets
				}
				round.Declarations = append(round.Declarations, d)
			}
			return []crawl.Command{round}
		},
	}
	forAll(t, nil, func(w *walk) {
		healed := map[string][]string{}
		for _, name := range slices.Sorted(maps.Keys(routes)) {
			w.game = w.twin(cat)
			var last session.Result
			for _, cmd := range routes[name](w) {
				last = w.do(cmd)
			}
			outcome := encode(eventsOf[*event.HealingApplied](last.Events))
			healed[outcome] = append(healed[outcome], name)
		}
		if len(healed) != 1 || healed["null"] != nil {
			w.Fatalf("the routes differ: %v", healed)
		}
	})
}

func TestAnAlteredValuePlaysLikeABuiltOne(t *testing.T) {
	const scores = "str = 16, int = 9, wis = 10, dex = 12, con = 14, cha = 11"
	// The bonus to XP is the one rule that is meant to read base scores.
	noBonus := edit{"classes/fighter.toml", "", "patch = \"fighter\"\nprime_requisites = []"}
	forAll(t, []string{"attack_rolled", "saving_throw_rolled"}, func(w *walk) {
		var drawn []string
		for _, score := range catalog.AllScores {
			drawn = append(drawn, fmt.Sprintf("%s = %d", score, 3+w.rand.IntN(16)))
		}
		live, ac, thac0, speed := strings.Join(drawn, ", "), w.rand.IntN(10), 10+w.rand.IntN(10), 30*w.rand.IntN(7)
		w.begin(catalogWith(noBonus, edit{partyFile, scores, live}, edit{monsterFile, "ac = 6", fmt.Sprintf("ac = %d\nthac0 = %d", ac, thac0)},
			edit{monsterFile, "movement = 90", fmt.Sprint("movement = ", speed)}))
		altered := w.twin(catalogWith(noBonus, edit{optionFile, "", "set = { " + live + " }"}, edit{monsterFile, "", fmt.Sprintf("set = { ac = %d, thac0 = %d, movement = %d }", ac, thac0, speed)}))
		for cmd := range w.commands() {
			result := w.do(cmd)
			for _, e := range result.Events {
				w.meet(e.Head().Type)
			}
			w.same("a rule reads the base value", encode(result), encode(w.send(altered, cmd)))
		}
	})
}

// monsterChanges has another value for each key of a stat block that play must notice.
var monsterChanges = map[string]edit{
	"ac":         {old: "ac = 6", with: "ac = 2"},
	"hd":         {old: "hd = 3", with: "hd = 4"},
	"attacks":    {old: "1d6", with: "1d8"},
	"movement":   {old: "movement = 90", with: "movement = 30"},
	"morale":     {old: "morale = 9", with: "morale = 3"},
	"plural":     {with: `plural = "Brutish folk"`},
	"family":     {with: `family = "Lout"`},
	"always_hit": {with: "always_hit = true"},
	"hp":         {with: "hp = 2"},
	"thac0":      {with: "thac0 = 5"},
	"saves_as":   {with: `saves_as = "12"`},
	"saves":      {with: "saves = [2, 2, 2, 2, 2]"},
	"xp":         {with: "xp = 999"},
	"treasure":   {with: `treasure = { carried = "R" }`},
	"prefers":    {with: `prefers = { only = "dwarf" }`},
	"immune":     {with: `immune = "asleep"`},
	"halves":     {with: `halves = "anything"`},
	"prevents":   {with: `prevents = "attacking"`},
	"slain_by":   {with: `slain_by = "edged"`},
}

func TestEveryMechanicalFieldChangesPlay(t *testing.T) {
	inert := map[string]*catalog.Catalog{}
	for key, change := range monsterChanges {
		change.file = monsterFile
		inert[key] = catalogWith(change)
	}
	forAll(t, slices.Collect(maps.Keys(inert)), func(w *walk) {
		w.foes = []string{"brute"}
		var transcript []string
		for cmd := range w.commands() {
			transcript = append(transcript, encode(w.do(cmd)))
		}
		for key, cat := range inert {
			twin := w.twin(cat)
			for i, cmd := range w.sent {
				if encode(w.send(twin, cmd)) != transcript[i] {
					w.meet(key)
					delete(inert, key)
					break
				}
			}
		}
	})
}

// riderSigns are the events by which an ability that rides on a hit shows that it ran.
var riderSigns = []string{"saving_throw_rolled", "condition_gained", "level_drained", "effect_attached", "narrated"}

func TestEveryMonsterFightsWithWhatItIsGiven(t *testing.T) {
	cat := plainCatalog()
	var needed []string
	for _, id := range cat.IDs(catalog.Monsters) {
		for _, routine := range cat.Monster(id).Attacks {
			for _, attack := range routine {
				if !attack.Special && !attack.Damage.IsZero() {
					needed = append(needed, id+" does harm")
				}
				if attack.Riders != nil && !attack.Special {
					needed = append(needed, id+" does more than hit")
				}
			}
		}
	}
	needed = slices.Compact(needed)
	forAll(t, slices.Clone(needed), func(w *walk) {
		for _, situation := range needed {
			if id, _, _ := strings.Cut(situation, " "); w.seen[situation] == 0 {
				w.standUpTo(id)
			}
		}
	})
}

// standUpTo has the party hold still for a few rounds against one monster, and notes what that does.
func (w *walk) standUpTo(id string) {
	w.begin(plainCatalog())
	w.do(crawl.EnterDungeon{DungeonID: play.Behind(w.game).Adventure.Dungeons[0].ID})
	events := w.do(crawl.SpawnMonsters{TemplateID: id, Count: dungeon.Count{CountFixed: 1}, DistanceFeet: 5}).Events
	events = slices.Concat(events, w.do(crawl.EngageBattle{}).Events)
	for i := 0; i < 4 && play.Behind(w.game).Mode() == crawl.InBattle; i++ {
		var round crawl.ResolveBattleRound
		for _, f := range play.Behind(w.game).Encounter().Declarers() {
			round.Declarations = append(round.Declarations, crawl.Declaration{CharacterID: f.ID, Action: "hold"})
		}
		events = append(events, w.do(round).Events...)
	}
	hit := false
	for _, e := range events {
		if attack, ok := e.(*event.AttackRolled); ok {
			hit = attack.Code != "combat.attack.missed"
		} else if blow, ok := e.(*event.DamageDealt); ok && blow.AttackerID != "" {
			w.meet(id + " does harm")
		} else if gained, _ := e.(*event.ConditionGained); hit && slices.Contains(riderSigns, e.Head().Type) && (gained == nil || gained.Condition != "dead") {
			w.meet(id + " does more than hit")
		}
	}
}
