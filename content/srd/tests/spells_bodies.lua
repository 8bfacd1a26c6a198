local caster = osr.import("casting").caster

for spell, bonus in pairs { cure_light_wounds = 1, cure_serious_wounds = 2 } do
  osr.test(spell .. " heals, and its reverse harms", function(t)
    local mab = caster(t, "cleric")
    t:dice { damage = 6, heal = 2 }
    mab:cast(spell, { reversed = true, targets = { mab } })
    t:expect(mab, { hp = 54 - bonus })
    mab:cast(spell, { mode = "heal", targets = { mab } })
    t:expect(mab, { hp = 56 })
  end)
end

for _, spell in ipairs { "fire_ball", "lightning_bolt" } do
  osr.test("a save halves " .. spell, function(t)
    local mab = caster(t)
    local ogre = t:monster("ogre", { hp = 30 })
    t:dice { save = 20, damage = 40 }
    mab:cast(spell, { targets = { ogre } })
    t:expect(ogre, { hp = 10 })
  end)
end

osr.test("a magic missile needs no roll to hit", function(t)
  local mab = caster(t)
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { damage = 4 }
  mab:cast("magic_missile", { level = 1, targets = { ogre } })
  t:expect(ogre, { hp = 25 })
end)

osr.test("a death spell spares the undead and the mighty", function(t)
  local mab = caster(t)
  local orc, zombie, giant = t:monster("orc"), t:monster("zombie"), t:monster("hill_giant")
  t:dice { save = 1 }
  mab:cast("death_spell", { targets = { orc, zombie, giant } })
  t:expect({ orc.alive, zombie.alive, giant.alive }, { false, true, true })
  t:expect_event("saving_throw_rolled", {}, 1)
end)

for spell, condition in pairs { stone_to_flesh = "petrified", cure_disease = "diseased" } do
  osr.test(spell .. " undoes its reverse", function(t)
    local mab, ann = caster(t), t:character()
    t:dice { save = 1 }
    mab:cast(spell, { reversed = true, targets = { ann } })
    t:expect(ann:is(condition), true)
    mab:cast(spell, { targets = { ann } })
    t:expect(ann:is(condition), false)
  end)
end

osr.test("cure disease kills green slime", function(t)
  local mab = caster(t, "cleric")
  local slime = t:monster("green_slime")
  mab:cast("cure_disease", { mode = "kill_green_slime", targets = { slime } })
  t:expect(slime, { alive = false })
end)

for _, spell in ipairs { "remove_curse_c", "remove_curse_mu" } do
  osr.test(spell .. " lifts curses, of which only different ones add up", function(t)
    local mab, ann = caster(t), t:character { str = 16 }
    t:dice { save = { 1, 1, 1 } }
    for _, mode in ipairs { "str", "str", "dex" } do mab:cast(spell, { reversed = true, mode = mode, targets = { ann } }) end
    t:expect(ann, { str = 8, dex = 5 })
    mab:cast(spell, { targets = { ann } })
    t:expect(ann, { str = 16 })
  end)
end

osr.test("neutralize poison revives its victim", function(t)
  local mab, ann = caster(t, "cleric"), t:character()
  ann:kill { type = "poison" }
  mab:cast("neutralize_poison", { targets = { ann } })
  t:expect(ann, { alive = true, hp = 1 })
end)

osr.test("raise dead undoes a finger of death, and leaves weakness", function(t)
  local mab, ann = caster(t, "cleric"), t:character()
  t:dice { save = 1 }
  mab:cast("raise_dead", { reversed = true, targets = { ann } })
  t:expect(ann, { alive = false })
  mab:cast("raise_dead", { mode = "restore_life", targets = { ann } })
  t:expect(ann, { alive = true, hp = 1, movement = 60 })
end)

osr.test("create food feeds twelve, and twelve more for each level past the 8th", function(t)
  local mab = caster(t, "cleric")
  mab:cast("create_food")
  local rations = 0
  for _, item in ipairs(mab.items) do rations = rations + item.quantity end
  t:expect(rations, 36)
end)
