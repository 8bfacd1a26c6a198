osr.test("deaf: the deaf cannot listen at a door", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @ D 1 |\n+---+---+" } } }
  local orm = t:character { class = "dwarf" }
  t:enter()
  orm:attach("deaf")
  t:expect(t:send("listen_at_door", { source = orm, direction = "east" }), { reason = "They are deaf." })
end)
