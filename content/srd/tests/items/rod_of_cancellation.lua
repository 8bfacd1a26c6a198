osr.test("rod_of_cancellation: makes one item plain", function(t)
  local ann = t:character { equipped = "sword_plus_2", carried = { "rod_of_cancellation", "ring_of_protection" } }
  local rod = ann:has("rod")
  t:enter()
  t:send("use_item", { source = ann, item = rod, mode = "touch", args = { item = ann:has("sword") } })
  t:expect(ann.wielded, { { id = "sword", bonus = 0 } })
  t:expect(t:send("use_item", { source = ann, item = rod, mode = "touch", args = { item = ann:has("ring") } }), { code = "items.device.inert" })
end)

osr.test("rod_of_cancellation: needs a hit on AC 9 in battle", function(t)
  local ann = t:character { hp = 50, carried = "rod_of_cancellation" }
  local orc = t:monster("orc")
  orc:receive("ring_of_protection")
  t:dice { attack = { 9, 1, 10 } }
  for _, id in ipairs { "ring_of_protection", "drained_relic" } do
    t:round { source = ann, item = ann:has("rod"), target = orc }
    t:expect(orc:has(id), { id = id })
  end
end)
