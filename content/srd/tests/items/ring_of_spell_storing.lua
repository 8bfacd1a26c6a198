osr.test("ring_of_spell_storing: a ring of spell storing lets anyone release a spell once", function(t)
  local ann = t:character { equipped = "ring_of_spell_storing" }
  local ring = assert(ann:has("ring"))
  ring:inscribe("shield")
  t:enter()
  t:send("use_item", { source = ann, item = ring })
  t:expect(ann, { ac = 4 })
  t:expect(t:send("use_item", { source = ann, item = ring }), { code = "items.scroll.spent" })
end)

osr.test("ring_of_spell_storing: a spent spell can be cast back into it", function(t)
  local ann, mab = t:character { equipped = "ring_of_spell_storing" }, t:character { class = "magic_user", spells = "shield" }
  local ring, refill = assert(ann:has("ring")), { source = ann, action = "ring_of_spell_storing" }
  ring:inscribe("shield")
  t:enter()
  t:expect(t:send("take_action", refill), { accepted = false })
  t:send("use_item", { source = ann, item = ring })
  t:send("take_action", refill)
  t:expect({ ring.spells, #mab.memorized }, { { "shield" }, 0 })
end)
