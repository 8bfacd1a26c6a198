local fauna = osr.import("fauna")
local lairs = osr.import("lairs")

osr.test("conditional_morale: driver ants in melee never break", function(t)
  t:character()
  local ant = t:monster("driver_ant")
  t:expect(ant.morale, 12)
  ant:move(-30)
  t:expect(ant.morale, 7)
end)

osr.test("conditional_morale: blood sends a shark into a frenzy", function(t)
  local ann = fauna.hall(t)
  t:dice { surprise = 6, reaction = { 12, 12 } }
  game:encounter { monster = "great_white_shark" }
  local shark = lairs.foes()[1]
  t:expect(shark.morale, 7)
  ann:damage(1)
  t:expect(shark.morale, 12)
  t:send("parley", { source = ann })
  t:expect(game.mode, "battle")
end)

osr.test("conditional_morale: a roc never leaves its nest", function(t)
  fauna.hall(t, { encounter = { monster = "small_roc", hoard = true, stance = "indifferent" } })
  t:expect(lairs.foes()[1].morale, 12)
end)

osr.test("conditional_morale: wolves are bold until most of the pack is gone", function(t)
  t:character { hp = 60 }
  local wolf = t:monster("normal_wolf", { count = 4 })
  t:round()
  local pack = wolf.group
  pack[4]:kill()
  pack[3]:kill()
  t:expect(wolf.morale, 8)
  pack[2]:kill()
  t:expect(wolf.morale, 6)
end)
