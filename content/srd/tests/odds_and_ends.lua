local cell = "+---+---+\n| @   1 |\n+---+---+"

for id, chief in pairs {
  gnome = { "Gnome chieftain", 1 }, hobgoblin = { "Hobgoblin king", 2 }, orc = { "Orc chieftain", 2 }, werewolf = { "Pack Leader", 2 },
} do
  osr.test("the " .. chief[1] .. " hits harder than the rest", function(t)
    local lair = { monster = id, count = 5, hoard = true, retinue = true, stance = "friendly" }
    t:adventure { levels = { ["1"] = { map = cell, areas = { ["1"] = { encounter = lair } } } } }
    local ann = t:character { hp = 50 }
    t:enter()
    t:dice { surprise = { 6, 6 } }
    t:send("move_party", { direction = "east" })
    for _, foe in ipairs(game:find { only = id }) do
      if foe.name:find(chief[1]) then
        ann:attach("paralysed")
        t:dice { damage = 3 }
        foe:attack(ann)
      end
    end
    t:expect(ann.hp, 50 - 3 - chief[2])
  end)
end

osr.test("a thief's stab in the back is at +4, for double damage", function(t)
  local wren = t:character { class = "thief", level = 5, equipped = "dagger", hp = 30 }
  local ogre = t:monster("ogre", { hp = 40, distance = 30 })
  ogre:attach("entangled")
  t:dice { skill = { 1, 1 } }
  t:round { source = wren, action = "hide" }
  t:dice { attack = 12, damage = 3 }
  t:round { source = wren, target = ogre, move = "close", back_stab = true }
  t:expect_event("attack_rolled", { attacker_id = wren, modifier = 4 })
  t:expect(ogre.hp, 34)
end)

osr.test("holy water clings for a second round", function(t)
  local ann = t:character { hp = 50, carried = "holy_water" }
  local zombie = t:monster("zombie", { hp = 30, distance = 40 })
  zombie:attach("entangled")
  t:dice { attack = 20, damage = { 4, 3 } }
  t:round { source = ann, item = "holy_water", target = zombie }
  t:round()
  t:expect(zombie.hp, 23)
end)

osr.test("the deaf cannot listen at a door", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @ D 1 |\n+---+---+" } } }
  local orm = t:character { class = "dwarf" }
  t:enter()
  orm:attach("deaf")
  t:expect(t:send("listen_at_door", { source = orm, direction = "east" }), { reason = "They are deaf." })
end)

osr.test("under the open sky, one who levitates must come down to move", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+\n|@~ |\n+---+", terrain = { ["~"] = { tags = "open_sky" } } } } }
  local mab = t:character { hp = 50 }
  local ogre = t:monster("ogre", { distance = 10 })
  mab:attach("levitating")
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ogre }, 0)
  t:round { source = mab, move = "fighting_withdrawal" }
  t:expect_event("attack_rolled", { attacker_id = ogre }, 1)
end)

osr.test("beasts that an ally has called up go when the encounter ends", function(t)
  t:character { hp = 50 }
  local orc = t:monster("orc")
  local wererat = game:spawn { monster = "wererat", side = "party" }[1]
  wererat:attach { extends = "calling", duration = "1 round", state = { monster = "giant_rat", count = 1 } }
  t:round()
  t:expect(#game:find { only = "giant_rat" }, 1)
  orc:kill()
  t:expect(#game:find { only = "giant_rat" }, 0)
end)

osr.test("a wizard-locked door keeps a foe on its own side", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @ D 1 |\n+---+---+" } } }
  local mab = t:character { class = "magic_user", level = 5, hp = 50, spells = "wizard_lock" }
  local ogre = t:monster("ogre", { distance = 60 })
  t:round { source = mab, spell = "wizard_lock", target = game.cell:edge("east") }
  for _ = 1, 3 do t:round() end
  t:expect_event("attack_rolled", { attacker_id = ogre }, 0)
end)
