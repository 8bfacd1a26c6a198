local grounds = osr.import("grounds")
local manor = osr.import("manor")
local maps = osr.import("maps")

osr.test("medallion_of_esp_30: a misfire alerts those who wait nearby", function(t)
  local mage = grounds.enter(t, maps.bare_hall, { equipped = "medallion_of_esp_30" })
  local orc = maps.east(10):spawn("orc")[1]
  t:dice { medallion_of_esp_30 = 1 }
  t:send("use_item", { source = mage, item = mage:has("medallion_of_esp_30") })
  t:dice { surprise = { 1, 6 }, reaction = 9 }
  grounds.step(t)
  t:expect({ game.mode, orc.surprised }, { "encounter", false })
end)

osr.test("medallion_of_esp_30: reads a mind, but on 1 in 6 alerts all near", function(t)
  local seer, use = manor.bearing(t, "medallion_of_esp_30")
  t:dice { medallion_of_esp_30 = { 2, 1 } }
  use()
  use()
  manor.told(t, "Supper is late.")
  for _, effect in ipairs(seer.effects) do effect:release() end
  game:move("6")
  t:expect_event("surprise_rolled", { side = "monsters", roll = false })
end)
