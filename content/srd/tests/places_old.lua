local casting = osr.import("casting")

local cellar = {
  levels = { ["1"] = {
    map = [[
+---+---+---+---+
| @ L 1   ~   2 |
+---+---+---+---+
| 3 |
+---+
]],
    doors = { L = { locked = true } },
    terrain = { ["~"] = "chasm" },
    wandering = { chance = 0 },
  } },
}

---@param t Test
---@return Creature
local function in_cellar(t, ...)
  t:adventure(cellar)
  local mage = t:character { class = "magic_user", level = 10, hp = 30, spells = { ... } }
  t:enter()
  return mage
end

osr.test("knock opens a locked door, and one that is held", function(t)
  local mage = in_cellar(t, "knock", "knock", "hold_portal")
  local door = game.cell:edge("east")
  t:send("cast_spell", { source = mage, spell = "knock", target = door })
  t:expect(door, { open = true, locked = false })
  t:send("cast_spell", { source = mage, spell = "hold_portal", target = door })
  t:expect(t:send("open_door", { direction = "east" }), { reason = "The door will not move." })
  t:send("cast_spell", { source = mage, spell = "knock", target = door })
  t:send("move_party", { direction = "east" })
  t:expect(game.area, "1")
end)

osr.test("pass-wall opens a wall for three turns", function(t)
  local mage = in_cellar(t, "pass_wall")
  t:send("cast_spell", { source = mage, spell = "pass_wall", target = game.cell:edge("south") })
  t:send("move_party", { direction = "south" })
  game:pass_time("3 turns")
  t:expect(t:send("move_party", { direction = "north" }), { code = "exploration.move.blocked" })
end)

osr.test("a flyer crosses a chasm", function(t)
  local mage = in_cellar(t, "fly")
  game:move("1")
  t:expect(t:send("move_party", { direction = "east" }), { accepted = false })
  t:send("cast_spell", { source = mage, spell = "fly", target = mage })
  t:send("move_party", { direction = "east" })
  t:expect(game:at("chasm"), true)
  t:expect(mage.movement, 360)
end)

osr.test("a member sent through a dimension door waits for the party", function(t)
  local mage = in_cellar(t, "dimension_door")
  local ann = t:character {}
  t:send("cast_spell", { source = mage, spell = "dimension_door", target = ann, args = { to = game.cell:step("south") } })
  t:expect(game.party, { mage })
  t:expect(ann.away, true)
  game:move("3")
  t:expect(game.party, { mage, ann })
end)

osr.test("foes who wait on a cell are met there, with their own figures", function(t)
  in_cellar(t)
  local guard = game.cell:step("south"):spawn { monster = "orc", with = { name = "Orc Chief", hd = 4 } }[1]
  t:expect(guard, { name = "Orc Chief", thac0 = 16, away = true })
  game:move("3")
  t:expect_event("encounter_started", { monster_name = "Orc Chief" })
end)

osr.test("detect magic flags an item for as long as it lasts", function(t)
  local mage = t:character { class = "magic_user", name = "Ysolde", spells = "detect_magic_mu", carried = "dagger_plus_1" }
  t:send("cast_spell", { source = mage, spell = "detect_magic_mu" })
  t:expect(t:shows("glows"), true)
  game:pass_time("2 turns")
  t:expect(t:shows("glows"), false)
  t:expect_event("revealed", { kind = "magic", character_id = mage }, 1)
end)

osr.test("the staff of power throws a fire ball of 8d6 for a charge", function(t)
  local mage = casting.caster(t)
  local staff = mage:receive("staff_of_power")
  local charges, ogre = staff.charges, t:monster("ogre", { hp = 60, distance = 100 })
  t:dice { save = 1, damage = 30 }
  t:round { source = mage, item = staff, spell_mode = "fire_ball", target = ogre }
  t:expect(ogre.hp, 30)
  t:expect(staff.charges, charges - 1)
end)
