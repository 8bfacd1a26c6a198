local scenes = osr.import("scenes")

osr.test("sling: stones are free", function(t)
  local ann = t:character { equipped = "sling", supplied = false }
  t:round { source = ann, target = scenes.butt(t, 40) }
  t:expect_event("attack_rolled", {}, 1)
  t:expect_event("item_consumed", {}, 0)
end)
