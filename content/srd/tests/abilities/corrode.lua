local grounds = osr.import("grounds")

osr.test("corrode: a pudding that is left alive eats the door, and the metal on the floor", function(t)
  grounds.enter(t, { map = "+---+---+\n| @ D . |\n+---+---+\n" })
  game.cell:drop("sword")
  game.cell:drop("garlic")
  t:monster("black_pudding")
  game:end_encounter()
  game:pass_time("1 turn")
  t:expect(game.cell.treasure[1].ids, { "garlic" })
  t:expect(game.cell:edge("east").passable, true)
end)

osr.test("corrode: a turn against yellow mould ruins leather", function(t)
  local ann = t:character { equipped = { "leather", "sword" } }
  t:monster("yellow_mould")
  for _ = 1, 59 do t:round() end
  t:expect(#ann.items, 2)
  t:round()
  t:expect(ann.items, { "sword" })
end)
