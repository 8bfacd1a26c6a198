local grounds = osr.import("grounds")
local manor = osr.import("manor")
local maps = osr.import("maps")
local observe = osr.import("observe")

osr.test("wand_of_metal_detection: finds 1,000 coins' weight of armour", function(t)
  local mage = grounds.enter(t, maps.bare_hall, { carried = "wand_of_metal_detection" })
  for _, found in ipairs { false, true } do
    maps.east(20):drop("plate_mail")
    t:send("use_item", { source = mage, item = mage:has("wand") })
    t:expect(observe.told(t, "There is iron to the east."), found)
  end
end)

osr.test("wand_of_metal_detection: points to 1,000 coins or more, and names the metal", function(t)
  local _, use = manor.bearing(t, "wand_of_metal_detection")
  use()
  t:expect(t:events("revealed"), {
    { text = "There is gold to the west.", distance_feet = false }, { text = "There is silver to the northeast." }, { text = "There is lead to the west." },
  })
end)

osr.test("wand_of_metal_detection: finds what a stranger carries", function(t)
  local _, use = manor.bearing(t, "wand_of_metal_detection")
  assert(game.cell:step("south")):spawn { monster = "bandit" }[1]:gain { pp = 1000, cp = 999 }
  use()
  manor.told(t, "There is platinum to the south.")
  manor.told(t, "copper", 0)
end)
