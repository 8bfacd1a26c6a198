package packtest_test

import "testing"

// passes plays a test in a pack of some files, given as pairs of name and text.
func passes(t *testing.T, name, body string, files ...string) {
	t.Run(name, func(t *testing.T) {
		pack := map[string]string{"tests/it.lua": oneTest(body)}
		for i := 0; i < len(files); i += 2 {
			pack[files[i]] = files[i+1]
		}
		if result := runPack(t, pack, "").Tests[0]; !result.Passed {
			t.Errorf("%v\n%q", result.Problem, result.Story)
		}
	})
}

func rule(hooks string) []string {
	return []string{"rules/it.lua", "return osr.rule { " + hooks + " }"}
}

const duel = `local ann = t:character { hp = 50, equipped = "sword" } local ogre = t:monster("ogre", { hp = 40 }) `

func TestBattleHooksGetTheRightFiguresAndAreHeeded(t *testing.T) {
	passes(t, "a retreat that is stopped is no flight",
		duel+`t:round { source = ann, move = "retreat" } t:expect(game.mode, "battle")`,
		rule(`before = { move = function(_, move) move:stop(move.from - 5) end }`)...)
	passes(t, "a declaration is judged in its own round",
		duel+`t:round { source = ann, target = ogre } t:expect(game.battle_round, 1)
		t:expect(t:round { source = ann, target = ogre }, { reason = "Not now." })
		t:round() t:round { source = ann, target = ogre }`,
		rule(`allow = { attack = function(_, r) if game.battle_round == 2 then r:refuse("Not now.") end end }`)...)
	passes(t, "allow.action is told the target, by name or by group, and the item",
		duel+`t:expect(t:round { source = ann, target = ogre }, { reason = "Ogre Sword" })
		t:expect(t:round { source = ann, action = "attack", target_group = "group-0001" }, { reason = "Ogre Sword" })`,
		rule(`allow = { action = function(_, r)
			if r.target:is("ogre") and r.item then r:refuse(r.target.name .. " " .. r.item.name) end
		end }`)...)
	passes(t, "allow.action hears an option",
		duel+`t:expect(t:round { source = ann, action = "hold", options = "shout" }, { accepted = false })`,
		"actions/shout.toml", "option = true\nmessage = 'Ho!'",
		"rules/it.toml", `allow.action = { when.only = "my_pack/shout", refuse = "Hush." }`)
	passes(t, "an action of one use a round can be taken every round",
		duel+`t:round { source = ann, action = "jeer" } t:round { source = ann, action = "jeer" }`,
		"actions/jeer.toml", "uses = '1 per round'\nmessage = 'Ha!'")
	passes(t, "set replaces damage",
		duel+`t:dice { attack = 19, damage = 2 } ann:attack(ogre) t:expect(ogre.hp, 33)`, rule(`set = { damage = 7 }`)...)
	passes(t, "morale can be improved and multiplied",
		duel+`t:expect(ogre.morale, 6)`, rule(`improve = { morale = 12 }, multiply = { morale = 0.5 }`)...)
	passes(t, "the chance of being surprised can rise",
		`t:character() t:enter() game:spawn("orc") t:expect_event("surprise_rolled", { side = "party", threshold = 5 })`,
		rule(`set = { surprised = 5 }`)...)
	passes(t, "dice that have fallen can be maximised",
		duel+`t:dice { attack = 19, damage = 2 } ann:attack(ogre) t:expect(ogre.hp, 32)`,
		rule(`rolled = { damage = function(_, roll) roll:maximise() end }`)...)
	passes(t, "on.spawn sees the side that the creature comes in on",
		`t:character():spawn { monster = "orc", side = "friends" } t:expect_event("narrated", { text = "party" }, 1)`,
		rule(`on = { spawn = function(_, it) if it.target:is("orc") then game:tell(it.target.side) end end }`)...)
	passes(t, "two reactions at one point count their uses apart",
		`local ann = t:character() ann:damage(1) t:expect(ann.gp, 11)`,
		rule(`on = { damage_taken = { { uses = 1, gain = { gp = 1 } }, { uses = 1, gain = { gp = 10 } } } }`)...)
	passes(t, "a refusal names those concerned",
		duel+`t:expect(t:round { source = ann, target = ogre }, { reason = "Not Ogre." })`,
		rule(`allow = { attack = { refuse = "Not {target}." } }`)...)
}

