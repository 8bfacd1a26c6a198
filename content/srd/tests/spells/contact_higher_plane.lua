local manor = osr.import("manor")
local orders = osr.import("orders")

osr.test("contact_higher_plane/cast: truth, a lie and ignorance, then madness", function(t)
  local seer = manor.cast(t, "contact_higher_plane", { args = { plane = 3 } })
  t:dice { contact_higher_plane = { 76, 50, 76, 51, 75, 1, 5 } }
  for _ = 1, 3 do orders.act(t, seer, "contact_higher_plane.area", { where = "west", whether = "guarded" }) end
  t:expect(t:events("revealed"), { { text = "Is the next area to the west guarded? Yes." }, { text = "Is the next area to the west guarded? No." }, { count = 0 } })
  manor.told(t, "It does not know.")
  t:expect({ seer.able, seer:effect("insane").remaining }, { false, 21 * 8640 - 1 })
end)

osr.test("contact_higher_plane/freeform: the referee hears the rolls, and the lie is told", function(t)
  local seer = t:character { class = "magic_user", level = 14, spells = { "contact_higher_plane", "contact_higher_plane" } }
  t:dice { contact_higher_plane = { 6, 96, 36 } }
  t:answer(true)
  t:send("cast_spell", { source = seer, spell = "contact_higher_plane", mode = "freeform", args = { plane = 12, question = "Is it so?" } })
  t:expect_event("revealed", { text = "Is it so? No.", count = 11 })
  game:pass_time("1 turn")
  t:expect(seer.able, true)
  t:expect(t:send("cast_spell", { source = seer, spell = "contact_higher_plane", args = { plane = 3 } }), { accepted = false })
end)
