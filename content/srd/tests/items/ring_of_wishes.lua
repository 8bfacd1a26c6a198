for _, id in ipairs { "ring_of_wishes", "sword_plus_1_wishes" } do
  osr.test(id .. ": grants only the wishes that it holds", function(t)
    local ann = t:character { name = "Ann", equipped = id }
    t:enter()
    local item = assert(ann:has(id))
    local wishes, use = item.wishes, { source = ann, item = item, args = { wish = "a dry bed" } }
    for _ = 1, wishes do
      t:answer(true)
      t:send("use_item", use)
    end
    t:expect_event("narrated", { text = "Ann wishes: a dry bed" }, wishes)
    t:expect(t:send("use_item", use), { code = "items.use.no_effect" })
  end)
end
