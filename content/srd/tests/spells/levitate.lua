local grounds = osr.import("grounds")

osr.test("levitate: crosses a chasm along a wall but not in open air, and ferries nobody", function(t)
  local mage, ann = grounds.enter(t, {
    map = "+---+---+---+\n| @   ~   ~ |\n+   +   +   +\n| .   ~   ~ |\n+   +   +   +\n| .   ~   ~ |\n+---+---+---+\n",
    terrain = { ["~"] = { abilities = "chasm", tags = "open_sky" } },
  }, { spells = "levitate" }, {})
  t:send("cast_spell", { source = mage, spell = "levitate" })
  t:expect(mage:effect("levitating").remaining, 16 * 60 - 1)
  t:expect(grounds.step(t), { accepted = false })
  ann:kill()
  grounds.step(t)
  t:expect(grounds.step(t, "south"), { accepted = false })
end)
