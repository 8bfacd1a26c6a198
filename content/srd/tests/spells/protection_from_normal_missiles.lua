local casting = osr.import("casting")

osr.test("protection_from_normal_missiles: protection from normal missiles stops an arrow, and not a boulder", function(t)
  local mab = casting.caster(t)
  mab:cast("protection_from_normal_missiles", { targets = { mab } })
  local ann = t:character { equipped = "short_bow" }
  local giant = t:monster("stone_giant", { distance = 60 })
  t:dice { attack = { 19, 19 }, damage = { 4, 9 } }
  ann:attack(mab, { with = ann:has("short_bow") })
  t:expect(mab, { hp = 60 })
  giant:attack(mab, { with = "boulder" })
  t:expect(mab, { hp = 51 })
end)
