---@param t Test
---@return Creature
local function blessed(t)
  local tam = t:character { class = "cleric", level = 6, spells = "second_breath" }
  local ann = t:character { hp = 21 }
  t:send("cast_spell", { source = tam, spell = "second_breath", target = ann })
  return ann
end

osr.test("second breath heals 2d6 at half hit points, once", function(t)
  local ann = blessed(t)
  ann:damage(10)
  t:expect(ann, { hp = 11 })
  t:dice { heal = 7 }
  ann:damage(1)
  t:expect(ann, { hp = 17, effects = {} })
  ann:damage(10)
  t:expect(ann, { hp = 7 })
end)

osr.test("second breath comes between two blows of one round", function(t)
  local ann = blessed(t)
  t:send("reorder_party", { order = { ann, game.party[1] } })
  game.party[2]:attach("invisible")
  ann:damage(10)
  t:monster("ogre", { count = 2 })
  t:dice { attack = { 19, 19 }, damage = { 10, 10 }, heal = 12 }
  t:round()
  t:expect(ann, { hp = 3 })
end)

osr.test("second breath does not help the slain", function(t)
  local ann = blessed(t)
  ann:damage(21)
  t:expect(ann, { alive = false })
  t:expect_event("healing_applied", {}, 0)
end)

osr.test("second breath lasts 6 turns", function(t)
  local ann = blessed(t)
  t:send("advance_time", { n = 5, unit = "turn" })
  t:expect(ann:is("second_breath"), true)
  t:send("advance_time", { n = 1, unit = "turn" })
  ann:damage(15)
  t:expect(ann, { hp = 6 })
end)
