local country = osr.import("country")

osr.test("strongbox: a party too rich to walk banks its coin, and the gold earns no XP a second time", function(t)
  country.of(t, "clear", { region = { roads = "0530-0520" } })
  local ann, bo = t:character { gp = 3000 }, t:character { gp = 40 }
  t:expect(t:send("travel", { direction = "north" }), { code = "exploration.move.cannot_move" })
  t:send("bank_coins")
  local box = game:holdings("strongbox")[1]
  t:expect({ ann.gp, bo.gp, box.gp, t:offers("bank_coins") }, { 100, 40, 2900, false })
  t:send("travel", { direction = "north" })
  t:expect(t:send("use_holding", { holding = box, action = "draw", args = { gp = 100 } }), { accepted = false })
  t:send("travel", { to = "home" })
  t:expect(t:send("use_holding", { holding = box, action = "draw", args = { gp = 2901 } }), { accepted = false })
  t:send("use_holding", { holding = box, action = "draw", args = { gp = 101 } })
  t:send("travel", { direction = "north" })
  t:send("travel", { to = "home" })
  t:expect({ ann.gp, bo.gp, box.gp, ann.xp }, { 151, 90, 2799, 0 })
end)
