local sheets = osr.import("sheets")

osr.test("pack_attack: twelve rats make two attacks", function(t)
  t:rules { formation_width_limit = false }
  t:character(sheets.stout)
  t:monster("normal_rat", { count = 12 })
  t:round()
  t:expect_event("attack_rolled", {}, 2)
end)
