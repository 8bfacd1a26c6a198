local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("striking: striking lets a sword harm a gargoyle, and adds a die", function(t)
  local mab, ann = casting.caster(t, "cleric"), t:character { equipped = "sword" }
  mab:cast("striking", { targets = { ann } })
  local gargoyle = t:monster("gargoyle", { hp = 30 })
  t:dice { attack = 19 }
  ann:attack(gargoyle)
  t:expect(#t:events("damage_dealt")[1].rolls, 2)
end)

osr.test("striking: the caster may say which weapon", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric", spells = "striking", equipped = { "sling", "mace" } })
  t:send("cast_spell", { source = mab, spell = "striking", target = mab, args = { item = "mace" } })
  t:expect({ #assert(mab:has("sling")).effects, #assert(mab:has("mace")).effects }, { 0, 1 })
end)
