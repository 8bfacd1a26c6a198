local sheets = osr.import("sheets")

for id, first in pairs { stirge = { 2 }, weasel_giant = { 2 }, leech_giant = { 2 }, rock_python = { 2, 2 } } do
  osr.test((id == "rock_python" and "constriction: " or "blood_drain: ") .. id .. " holds on, and needs no second roll", function(t)
    local ann = t:character { hp = 60 }
    t:monster(id)
    t:dice { attack = 19, damage = first }
    t:round()
    t:dice { damage = 3 }
    t:round()
    t:expect(ann.hp, 57 - 2 * #first)
    t:expect_event("attack_rolled", {}, 1)
  end)
end

osr.test("blood_drain: a leech leaves once it has killed", function(t)
  t:character { hp = 1 }
  t:character { hp = 1 }
  local leech = t:monster("leech_giant")
  t:dice { attack = 19 }
  t:round()
  t:expect(leech:can("standing_ground"), false)
end)

for id, line in pairs { stirge = "blood_drain", rock_python = "constriction", grey_ooze = "clinging_acid" } do
  osr.test(line .. ": a " .. id .. " goes along with a victim who backs away", function(t)
    local ann = t:character(sheets.stout)
    local beast = t:monster(id)
    t:dice { attack = 19 }
    t:round()
    ann:move(-30)
    t:round()
    t:expect(beast:reaches(ann), true)
  end)
end
