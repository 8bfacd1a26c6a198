local manor = osr.import("manor")

osr.test("sword_plus_1_locate_objects: locates a thing once a day", function(t)
  local _, use, sword = manor.bearing(t, "sword_plus_1_locate_objects")
  use(nil, { what = "stairs" })
  manor.told(t, "felt to the east")
  t:expect({ sword.bonus, use(nil, { what = "gold" }).code }, { 1, "rule.used_up" })
end)
