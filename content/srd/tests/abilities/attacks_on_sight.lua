local fauna = osr.import("fauna")
local scenes = osr.import("scenes")
local sheets = osr.import("sheets")

for _, id in ipairs { "zombie", "gargoyle", "troglodyte", "crab_giant", "driver_ant", "scorpion_giant", "triceratops" } do
  osr.test("attacks_on_sight: " .. id .. " attacks on sight", function(t)
    t:dice { surprise = 6 }
    scenes.meet(t, id)
    t:expect_event("reaction_rolled", {}, 0)
    t:expect(game, { mode = "battle" })
  end)
end

for _, case in ipairs {
  { "crab_giant", "battle" }, { "driver_ant", "battle" }, { "scorpion_giant", "battle" }, { "triceratops", "battle" },
  { "shrew_giant", "encounter" }, { "shrew_giant", "battle", true }, { "killer_bee", "encounter" }, { "killer_bee", "battle", true },
} do
  osr.test("attacks_on_sight: " .. case[1] .. (case[3] and " at home" or "") .. " leads to " .. case[2], function(t)
    local rolls = case[2] == "encounter"
    t:dice { surprise = 6, reaction = rolls and 12 or nil }
    fauna.hall(t, { encounter = { monster = case[1], aware = true, hoard = case[3] } }, sheets.elf)
    t:expect(game.mode, case[2])
    t:expect_event("reaction_rolled", {}, rolls and 1 or 0)
  end)
end

osr.test("attacks_on_sight: an ape threatens for a round in its lair", function(t)
  t:dice { surprise = 6 }
  fauna.hall(t, { encounter = { monster = "ape_white", aware = true, hoard = true } }, sheets.elf)
  t:expect(game, { mode = "encounter", stance = "hostile" })
  t:send("wait")
  t:expect(game.mode, "battle")
end)
