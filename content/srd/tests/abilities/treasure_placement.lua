local lairs = osr.import("lairs")
local scenes = osr.import("scenes")

---Drives off all the strangers.
---@param t Test
local function win(t)
  for _, foe in ipairs(lairs.foes()) do foe:escape() end
  if game.met then t:send("wait") end
end

osr.test("treasure_placement: wanderers who are not beaten take their treasure with them", function(t)
  lairs.build(t, { tags = "open_sky" })
  t:character { hp = 900 }
  lairs.walk_in(t)
  t:dice { reaction = 12, surprise = 6 }
  scenes.wander(t, "merchant", 10)
  t:send("evade")
  t:expect(game.cell.treasure, {})
end)

osr.test("treasure_placement: a dragon has its hoard in its lair", function(t)
  lairs.build(t, { encounter = { monster = "red_dragon", stance = "friendly", hoard = true } })
  t:character()
  lairs.walk_in(t)
  t:expect_event("hoard_generated", { treasure_types = { "H" } }, 1)
  game:end_encounter()
  scenes.wander(t, "red_dragon")
  t:expect_event("hoard_generated", {}, 1)
end)

for terrain, hoards in pairs { open_sky = 1, earth = 0 } do
  osr.test("treasure_placement: bandits and goblins on " .. terrain .. " have " .. hoards .. " hoard each", function(t)
    lairs.build(t, { tags = terrain, encounter = { monster = "bandit", stance = "friendly", hoard = true } })
    t:character { hp = 200 }
    lairs.walk_in(t)
    t:expect_event("hoard_generated", { treasure_types = { "A" } }, hoards)
    game:end_encounter()
    scenes.wander(t, "goblin")
    win(t)
    t:expect_event("hoard_generated", {}, 2 * hoards)
  end)
end

for _, id in ipairs { "berserker", "halfling_monster" } do
  osr.test("treasure_placement: a wandering " .. id .. " has its hoard under the open sky", function(t)
    lairs.build(t, { tags = "open_sky" })
    t:character { hp = 900 }
    lairs.walk_in(t)
    for _ = 1, 4 do -- a hoard may come up empty
      t:dice { reaction = 12, surprise = 6 }
      scenes.wander(t, id)
      win(t)
    end
    t:expect(#t:events("hoard_generated") > 0, true)
  end)
end

osr.test("treasure_placement: three wandering merchants have three tenths of a hoard", function(t)
  lairs.build(t, { tags = "open_sky" })
  t:character { hp = 900 }
  lairs.walk_in(t)
  for _ = 1, 6 do
    t:dice { reaction = 12, surprise = 6 }
    scenes.wander(t, "merchant", 3)
    win(t)
  end
  local split = false -- a whole hoard's coins come in thousands
  for _, hoard in ipairs(game.cell.treasure) do
    for _, count in pairs(hoard.coins) do
      t:expect(count % 300, 0)
      split = split or count % 1000 > 0
    end
  end
  t:expect(split, true)
end)
