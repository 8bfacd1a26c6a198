local scenes = osr.import("scenes")

osr.test("crossbow: takes no arrows", function(t)
  local ann = t:character { equipped = "crossbow", carried = "arrows", supplied = false }
  t:expect(t:round { source = ann, target = scenes.butt(t, 40) }, { code = "combat.attack.no_ammunition" })
end)

osr.test("crossbow: an adventurer who is given one has bolts, and a monster needs none", function(t)
  t:character { hp = 90 }
  local gnome = t:monster("gnome", { distance = 100 })
  gnome:outfit("crossbow")
  local guard = gnome:spawn { class = "fighter", gear = "crossbow", side = "friends" }[1]
  t:round()
  t:expect_event("attack_rolled", { attacker_id = gnome }, 1)
  t:expect(guard:has("crossbow_bolts"), { quantity = 29 })
end)