func TestAStepHappensUnlessAHookTakesItOver(t *testing.T) {
	passes(t, "its when does not hold",
		`local mab = t:character { class = "magic_user", spells = "shield" }
		t:send("cast_spell", { source = mab, spell = "shield" }) t:expect(#mab.effects, 1)`,
		rule(`instead = { cast = { when = { only = "sleep" }, message = "It fizzles." } }`)...)
	passes(t, "its uses are spent",
		`local ann = t:character() ann:gain { xp = 10 } ann:gain { xp = 20 } t:expect(ann.xp, 20)`,
		rule(`instead = { xp_award = { uses = 1, message = "None." } }`)...)
}

func TestTheKeysOfAnActionWorkInEachPosition(t *testing.T) {
	const bearer = `local ann = t:character { hp = 20, max_hp = 50, carried = "charm" } local use = { source = ann, item = "charm" } t:enter() `
	charm := func(keys string) []string { return []string{"items/charm.toml", "magic = 'misc'\n" + keys} }
	passes(t, "an item's use keeps to its modes",
		bearer+`t:expect(t:send("use_item", use), { code = "session.command.wrong_mode" }) t:monster("mule") t:round(use)`,
		charm(`use = { during = "battle", heal = 1 }`)...)
	passes(t, "an item's use keeps to its area",
		bearer+`t:expect(t:send("use_item", use), { code = "rule.not_here" }) game.cell:attach { tags = "shrine" } t:send("use_item", use)`,
		charm(`use = { requires.area = "Shrine", heal = 1 }`)...)
	passes(t, "a battle action keeps to its area",
		duel+`t:expect(t:round { source = ann, action = "pray" }, { code = "rule.not_here" })`,
		"actions/pray.toml", "requires.area = 'shrine'\nheal = 1")
	passes(t, "a blow spoils a disruptable use",
		bearer+`t:monster("ogre") t:dice { initiative = { 1, 6 }, attack = 20, damage = 1 } t:round(use) t:expect(ann.hp, 19)`,
		charm(`use = { disruptable = true, heal = 9 }`)...)
	passes(t, "the referee hears of a use that is theirs to decide",
		bearer+`t:send("use_item", use) t:expect_event("note_recorded")`, charm(`use.referee = true`)...)
	passes(t, "an item in the pack hears of its own use",
		bearer+`t:send("use_item", use) t:expect(ann.gp, 1)`, charm("use.heal = 1\non.use.gain.gp = 1")...)
	passes(t, "an item can refuse to be put on",
		bearer+`t:expect(t:send("equip_item", use), { reason = "No." })`, charm("tags = 'worn'\nallow.equip.refuse = 'No.'")...)
	passes(t, "switching an item on is a use",
		bearer+`t:send("equip_item", use) t:expect(t:send("use_item", use), { reason = "No." })`,
		charm("tags = 'worn'\ntoggles.light = 10\nallow.use.refuse = 'No.'")...)
	passes(t, "a target takes the lowest first, and only its count",
		bearer+`local bo = t:character { hp = 5, max_hp = 50 } t:send("use_item", use) t:expect({ ann.hp, bo.hp }, { 20, 6 })`,
		charm(`use = { target = { kind = "party", count = 1, lowest = "hp" }, heal = 1 }`)...)
	passes(t, "a command's area spreads",
		`local ann = t:character() local orc = t:monster("orc", { count = 2, hp = 5 })
		t:send("blast", { source = ann, target = orc }) t:expect(orc.group[2].hp, 4)`,
		"commands/blast.toml", "during = 'encounter'\nrange = 30\ntarget.area = \"20' radius\"\ndamage = 1")
	passes(t, "an action with no limit opens only once",
		`t:character { hp = 50 } t:monster("howler") t:round() t:round() t:expect_event("action_taken", {}, 1)`,
		"monsters/howler.toml", "ac = 5\nhd = 1\naction = { opens = true, odds = '0%', message = 'Howl.' }")
	passes(t, "a spell may be on the list of a class that borrows another's",
		`t:create { class = "elf", int = 12, spells = "glimmer" }`, "spells/glimmer.toml", "lists.elf = 1\neffect.light = 10")
	passes(t, "a rule against casting binds strangers too",
		`t:character { hp = 50 } local orc = t:monster("orc", { distance = 60 }) orc:gain { spell = "magic_missile" }
		t:round() t:expect_event("spell_cast", {}, 0)`, rule(`prevents = "casting"`)...)
	passes(t, "an area hears the party leave for town by magic",
		`t:adventure { levels = { ["1"] = { map = "+---+\n|@1 |\n+---+", areas = { ["1"] = { on = { leave = { message = "Bye." } } } } } } }
		t:enter() game:move("town") t:expect_event("narrated", { text = "Bye." })`)
}

