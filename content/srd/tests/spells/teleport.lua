local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("teleport: is safe on 80 to a cell that was walked, and can be fatal", function(t)
  local mage, ann, bo = grounds.enter(t, maps.cellar, { spells = { "teleport", "teleport", "teleport" } }, {}, { hp = 30 })
  local entrance = game.cell
  game:move("3")
  t:dice { teleport = { 80, 91, 96, 2 }, damage = 7 }
  t:send("cast_spell", { source = mage, spell = "teleport", target = ann, args = { to = entrance } })
  t:send("cast_spell", { source = mage, spell = "teleport", target = mage, args = { to = entrance } })
  t:expect({ ann.away, mage.alive }, { true, false })
  bo:cast("teleport", { targets = bo })
  t:expect({ game.mode, bo.hp }, { "town", 23 })
end)
