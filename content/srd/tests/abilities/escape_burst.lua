local fauna = osr.import("fauna")
local sheets = osr.import("sheets")

for _, case in ipairs {
  { "octopus_giant", false, "exploring" }, { "swamp_termite", false, "battle" }, { "swamp_termite", "deep_water", "exploring" },
} do
  osr.test("escape_burst: " .. case[1] .. " that flees leaves the party " .. case[3], function(t)
    fauna.hall(t, { abilities = case[2] }, sheets.stout)
    t:monster(case[1]):attach("afraid")
    t:round()
    t:expect(game.mode, case[3])
  end)
end

osr.test("escape_burst: a locust may hit someone as it jumps", function(t)
  t:character(sheets.stout)
  t:monster("cave_locust"):attach("afraid")
  t:dice { escape_burst = 50 }
  t:round()
  t:expect_event("attack_rolled", { attack_name = "jump" }, 1)
  t:expect(game.mode, "exploring")
end)
