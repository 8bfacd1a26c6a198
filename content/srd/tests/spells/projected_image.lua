local casting = osr.import("casting")

osr.test("projected_image: draws attacks, ignores spells, and ends at a blow", function(t)
  local mab = casting.mage(t, "shield")
  mab:cast("projected_image")
  local image = game:find { only = "monster" }[1]
  local zombie = t:monster("zombie", { distance = 30 })
  zombie:cast("magic_missile", { targets = { image } })
  t:expect_event("damage_dealt", {}, 0)
  t:dice { attack = 19 }
  t:round { source = mab, spell = "shield" }
  t:expect_event("narrated", { text = "The spell seems to come from the image of " .. mab.name .. "." })
  t:expect(t:events("attack_rolled"), { { defender_id = image } })
  t:expect(mab:is("projected_image"), false)
end)
