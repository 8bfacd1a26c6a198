osr.test("helm_of_alignment_changing: converts and binds until the curse is lifted", function(t)
  local ann = t:character { alignment = "lawful", carried = "helm_of_alignment_changing" }
  local helm = { source = ann, item = ann:has("helm_of_alignment_changing") }
  t:send("equip_item", helm)
  t:expect(ann:is("lawful"), false)
  t:expect(t:send("unequip_item", helm), { code = "items.curse.stuck" })
  ann:cure("curse")
  t:send("unequip_item", helm)
  t:expect(ann, { alignment = "lawful" })
end)
