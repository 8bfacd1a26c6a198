osr.test("teleport_away: a badly hurt unicorn leaves the battle", function(t)
  t:character { hp = 100 }
  local unicorn = t:monster("unicorn", { hp = 20 })
  t:round()
  t:expect(game.mode, "battle")
  unicorn:damage(11)
  t:round()
  t:expect_event("monster_defeated", { outcome = "routed" })
end)
