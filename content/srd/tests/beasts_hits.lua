-- What a monster's hits do besides their damage.

---Has a monster land one attack on a sturdy fighter.
---@param t Test
---@param id string
---@param with string
---@param dice table
---@return Creature victim, Creature beast
local function struck(t, id, with, dice)
  local ann = t:character { level = 5, hp = 60 }
  local beast = t:monster(id)
  dice.attack = 19
  t:dice(dice)
  beast:attack(ann, { with = with })
  return ann, beast
end

for _, case in ipairs {
  { "ghoul", "claw", { conditions = "paralysed" } },
  { "giant_vampire_bat", "bite", { conditions = "paralysed" } },
  { "cockatrice", "beak", { conditions = "petrified" } },
  { "crab_spider", "bite", { conditions = "poisoned" } },
} do
  osr.test(case[1] .. " leaves its victim " .. case[3].conditions, function(t)
    t:expect(struck(t, case[1], case[2], { save = 1 }):is(case[3].conditions), true)
  end)
  osr.test(case[1] .. " is foiled by a save", function(t)
    t:expect(struck(t, case[1], case[2], { save = 20 }):is(case[3].conditions), false)
  end)
end

osr.test("poison kills at once", function(t)
  t:expect(struck(t, "killer_bee", "sting", { save = 1 }), { alive = false })
end)

osr.test("slow poison kills after its onset", function(t)
  local ann, spider = struck(t, "black_widow", "bite", { save = 1 })
  t:expect(ann, { alive = true })
  t:expect(ann:effect("poisoned").remaining, 60)
  t:expect(spider, { alive = true })
end)

osr.test("a wight drains a level", function(t)
  t:expect(struck(t, "wight", "touch", {}), { level = 4 })
end)

osr.test("mummy rot stops magical healing", function(t)
  t:expect(struck(t, "mummy", "touch", { damage = 5 }):heal(3), 0)
end)

osr.test("a bronze golem's fist burns", function(t)
  t:expect(struck(t, "bronze_golem", "fist", { damage = { 10, 7 } }), { hp = 43 })
end)

osr.test("a centipede's victim can only walk slowly", function(t)
  local ann = struck(t, "centipede_giant", "bite", { save = 1 })
  t:expect(ann, { hp = 60, movement = 60 })
  t:expect(ann:effect("poisoned").remaining, 10 * 8640)
  t:expect(t:round { source = ann, target = game:find { side = "monsters" }[1] }, { accepted = false })
end)

osr.test("a rat's bite can bring a month of sickness", function(t)
  local ann = struck(t, "giant_rat", "bite", { rat_disease = { 1, 2 }, save = 1 })
  t:expect(ann:effect("diseased").remaining, 30 * 8640)
  t:expect(ann, { movement = 60 })
end)

osr.test("a rat's bite can kill within days", function(t)
  local ann, rat = struck(t, "giant_rat", "bite", { rat_disease = { 1, 1 }, save = 1 })
  ann:effect("diseased"):last("1 round")
  rat:attach("paralysed")
  t:round()
  t:expect(ann, { alive = false })
end)

osr.test("most rat bites are clean", function(t)
  t:expect(struck(t, "giant_rat", "bite", { rat_disease = 2 }):is("diseased"), false)
end)

osr.test("a shadow drains STR, and at none makes another shadow", function(t)
  local ann = t:character { hp = 60, str = 4 }
  t:character()
  local shadow = t:monster("shadow")
  for left = 3, 0, -1 do
    t:expect(ann, { alive = true, str = math.max(left + 1, 3) })
    t:dice { attack = 19 }
    shadow:attack(ann)
  end
  t:expect(ann, { alive = false })
  t:expect(#shadow.group, 2)
end)

for id, first in pairs { stirge = { 2 }, weasel_giant = { 2 }, leech_giant = { 2 }, rock_python = { 2, 2 } } do
  osr.test(id .. " holds on, and needs no second roll", function(t)
    local ann = t:character { hp = 60 }
    t:monster(id)
    t:dice { attack = 19, damage = first }
    t:round()
    t:dice { damage = 3 }
    t:round()
    t:expect(ann, { hp = 57 - 2 * #first })
    t:expect_event("attack_rolled", {}, 1)
  end)
end

for _, id in ipairs { "black_bear", "grizzly_bear", "polar_bear", "cave_bear", "owl_bear", "werebear" } do
  osr.test(id .. " hugs only when both claws hit", function(t)
    local ann = t:character { hp = 60 }
    t:monster(id)
    t:dice { attack = { 19, 1, 1, 19, 19, 1 }, damage = { 2, 2, 2, 10 } }
    t:round()
    t:round()
    t:expect(ann, { hp = 44 })
  end)
end

osr.test("a shrew's ferocity routs the green", function(t)
  local ann = t:character { hp = 60 }
  t:dice { attack = 1, save = 1 }
  t:monster("shrew_giant"):attack(ann)
  t:expect(ann:is("afraid"), true)
end)

osr.test("a shrew's ferocity spares the seasoned", function(t)
  struck(t, "shrew_giant", "bite", {})
  t:expect_event("saving_throw_rolled", {}, 0)
end)

osr.test("cutting a bronze golem lets out fire", function(t)
  local ann = t:character { hp = 60, equipped = "sword_plus_1" }
  local golem = t:monster("bronze_golem")
  t:dice { attack = 20, save = 1, damage = { 3, 9 } }
  ann:attack(golem)
  t:expect(ann, { hp = 51 })
end)

osr.test("the sick cannot search, though their friends can", function(t)
  local ann, bo = t:character(), t:character { carried = { "torch", "tinder_box" } }
  t:enter()
  bo:attach { light = 30, tags = "light" }
  ann:attach { abilities = "sickly" }
  t:expect(t:send("search", { source = ann, kind = "secret_doors" }), { code = "rule.refused" })
  t:send("search", { source = bo, kind = "secret_doors" })
end)

osr.test("a rhagodessa bites next round what its sucker caught", function(t)
  local ann = t:character { hp = 60 }
  t:monster("rhagodessa")
  t:dice { attack = { 19, 1 }, damage = 9 }
  t:round()
  t:expect(ann, { hp = 60 })
  t:expect(t:round { source = ann, action = "move", move = "retreat" }, { accepted = false })
  t:round()
  t:expect(ann, { hp = 51 })
  t:expect_event("attack_rolled", {}, 2)
end)
