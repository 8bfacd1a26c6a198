local manor = osr.import("manor")

osr.test("spell_scroll_1: a divine one needs no read magic", function(t)
  local priest = manor.visit(t, { class = "cleric" })
  local scroll = priest:receive("spell_scroll_1")
  scroll:inscribe("find_traps")
  t:send("use_item", { source = priest, item = scroll })
  t:expect(priest:is("find_traps"), true)
end)
