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

for _, id in ipairs { "black_bear", "grizzly_bear", "polar_bear", "cave_bear", "owl_bear" } do
  osr.test(id .. " hugs only when both claws hit", function(t)
    local ann = t:character { hp = 60 }
    t:monster(id)
    t:dice { attack = { 19, 1, 1, 19, 19, 1 }, damage = { 2, 2, 2, 10 } }
    t:round()
    t:round()
    t:expect(ann, { hp = 44 })
  end)
end

osr.test("the sick cannot search, though their friends can", function(t)
  local ann, bo = t:character(), t:character { carried = { "torch", "tinder_box" } }
  t:enter()
  bo:attach { light = 30, tags = "light" }
  ann:attach { abilities = "sickly" }
  t:expect(t:send("search", { source = ann, kind = "secret_doors" }), { code = "rule.refused" })
  t:send("search", { source = bo, kind = "secret_doors" })
end)
