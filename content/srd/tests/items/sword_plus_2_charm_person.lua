osr.test("sword_plus_2_charm_person: a sword of charm person works three times a week, resisted or not", function(t)
  local ann = t:character { hp = 90, equipped = "sword_plus_2_charm_person" }
  local orc = t:monster("orc", { count = 2 })
  local other = orc.group[2]
  t:dice { save = { 20, 20, 1 } }
  for _ = 1, 3 do t:round { source = ann, item = ann:has("sword"), target = orc } end
  t:expect(orc, { side = "party" })
  t:expect(t:round { source = ann, item = ann:has("sword"), target = other }, { code = "items.use.no_effect" })
end)
