local observe = osr.import("observe")
local swords = osr.import("swords")

osr.test("sword_power_detect_metals: finds what a foe carries, and not the party's own", function(t)
  local ann = swords.wield(t, { powers = { "detect_metals" } })
  ann:gain { sp = 5 }
  t:monster("ogre", { distance = 60 }):gain { cp = 5 }
  for _, metal in ipairs { "silver", "copper" } do t:round { source = ann, action = "sword_power_detect_metals", args = { metal = metal } } end
  t:expect_event("revealed", { kind = "metal" }, 1)
  observe.expect_revealed(t, "There is copper here.")
end)
