local grounds = osr.import("grounds")

for lasts, mode in pairs { permanent = "game_over", ["9 turns"] = "exploring" } do
  osr.test("a party that is all paralysed (" .. lasts .. ") is left " .. mode, function(t)
    t:adventure { levels = { ["1"] = {
      map = "+---+---+\n| @   1 |\n+---+---+",
      wandering = { chance = 0 },
      areas = { ["1"] = { on = { enter = { to = "party", effect = { condition = "paralysed", duration = lasts } } } } },
    } } }
    t:character()
    t:character()
    t:enter()
    grounds.step(t)
    t:expect({ game.party[2].able, game.mode }, { false, mode })
  end)
end
