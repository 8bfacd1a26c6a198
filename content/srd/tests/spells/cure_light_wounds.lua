local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

for spell, bonus in pairs { cure_light_wounds = 1, cure_serious_wounds = 2 } do
  osr.test(spell .. "/heal, " .. spell .. "/reverse/harm: heals, and its reverse harms", function(t)
    local mab = casting.caster(t, "cleric")
    t:dice { damage = 6, heal = 2 }
    mab:cast(spell, { reversed = true, targets = { mab } })
    t:expect(mab, { hp = 54 - bonus })
    mab:cast(spell, { mode = "heal", targets = { mab } })
    t:expect(mab, { hp = 56 })
  end)
end

osr.test("cure_light_wounds/cure_paralysis: frees the paralysed, and heals nothing", function(t)
  local mab, ann = casting.caster(t, "cleric"), t:character { hp = 3, max_hp = 10 }
  ann:attach("paralysed")
  mab:cast("cure_light_wounds", { mode = "cure_paralysis", targets = { ann } })
  t:expect(ann, { able = true, hp = 3 })
end)

osr.test("cure_light_wounds: the reverse needs its roll on a stranger before the battle too", function(t)
  local tam = t:character { class = "cleric", level = 2, hp = 90, spells = "cure_light_wounds" }
  local ogre = t:monster("ogre", { hp = 20 })
  t:dice { attack = 1 }
  t:send("cast_spell", { source = tam, spell = "cure_light_wounds", reversed = true, target = ogre })
  t:expect(ogre, { hp = 20 })
end)

osr.test("cure_light_wounds/heal, cure_serious_wounds/heal, stone_to_flesh/reverse/petrify: only the living are affected", function(t)
  local mab = grounds.enter(t, maps.open_road)
  local zombie = t:monster("zombie", { hp = 9 })
  zombie:damage(5)
  mab:cast("cure_light_wounds", { targets = zombie })
  mab:cast("cure_serious_wounds", { targets = zombie })
  mab:cast("stone_to_flesh", { reversed = true, targets = zombie })
  t:expect(zombie.hp, 4)
  t:expect_event("saving_throw_rolled", {}, 0)
end)
