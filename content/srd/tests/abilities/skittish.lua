local sheets = osr.import("sheets")

osr.test("skittish: bats check morale round after round", function(t)
  t:character()
  t:monster("normal_bat", { count = 3 })
  t:dice { morale = { 2, 12 } }
  t:round()
  t:round()
  t:expect_event("monster_fled", {}, 1)
end)

for controlled, flees in pairs { [false] = true, [true] = false } do
  osr.test("skittish: rats flee a torch in the hand" .. (controlled and ", unless they are summoned" or ""), function(t)
    local ann = t:character { hp = 60, equipped = "torch" }
    local rat = t:monster("giant_rat")
    if controlled then rat:attach { tags = "summoned" } end
    t:round()
    t:expect(rat:can("standing_ground"), true)
    ann:attach { light = 30, tags = "flame" }
    t:round()
    t:expect(rat:is("fleeing"), flees)
  end)
end

for led, checks in pairs { [false] = 1, [true] = 0 } do
  osr.test("skittish, conditional_morale: an orc faces an ogre " .. (led and "with" or "without") .. " a leader", function(t)
    t:character(sheets.stout):attach { becomes = "ogre" }
    local orc = t:monster("orc")
    if led then orc:attach { tags = "leader" } end
    t:expect(orc.morale, led and 8 or 6)
    t:round()
    t:expect_event("morale_checked", {}, checks)
  end)
end

osr.test("skittish: two passes do not settle bats", function(t)
  t:character { hp = 60 }
  t:monster("normal_bat", { count = 3 })
  t:dice { morale = { 2, 2, 12 } }
  for _ = 1, 3 do t:round() end
  t:expect_event("monster_fled", {}, 1)
end)
