local fauna = osr.import("fauna")
local lairs = osr.import("lairs")
local sheets = osr.import("sheets")

osr.test("camouflage: a rockfish passes for a rock, until it is touched", function(t)
  t:dice { camouflage = 70 }
  local ann = fauna.hall(t, { encounter = { monster = "giant_rockfish", aware = true, stance = "indifferent" } })
  t:expect(game.mode, "exploring")
  t:expect_event("narrated", { text = "You see a knobbly rock." })
  t:expect(t:shows("rockfish"), false)
  t:expect_event("creature_vanished", {}, 0)
  t:dice { attack = { 2, 2, 2, 2 }, damage = { 1, 1, 1, 1 }, save = { 20, 20, 20, 20 } }
  t:send("take_action", { source = ann, action = "touch" })
  t:expect(ann, { hp = 56 })
end)

for name, disturb in pairs {
  searched = function(t, ann) t:send("search", { source = ann, kind = "secret_doors" }) end,
  neared = function(t) t:send("move_party", { direction = "east" }) end,
} do
  osr.test("camouflage: a locust is met with surprise once it is " .. name, function(t)
    t:dice { camouflage = 1 }
    local ann = fauna.hall(t, { encounter = { monster = "cave_locust", stance = "indifferent" } }, sheets.elf)
    ann:attach { light = 30, tags = "light" }
    t:expect(game.mode, "exploring")
    disturb(t, ann)
    t:expect(#lairs.foes(), 1)
    t:expect_event("surprise_rolled", { side = "party", threshold = 6 })
  end)
end

osr.test("camouflage: it may be seen for what it is", function(t)
  t:dice { camouflage = 51 }
  fauna.hall(t, { encounter = { monster = "cave_locust", stance = "indifferent" } })
  t:expect(game.mode, "encounter")
end)
