osr.test("potion_of_polymorph_self: lends a body, and its wings, while it lasts", function(t)
  local ann = t:character { carried = "potion_of_polymorph_self" }
  t:enter()
  t:send("use_item", { source = ann, item = ann:has("potion"), args = { form = "normal_hawk" } })
  game:pass_time("6 turns")
  t:expect({ ann.ac, ann:speed("flying") }, { 8, 480 })
  game:pass_time("6 turns")
  t:expect({ ann.ac, ann:speed("flying") }, { 9, 0 })
end)
