local caster = osr.import("casting").caster

for spell, bonus in pairs { cure_light_wounds = 1, cure_serious_wounds = 2 } do
  osr.test(spell .. "/heal, " .. spell .. "/reverse/harm: heals, and its reverse harms", function(t)
    local mab = caster(t, "cleric")
    t:dice { damage = 6, heal = 2 }
    mab:cast(spell, { reversed = true, targets = { mab } })
    t:expect(mab, { hp = 54 - bonus })
    mab:cast(spell, { mode = "heal", targets = { mab } })
    t:expect(mab, { hp = 56 })
  end)
end

for _, case in ipairs { { "stone_to_flesh", "restore", "petrify", "petrified" }, { "cure_disease", "cure", "afflict", "diseased" } } do
  local spell, mode, reverse, condition = unpack(case)
  osr.test(spell .. "/" .. mode .. ", " .. spell .. "/reverse/" .. reverse .. ": undoes its reverse", function(t)
    local mab, ann = caster(t), t:character()
    t:dice { save = 1 }
    mab:cast(spell, { reversed = true, targets = { ann } })
    t:expect(ann:is(condition), true)
    mab:cast(spell, { targets = { ann } })
    t:expect(ann:is(condition), false)
  end)
end

osr.test("magic_missile: a magic missile needs no roll to hit", function(t)
  local mab = caster(t)
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { damage = 4 }
  mab:cast("magic_missile", { level = 1, targets = { ogre } })
  t:expect(ogre, { hp = 25 })
end)

osr.test("death_spell: a death spell spares the undead and the mighty", function(t)
  local mab = caster(t)
  local orc, zombie, giant = t:monster("orc"), t:monster("zombie"), t:monster("hill_giant")
  t:dice { save = 1 }
  mab:cast("death_spell", { targets = { orc, zombie, giant } })
  t:expect({ orc.alive, zombie.alive, giant.alive }, { false, true, true })
  t:expect_event("saving_throw_rolled", {}, 1)
end)

osr.test("cure_disease/kill_green_slime: cure disease kills green slime", function(t)
  local mab = caster(t, "cleric")
  local slime = t:monster("green_slime")
  mab:cast("cure_disease", { mode = "kill_green_slime", targets = { slime } })
  t:expect(slime, { alive = false })
end)

osr.test("raise_dead/restore_life, raise_dead/reverse/kill: raise dead undoes a finger of death, and leaves weakness", function(t)
  local mab, ann = caster(t, "cleric"), t:character()
  t:dice { save = 1 }
  mab:cast("raise_dead", { reversed = true, targets = { ann } })
  t:expect(ann, { alive = false })
  mab:cast("raise_dead", { mode = "restore_life", targets = { ann } })
  t:expect(ann, { alive = true, hp = 1, movement = 60 })
end)

osr.test("cure_light_wounds/cure_paralysis: frees the paralysed, and heals nothing", function(t)
  local mab, ann = caster(t, "cleric"), t:character { hp = 3, max_hp = 10 }
  ann:attach("paralysed")
  mab:cast("cure_light_wounds", { mode = "cure_paralysis", targets = { ann } })
  t:expect(ann, { able = true, hp = 3 })
end)

osr.test("raise_dead/destroy_undead: one who fails a save is gone for good", function(t)
  local mab = caster(t, "cleric")
  local wight = t:monster("wight")
  t:dice { save = 1 }
  mab:cast("raise_dead", { mode = "destroy_undead", targets = { wight } })
  t:expect(wight.death, { permanent = true })
end)

for _, spell in ipairs { "remove_curse_c", "remove_curse_mu" } do
  osr.test(spell .. "/cast, " .. spell .. "/reverse/cast: only different curses add up, and one is lifted at a time", function(t)
    local mab, ann = caster(t), t:character { str = 16 }
    t:dice { save = { 1, 1, 1 } }
    for _, curse in ipairs { "str", "str", "dex" } do mab:cast(spell, { reversed = true, args = { curse = curse }, targets = { ann } }) end
    t:expect(ann, { str = 8, dex = 5 })
    t:answer("cursed_dex")
    mab:cast(spell, { targets = { ann } })
    t:expect(ann, { str = 8, dex = 10 })
  end)
end

osr.test("dispel_evil/dispel_curse: unbinds a cursed item, and leaves other curses", function(t)
  local mab = t:character { class = "cleric", level = 9, spells = "dispel_evil" }
  local ann = t:character { carried = "ring_of_weakness" }
  local ring = { source = ann, item = ann:has("ring") }
  t:dice { save = 1 }
  mab:cast("remove_curse_c", { reversed = true, args = { curse = "dex" }, targets = { ann } })
  t:send("equip_item", ring)
  t:expect(t:send("unequip_item", ring), { accepted = false })
  t:send("cast_spell", { source = mab, spell = "dispel_evil", mode = "dispel_curse", target = ann })
  t:send("unequip_item", ring)
  t:expect(ann, { dex = 5 })
end)

osr.test("raise_dead/restore_life: raises any person who has fallen in the encounter, but no beast", function(t)
  local mab = t:character { class = "cleric", level = 9 }
  t:monster("yellow_mould", { distance = 100 })
  local orc, wolf = t:monster("orc"), t:monster("normal_wolf")
  for _, who in ipairs { orc, wolf } do
    who:kill()
    mab:cast("raise_dead", { targets = { who } })
  end
  t:expect({ orc.hp, orc:is("weakened"), wolf.alive }, { 1, true, false })
end)
