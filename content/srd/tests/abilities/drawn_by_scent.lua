local fauna = osr.import("fauna")
local sheets = osr.import("sheets")

for _, case in ipairs { { "cave_bear", 1, 0 }, { "cave_bear", 0, 2 }, { "large_crocodile", 1, 2 }, { "large_crocodile", 1, 0, "water" } } do
  osr.test("drawn_by_scent: " .. case[1] .. " is surprised on " .. case[3] .. " by one who has lost " .. case[2], function(t)
    local ann = fauna.hall(t, { abilities = case[4] }, sheets.elf)
    ann:set_hp(200 - case[2])
    t:dice { surprise = { 6, 6 }, reaction = 12 }
    local beast = game:spawn { monster = case[1], distance = 100 }[1]
    t:expect_event("surprise_rolled", { side = "monsters", threshold = case[3] })
    t:expect(beast.position < 100, case[3] == 0)
  end)
end
