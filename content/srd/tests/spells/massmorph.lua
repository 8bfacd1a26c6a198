local grounds = osr.import("grounds")

osr.test("massmorph: wanderers pass the party by, until it moves", function(t)
  local mage, ann = grounds.enter(t, grounds.crossing { tags = "vegetation" }, { spells = "massmorph" }, {})
  local function disguise() return t:send("cast_spell", { source = mage, spell = "massmorph", targets = { mage, ann } }) end
  t:expect(disguise(), { accepted = false })
  grounds.step(t)
  disguise()
  game:encounter { monster = "orc" }
  t:expect(game.mode, "exploring")
  grounds.step(t)
  game:encounter { monster = "orc" }
  t:expect(game.met, "wandering")
end)
