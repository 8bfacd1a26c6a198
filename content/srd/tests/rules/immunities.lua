osr.test("half_damage: a mummy takes half of all, and a wraith half from silver", function(t)
  t:character()
  local mummy, wraith = t:monster("mummy", { hp = 20 }), t:monster("wraith", { hp = 20 })
  mummy:damage(8, { type = "fire" })
  wraith:damage(8, { type = "silver" })
  wraith:damage(8, { type = "magic" })
  t:expect({ mummy.hp, wraith.hp }, { 16, 8 })
end)

osr.test("weapon_gate: only magic harms an elemental", function(t)
  local ann = t:character { equipped = "sword" }
  local bo = t:character { equipped = "sword_plus_1" }
  local elemental = t:monster("earth_elemental_lesser", { hp = 30 })
  t:dice { attack = { 20, 20 }, damage = 4 }
  ann:attack(elemental)
  t:expect(elemental, { hp = 30 })
  bo:attack(elemental)
  t:expect(elemental, { hp = 25 })
end)

osr.test("element_immunity: a bone golem ignores three elements, and no others", function(t)
  t:character()
  local golem = t:monster("bone_golem", { hp = 30 })
  for _, element in ipairs { "fire", "cold", "lightning", "acid" } do golem:damage(5, { type = { element, "magic" } }) end
  t:expect(golem, { hp = 25 })
end)

osr.test("element_immunity: a red dragon ignores common fire, and takes half from a fire ball", function(t)
  local mage = t:character { class = "magic_user", level = 6 }
  local dragon = t:monster("red_dragon", { hp = 40, distance = 60 })
  dragon:damage(5, { type = "fire" })
  t:dice { damage = 20 }
  mage:cast("fire_ball", { targets = dragon })
  t:expect(dragon, { hp = 30 })
end)

osr.test("condition_immunity: golems are not held, charmed or put to sleep, and roll no save", function(t)
  local mage = t:character { class = "magic_user", level = 10 }
  local golem = t:monster("wood_golem")
  mage:cast("hold_monster", { targets = golem })
  mage:cast("charm_monster", { mode = "group", targets = golem })
  mage:cast("sleep", { mode = "hd_budget", targets = golem })
  t:expect(golem, { able = true, side = "monsters" })
  t:expect_event("saving_throw_rolled", {}, 0)
end)

osr.test("condition_immunity: a killing cloud is only gas to a golem", function(t)
  local ann = t:character { hp = 200, level = 9 }
  local golem = t:monster("wood_golem", { hp = 9 })
  golem:attach { set = { attacks = 0 }, modify = { save = -30 } }
  game.cell:attach { extends = "cloudkill", state = { drift = 0 } }
  t:round()
  t:expect({ golem.hp, ann.hp }, { 9, 199 })
end)

for _, id in ipairs { "fire_giant", "bone_golem" } do
  osr.test("element_immunity: a flaming sword still cuts a " .. id, function(t)
    local ann = t:character { equipped = "sword_plus_1_flaming" }
    t:enter()
    t:send("use_item", { source = ann, item = ann.wielded[1] })
    local foe = t:monster(id, { hp = 50 })
    t:dice { attack = 20, damage = 4 }
    ann:attack(foe)
    t:expect({ ann:is("flame"), foe.hp }, { true, 45 })
  end)
end
