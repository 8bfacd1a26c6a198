local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("dispel_magic: ends a spell that a staff has cast", function(t)
  local mab = t:character { class = "magic_user", level = 12, carried = "staff_of_wizardry", spells = "dispel_magic" }
  t:enter()
  t:send("use_item", { source = mab, item = mab:has("staff"), mode = "continual_light", target = mab })
  t:expect(mab:is("continual_light"), true)
  t:send("cast_spell", { source = mab, spell = "dispel_magic", target = mab })
  t:expect(mab:is("continual_light"), false)
end)

osr.test("dispel_magic: reaches a spell on a thing that lies on the floor", function(t)
  local mab = grounds.enter(t, maps.corridor, { spells = { "invisibility", "dispel_magic" }, carried = "dagger" })
  t:send("drop_items", { source = mab, item = "dagger" })
  t:send("cast_spell", { source = mab, spell = "invisibility", mode = "dropped", target = game.cell })
  t:send("cast_spell", { source = mab, spell = "dispel_magic", target = game.cell })
  t:send("take_treasure", { feature = "pile" })
  t:expect(mab.items, { "dagger" })
end)

osr.test("dispel_magic: dispel magic ends a spell", function(t)
  local mab = casting.caster(t)
  mab:cast("shield")
  mab:cast("dispel_magic", { targets = { mab } })
  t:expect_event("effect_released", { kind = "shield" })
end)

osr.test("dispel_magic: reaches a held door and an enchanted blade, and spares a magic ring", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @ D . |\n+---+---+" } } }
  local mab, ann = casting.caster(t), t:character { equipped = { "sword", "ring_of_invisibility" } }
  t:enter()
  local door = game.cell:edge("east")
  mab:cast("hold_portal", { targets = door })
  mab:cast("striking", { targets = { ann } })
  t:send("use_item", { source = ann, item = ann:has("ring") })
  t:expect({ #door.effects, #ann.wielded[1].effects }, { 1, 1 })
  mab:cast("dispel_magic", { targets = game.cell })
  mab:cast("dispel_magic", { targets = { ann } })
  t:expect({ #door.effects, #ann.wielded[1].effects, ann:is("invisible") }, { 0, 0, true })
end)

osr.test("dispel_magic: aimed at a cell it takes those who stand there too", function(t)
  local mage = grounds.enter(t, maps.bare_hall, { spells = { "shield", "light_mu", "dispel_magic" } })
  t:send("cast_spell", { source = mage, spell = "shield" })
  t:send("cast_spell", { source = mage, spell = "light_mu", target = game.cell })
  t:send("cast_spell", { source = mage, spell = "dispel_magic", target = game.cell })
  t:expect({ mage.ac, game.lit }, { 9, false })
end)

osr.test("dispel_magic: aimed at a creature it takes the zone around it, and no other", function(t)
  local mage = grounds.enter(t, maps.bare_hall, { spells = { "light_mu", "dispel_magic" } })
  t:send("cast_spell", { source = mage, spell = "light_mu", target = game.cell })
  local statue = t:monster("yellow_mould", { distance = 40 })
  game.cell:attach { extends = "web", dispellable = true, state = { low = 35, high = 45 } }
  t:round { source = mage, spell = "dispel_magic", target = statue }
  t:expect({ game:at("web"), statue:is("entangled"), game.lit }, { false, false, true })
end)
