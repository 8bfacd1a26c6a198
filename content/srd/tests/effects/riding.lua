local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("riding: a flying beast is no place to shoot or cast from", function(t)
  local elf = grounds.enter(t, maps.corridor, { class = "elf", equipped = "short_bow", spells = "shield" })
  local steed = game:spawn { monster = "hippogriff", side = "party" }[1]
  steed:attach { abilities = { rideable = { flying = true } } }
  t:send("take_action", { source = steed, action = "rideable.ride", target = elf })
  local ogre = t:monster("ogre", { hp = 90, distance = 90 })
  t:expect(t:round { source = elf, spell = "shield" }, { code = "rule.refused" })
  t:round { source = elf, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = elf, modifier = -4 })
end)
