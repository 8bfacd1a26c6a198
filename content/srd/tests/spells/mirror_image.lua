local casting = osr.import("casting")

osr.test("mirror_image: each attack costs a mirror image", function(t)
  local mab = casting.caster(t)
  t:dice { mirror_image = 2 }
  mab:cast("mirror_image")
  local orc = t:monster("orc")
  for _ = 1, 3 do orc:attack(mab) end
  t:expect_event("attack_rolled", {}, 1)
  t:expect(mab:is("mirror_image"), false)
end)

osr.test("mirror_image: an image takes a dart that cannot miss", function(t)
  local mab = casting.caster(t)
  t:dice { mirror_image = 1 }
  mab:cast("mirror_image")
  t:monster("zombie"):cast("magic_missile", { level = 1, targets = { mab } })
  t:expect({ mab.hp, mab:is("mirror_image") }, { 60, false })
end)
