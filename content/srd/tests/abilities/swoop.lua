local fauna = osr.import("fauna")
local grounds = osr.import("grounds")
local lairs = osr.import("lairs")
local sheets = osr.import("sheets")

for _, case in ipairs { { "open_sky", 8 }, { false, 4 } } do
  osr.test("swoop: a hawk does " .. case[2] .. " to the surprised", function(t)
    local ann = fauna.hall(t, { tags = case[1] }, sheets.stout)
    t:dice { surprise = 1, reaction = 2, attack = 19, damage = 4 }
    game:encounter { monster = "giant_hawk" }
    t:expect(ann, { hp = 200 - case[2], holder = false })
  end)
end

osr.test("swoop: a giant hawk carries off a halfling on an 18", function(t)
  local pip = fauna.hall(t, { tags = "high_ceiling" }, { class = "halfling", hp = 60 })
  local hawk = t:monster("giant_hawk")
  t:dice { attack = { 17, 18 } }
  t:round()
  t:expect(pip.holder, false)
  t:round()
  t:expect(pip.holder, hawk)
  t:expect(pip.position > 60, true)
end)

osr.test("swoop: a hawk that keeps its hold for a round takes its victim to its eyrie", function(t)
  local sky = { tags = "open_sky" }
  local pip = grounds.enter(t, { map = "+---+---+---+\n| @   1   2 |\n+---+---+---+", areas = { ["1"] = sky, ["2"] = sky } },
    { class = "halfling", level = 1 }, { hp = 60 })
  grounds.step(t)
  local hawk = t:monster("giant_hawk")
  game.party[2]:attach("invisible")
  t:dice { attack = { 18, 1 } }
  t:round()
  t:expect(pip, { holder = hawk, away = false })
  t:round()
  t:expect({ pip.away, hawk.away, game.mode }, { true, true, "exploring" })
  t:dice { surprise = { 6, 6 } }
  grounds.step(t)
  t:expect({ pip.away, lairs.foes()[1] }, { false, hawk })
end)
