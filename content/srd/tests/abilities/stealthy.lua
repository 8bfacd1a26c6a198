local fauna = osr.import("fauna")
local scenes = osr.import("scenes")
local sheets = osr.import("sheets")

for id, in_six in pairs {
  bugbear = 3, crab_spider = 4, gelatinous_cube = 4, troglodyte = 4, wererat = 4, weretiger = 4, horned_chameleon = 5, shadow = 5,
} do
  osr.test("surprise: " .. id .. " surprises more often", function(t)
    t:dice { surprise = 6 }
    scenes.meet(t, id)
    t:expect_event("surprise_rolled", { side = "party", threshold = in_six })
  end)
end

for _, case in ipairs {
  { "crab_spider", 4 }, { "horned_chameleon", 5 }, { "robber_fly", 4 }, { "robber_fly", 2, "open_sky" },
  { "tiger", 2 }, { "tiger", 4, "vegetation" }, { "toad_giant", 3 },
} do
  osr.test("surprise: " .. case[1] .. " has " .. case[2] .. " in 6", function(t)
    fauna.hall(t, { tags = case[3] }, sheets.elf)
    t:dice { surprise = 6 }
    game:encounter { monster = case[1] }
    t:expect_event("surprise_rolled", { side = "party", threshold = case[2] })
  end)
end
