local lairs = osr.import("lairs")
local scenes = osr.import("scenes")

-- Each test has the same seed, so the hoard that is rolled first is the same.
local usual_gp = 5000

osr.test("size_variant: an old dragon has the figures of its Hit Dice", function(t)
  t:character()
  t:enter()
  t:dice { size_variant = { 1, 6 }, hit_points = { 30, 50 }, reaction = 9, surprise = 6, asleep_when_met = 100 }
  local dragon = scenes.wander(t, "white_dragon")[1]
  t:expect(dragon, { hd = 9, max_hp = 50, thac0 = 12 })
  dragon:save("breath")
  t:expect_event("saving_throw_rolled", { required = 10 })
  dragon:kill()
  t:send("wait")
  t:expect_event("monster_defeated", { xp = 2300 })
end)

for _, case in ipairs {
  { "of average age", { 100 }, 1 }, { "very young", { 1, 1 }, 0.25 }, { "young", { 1, 3 }, 0.5 }, { "old", { 1, 6 }, 2 },
} do
  osr.test("size_variant: the hoard of a dragon that is " .. case[1], function(t)
    lairs.build(t, { encounter = { monster = "white_dragon", stance = "friendly", hoard = true } })
    t:character()
    t:dice { size_variant = case[2] }
    lairs.walk_in(t)
    local gp = t:events("hoard_generated")[1].coins_gp_value
    t:expect(case[3] > 1 and gp > usual_gp or gp, case[3] > 1 or math.floor(usual_gp * case[3]))
  end)
end
