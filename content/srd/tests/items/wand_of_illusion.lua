osr.test("wand_of_illusion: its phantom outlasts a walk at half speed, as the spell's does not", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @   . |\n+---+---+", wandering = { chance = 0 } } } }
  local mab = t:character { class = "magic_user", level = 3, carried = "wand_of_illusion", spells = "phantasmal_force" }
  t:enter()
  t:send("use_item", { source = mab, item = mab:has("wand") })
  t:send("move_party", { direction = "east" })
  t:expect({ #game:find { only = "monster" }, mab.movement }, { 1, 60 })
  t:send("cast_spell", { source = mab, spell = "phantasmal_force" })
  t:send("move_party", { direction = "west" })
  t:expect(#game:find { only = "monster" }, 0)
end)
