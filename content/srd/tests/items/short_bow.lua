local scenes = osr.import("scenes")

osr.test("short_bow: a staged archer has a quiver, and needs none with the rule off", function(t)
  t:rules { ammunition = false }
  local ann = t:character { equipped = "short_bow" }
  t:round { source = ann, target = scenes.butt(t, 40) }
  t:expect(ann.items, { "short_bow" })
  t:expect_event("attack_rolled", {}, 1)
end)

osr.test("short_bow: a shot fizzles if the last arrow has gone, and haste looses no more than there are", function(t)
  local ann, bo = t:character { equipped = "short_bow", supplied = false }, t:character { equipped = "short_bow", supplied = false }
  ann:receive("arrows", 1)
  bo:receive("arrows", 1)
  ann:cast("haste", { targets = ann })
  bo:attach { on = { round_start = { lose = { item = "arrows" } } } }
  local ogre = scenes.butt(t, 40)
  t:round { { source = ann, target = ogre }, { source = bo, target = ogre } }
  t:expect_event("attack_rolled", {}, 1)
  t:expect_event("declaration_fizzled", { actor_id = bo, reason = "combat.attack.no_ammunition" })
end)
