local crypt = osr.import("crypt")

osr.test("rust: plain metal crumbles, whichever way the blow goes", function(t)
  local ann = t:character { equipped = { "chainmail", "sword" } }
  local bo = t:character { equipped = { "leather", "club" } }
  local beast = t:monster("rust_monster", { hp = 30 })
  t:dice { attack = { 20, 20, 1 } }
  t:round { { source = ann, target = beast }, { source = bo, target = beast } }
  t:expect(ann.items, { "chainmail" })
  crypt.strike(t, beast, ann)
  crypt.strike(t, beast, bo)
  t:expect({ #ann.items, #bo.items }, { 0, 2 })
end)

osr.test("rust: magic loses a plus at a time, unless 10% for each spares it", function(t)
  local ann = t:character { equipped = { "shield_plus_2", "sword_plus_2" } }
  local beast = t:monster("rust_monster", { hp = 30 })
  for _, step in ipairs { { 20, 6 }, { 21, 7 }, { 10, 7 }, { 11, 8 } } do
    crypt.strike(t, beast, ann, { rust = step[1] })
    t:expect(ann.ac, step[2])
  end
  t:expect(ann.shield, "shield")
  t:dice { attack = { 20, 2 }, rust = 99 }
  for _ = 1, 2 do ann:attack(beast, { with = ann.wielded[1] }) end
  t:expect(t:events("attack_rolled", { attacker_id = ann }), { { modifier = 2 }, { modifier = 1 } })
end)
