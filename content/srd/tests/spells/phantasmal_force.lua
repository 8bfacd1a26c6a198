local casting = osr.import("casting")

osr.test("phantasmal_force/monster: its victim only faints, and a hit ends it", function(t)
  local mab = casting.mage(t, "phantasmal_force")
  local first, second = t:monster("zombie", { hp = 5 }), t:monster("zombie", { hp = 50 })
  mab:cast("phantasmal_force")
  local phantom = game:find { side = "party", only = "monster" }[1]
  t:expect(phantom, { ac = 9 })
  t:dice { attack = { 19, 19 }, damage = { 6, 1 } }
  phantom:attack(first)
  t:expect({ first.hp, first:is("unconscious") }, { 5, true })
  second:attack(phantom)
  t:expect({ #game:find { side = "party" }, mab:is("concentrating") }, { 1, false })
end)

osr.test("phantasmal_force/attack: those who fail a save faint for 1d4 turns, unhurt", function(t)
  local mab = casting.mage(t, "phantasmal_force")
  local zombies = t:monster("zombie", { count = 2, hp = 9 }).group
  t:dice { save = { 1, 20 }, phantasmal_force = 9 }
  t:round { source = mab, spell = "phantasmal_force", spell_mode = "attack", target = zombies[1] }
  t:expect({ zombies[1].hp, zombies[1].able, zombies[2].able }, { 9, false, true })
  game:pass_time("4 turns")
  t:expect(zombies[1].able, true)
end)

for _, shows in ipairs { "wall", "pit" } do
  osr.test("phantasmal_force/scene: a false " .. shows .. " holds foes off while the caster concentrates", function(t)
    local mab = casting.mage(t, { "phantasmal_force", "shield" })
    local zombie = t:monster("zombie", { distance = 20 })
    t:round { source = mab, spell = "phantasmal_force", spell_mode = "scene", args = { shows = shows } }
    t:round()
    t:expect({ zombie.position, zombie:sees(mab) }, { 20, shows == "pit" })
    t:round { source = mab, spell = "shield" }
    t:expect(zombie, { position = 5 })
  end)
end

osr.test("phantasmal_force/scene: a foe falls through a false floor, which ends it", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @   ~ |\n+---+---+", terrain = { ["~"] = "chasm" } } } }
  local mab = casting.mage(t, "phantasmal_force")
  local zombie = t:monster("zombie", { distance = 20, hp = 50 })
  t:dice { damage = 10 }
  t:round { source = mab, spell = "phantasmal_force", spell_mode = "scene", args = { shows = "floor" } }
  t:expect({ zombie.hp, mab:is("concentrating") }, { 40, false })
end)

osr.test("phantasmal_force/freeform: the referee says how onlookers react", function(t)
  local mab = casting.mage(t, { "phantasmal_force", "shield" })
  local zombie = t:monster("zombie", { distance = 20 })
  t:answer("they flee")
  t:round { source = mab, spell = "phantasmal_force", spell_mode = "freeform", args = { illusion = "a dragon" } }
  t:expect(zombie:is("afraid"), true)
  t:round { source = mab, spell = "shield" }
  t:expect(zombie:is("afraid"), false)
end)

osr.test("phantasmal_force/monster: closing to attack ends it, though no blow is struck", function(t)
  local mab = casting.mage(t, "phantasmal_force")
  local zombie = t:monster("zombie", { distance = 300 })
  t:round { source = mab, spell = "phantasmal_force" }
  t:expect(#game:find { side = "party" }, 2)
  t:round { source = mab, action = "attack", target = zombie, move = "close" }
  t:expect(#game:find { side = "party" }, 1)
end)