func TestAnEffectThatIsNotInForceGivesNothing(t *testing.T) {
	mute := rule(`value = { in_force = function(me, force) if me.subject.hp < 10 then force:set(0) end end }`)
	for effect, probe := range map[string]string{ // true while it works
		`{ immune = "fire" }`:                             `not ann:apply { damage = { dice = 1, type = "fire" } }`,
		`"invisible"`:                                     `not t:monster("mule"):sees(ann)`,
		`{ prevents = "moving" }`:                         `not ann:can("moving")`,
		`{ tags = "undead" }`:                             `ann:is("undead")`,
		`{ light = 30 }`:                                  `game.lit`,
		`{ size = "huge" }`:                               `ann.size == "huge"`,
		`{ becomes = "ogre" }`:                            `ann.ac == 5`,
		`{ aura = { modify = { ac = 1 } } }`:              `bo.ac == 8`,
		`{ action = { during = "exploring", heal = 1 } }`: `t:offers("take_action")`,
		`{ weapon_dice = "1d6" }`:                         `t:dice { attack = 19 } or ann:attack(bo) and #table.remove(t:events("damage_dealt")).rolls == 2`,
	} {
		passes(t, effect, `local ann, bo = t:character { equipped = "sword" }, t:character { hp = 90 } t:enter() ann:attach(`+effect+`)
local function works() return `+probe+` end
t:expect(works(), true) ann:set_hp(9) t:expect(works(), false) ann:set_hp(10) t:expect(works(), true)`, mute...)
	}
	passes(t, "a field that mutes itself too stays steady",
		`local ann = t:character() ann:attach { light = 30, aura = { set = { in_force = 0 } } } t:enter()
for _ = 1, 3 do game:tell("Dark.") t:expect(game.lit, false) end`)
}

func TestASceneBehavesAsPlayDoes(t *testing.T) {
	const hall = `levels = { ["1"] = { map = "+---+\n|@1 |\n+---+", wandering = 0, areas = { ["1"] = {
treasure = { gp = 40 }, on = { enter = { message = "Cold." } } } } } }`
	passes(t, "entering begins a trip, and the entrance hears it", `t:adventure { `+hall+` }
local ann = t:character { gp = 7 } ann:attach { light = 30 } t:enter() t:expect_event("narrated", { text = "Cold." })
t:send("take_treasure", { feature = "cache-1-1" }) t:send("travel_to_town") t:expect(ann.xp, 40)`)
	passes(t, "a verb sets off triggers", `t:adventure { `+hall+`, triggers = { tied = { when = { acquire = "rope" }, journal = "Rope!" } } }
t:character():gain { item = "rope" } t:expect(t:shows("Rope!"), true)`)
	passes(t, "an entry's id fixes its odds and its chance",
		`local ann = t:character() t:monster("imp") t:dice { imp = { 2, 1, 1, 100 } } t:round() t:round() t:round() t:expect(ann.hp, 9)
t:expect(#t:events("action_taken") >= 2, true)`,
		"monsters/imp.toml", "ac = 5\nhd = 1\naction = { odds = '2 in 100', chance = '1%', range = 'touch', damage = 1 }")
	passes(t, "magic items are named by their entries in every command",
		`local ann = t:character { equipped = "sword_plus_1", carried = { "potion_of_healing", "potion_of_healing" } } local bo = t:character()
t:send("give_items", { source = ann, recipient = bo, item = { "potion_of_healing", "potion_of_healing" } }) t:expect(#bo.items, 2)
t:round { source = ann, weapon = "sword_plus_1", target = t:monster("mule") }`)
}

func TestTraitsWorkWhoeverHasThem(t *testing.T) {
	passes(t, "a roll for a side is heard at the back of it, and once",
		`for i = 1, 3 do t:character { options = i > 1 and "wary" or nil } end
t:enter() game:spawn("orc") t:expect_event("surprise_rolled", { side = "party", threshold = 2 })`,
		"options/wary.lua", `return osr.option { before = { surprise = function(_, roll) roll:modify(-1) end } }`)
	passes(t, "a monster sheds its own light, as far as it reaches",
		`t:character() local wisp = t:monster("wisp", { distance = 20 }) t:expect(game.lit, true) wisp:move(-40) t:expect(game.lit, false)`,
		"monsters/wisp.toml", "ac = 5\nhd = 1\nlight = 30")
	passes(t, "immunity to a spell's tag keeps its effect off",
		`local ann = t:character() ann:attach { immune = "eerie" } ann:cast("wail") t:expect(ann:is("blind"), false)`,
		"spells/wail.toml", "lists.cleric = 1\ntags = 'eerie'\neffect = 'blind'")
	passes(t, "an entry's id fixes its volley",
		`local ann = t:character() t:dice { darts = 3 } ann:cast("darts") t:expect(ann.hp, 7)`,
		"spells/darts.toml", "lists.cleric = 1\ndamage = { dice = 1, volley = '1d100' }")
}
