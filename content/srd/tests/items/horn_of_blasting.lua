local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("horn_of_blasting: wounds and deafens once a turn, and breaks a door in one blast and a wall in three", function(t)
  local mage = grounds.enter(t, maps.cellar)
  local horn = mage:receive("horn_of_blasting")
  local function breach() return t:send("use_item", { source = mage, item = horn, mode = "breach", targets = { game.cell:edge("east") } }) end
  breach()
  grounds.step(t)
  t:expect(breach(), { reason = "It sounds only once a turn." })
  for blast = 1, 3 do
    game:pass_time("61 rounds")
    breach()
    t:expect(game.cell:edge("east").passable, blast == 3)
  end
  game:pass_time("61 rounds")
  local ogre = t:monster("ogre", { hp = 20, distance = 90 })
  t:dice { damage = 9, save = 1 }
  t:round { source = mage, item = horn, spell_mode = "blast", target = ogre }
  t:expect({ ogre.hp, ogre:effect("deaf").remaining }, { 11, 59 })
end)
