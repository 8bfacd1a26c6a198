local manor = osr.import("manor")

osr.test("amulet_of_protection_against_scrying: hides its wearer from ESP and a crystal ball", function(t)
  local seer, use = manor.bearing(t, "crystal_ball_with_esp")
  local hall = assert(game.cell:step("east"))
  game:move(hall)
  game:move(assert(hall:step("west")))
  local spy = hall:spawn { monster = "bandit" }[1]
  use("beyond", { direction = "east" })
  manor.told(t, "Bandit", 2)
  spy:receive("amulet_of_protection_against_scrying")
  spy:equip(assert(spy:has("amulet_of_protection_against_scrying")))
  use("beyond", { direction = "east" })
  local helm = seer:receive("helm_of_telepathy")
  seer:equip(helm)
  t:send("use_item", { source = seer, item = helm })
  manor.told(t, "Bandit", 2)
  manor.told(t, "Orc")
end)

osr.test("amulet_of_protection_against_scrying: a crystal ball does not find what its wearer carries", function(t)
  local _, use = manor.bearing(t, "crystal_ball")
  local spy = assert(game.cell:step("east")):spawn { monster = "bandit" }[1]
  spy:gain { item = { "crowbar", "amulet_of_protection_against_scrying" } }
  spy:equip(assert(spy:has("amulet_of_protection_against_scrying")))
  use("object", { what = "crowbar" })
  manor.told(t, "The ball shows nothing of note.")
end)
