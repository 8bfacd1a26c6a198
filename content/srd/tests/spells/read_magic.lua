local manor = osr.import("manor")

osr.test("read_magic: a scroll and runes stay readable, to that caster alone", function(t)
  local seer = manor.visit(t, { spells = "read_magic" })
  local scroll = seer:receive("spell_scroll_2")
  scroll:inscribe { "shield", "shield" }
  t:send("move_party", { direction = "east" })
  t:send("cast_spell", { source = seer, spell = "read_magic" })
  manor.told(t, "Shield, Shield.")
  game:pass_time("1 turn")
  t:expect({ seer:is("read_magic"), t:shows("Azoth") }, { false, true })
  t:send("use_item", { source = seer, item = scroll })
  t:expect(seer:is("shield"), true)
  game:move("town")
  local other = t:character { class = "magic_user" }
  t:enter()
  other:receive(scroll)
  t:expect(t:send("use_item", { source = other, item = scroll }), { reason = "The script means nothing without read magic." })
end)
