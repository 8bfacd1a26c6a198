local casting = osr.import("casting")

osr.test("reincarnation: a rolled class, at no more than the old level", function(t)
  local mab, ann = casting.mage(t, "reincarnation"), t:character { level = 3, equipped = "plate_mail" }
  t:expect(t:send("cast_spell", { source = mab, spell = "reincarnation", target = ann }), { accepted = false })
  ann:kill()
  t:dice { reincarnation = { 6, 5 }, hit_points = { 1, 2, 3 } }
  t:send("cast_spell", { source = mab, spell = "reincarnation", target = ann })
  t:expect(ann, { alive = true, class = "magic_user", level = 3, xp = 5000, hp = 6, armour = false })
end)

osr.test("reincarnation: on an 8, a monster of the same alignment that earns no XP", function(t)
  local mab, ann = casting.mage(t, "reincarnation"), t:character { alignment = "lawful" }
  ann:kill()
  t:dice { reincarnation = 8 }
  t:send("cast_spell", { source = mab, spell = "reincarnation", target = ann })
  mab:cast("dispel_magic", { targets = { ann } })
  t:send("award_xp", { source = ann, amount = 500 })
  t:expect({ ann.alive, ann:is("gnome"), ann.ac, ann.xp }, { true, true, 5, 0 })
end)
