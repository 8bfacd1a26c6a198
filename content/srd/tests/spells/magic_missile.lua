local casting = osr.import("casting")

osr.test("magic_missile: needs a caster who can see", function(t)
  local mab = t:character { class = "magic_user", spells = "magic_missile" }
  mab:attach("blind")
  t:expect(t:round { source = mab, spell = "magic_missile", target = t:monster("orc", { distance = 40 }) }, { code = "combat.attack.attacker_blind" })
end)

osr.test("magic_missile: a magic missile needs no roll to hit", function(t)
  local mab = casting.caster(t)
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { damage = 4 }
  mab:cast("magic_missile", { level = 1, targets = { ogre } })
  t:expect(ogre, { hp = 25 })
end)
