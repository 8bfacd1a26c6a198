local grounds = osr.import("grounds")

osr.test("chasm: a flyer whose spell ends over a chasm falls, and climbs back", function(t)
  local mage = grounds.enter(t, grounds.crossing("chasm", 2))
  mage:attach { extends = "aloft", duration = "1 round" }
  grounds.step(t)
  t:dice { damage = 11 }
  game:pass_time("1 turn")
  t:expect(mage.hp, 49)
  t:expect(game.cell.x, 0)
end)
