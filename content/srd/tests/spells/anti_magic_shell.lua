local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")
local scenes = osr.import("scenes")

for _, id in ipairs { "wand_of_fire_balls", "wand_of_paralysation", "staff_of_power", "horn_of_blasting", "drums_of_panic" } do
  osr.test("anti_magic_shell: " .. id .. " is refused from inside, at no cost", function(t)
    local mab, ogre, item = scenes.face_rooted_ogre(t, id)
    local charges = item.charges
    mab:cast("anti_magic_shell")
    t:expect(t:round { source = mab, item = item, target = ogre }, { code = "magic.cast.anti_magic_shell" })
    t:expect({ ogre.hp, item.charges }, { 90, charges })
  end)
end

osr.test("anti_magic_shell: a potion works inside it, but commands nobody outside", function(t)
  local mab = t:character { class = "magic_user", level = 12, hp = 90, carried = "potion_of_control_undead" }
  mab:cast("anti_magic_shell")
  local zombie = t:monster("zombie", { distance = 100 })
  t:round { source = mab, item = mab:has("potion") }
  t:round { source = mab, action = "potion_of_control_undead.command" }
  t:expect({ mab:is("potion_of_control_undead"), zombie.side }, { true, "monsters" })
end)

osr.test("anti_magic_shell: keeps out the drums of panic and a snapped staff", function(t)
  local mab = t:character { class = "magic_user", level = 12, hp = 900, carried = { "drums_of_panic", "staff_of_wizardry" } }
  local rat = t:monster("giant_rat", { hp = 4, distance = 20 })
  rat:attach { prevents = "moving", set = { morale = 3 } }
  rat:cast("anti_magic_shell")
  t:round { source = mab, item = mab:has("drums_of_panic") }
  t:round { source = mab, item = mab:has("staff"), mode = "snap" }
  t:expect({ rat:is("afraid"), rat.hp }, { false, 4 })
end)

for ward, raise in pairs {
  anti_magic_shell = function(_, mab) mab:cast("anti_magic_shell") end,
  scroll_of_protection_from_magic = function(t, mab) t:send("use_item", { source = mab, item = mab:has("scroll") }) end,
} do
  osr.test(ward .. ": keeps out a harpy's charm", function(t)
    local mab = t:character { class = "magic_user", level = 12, hp = 90, carried = "scroll_of_protection_from_magic" }
    mab:attach { modify = { save = -20 } }
    t:enter()
    mab:attach { light = 30 }
    raise(t, mab)
    t:monster("harpy", { distance = 200 })
    t:round()
    t:expect({ mab.side, mab:is("charmed") }, { "party", false })
  end)
end

osr.test("anti_magic_shell: no spell gets in or out until it is dismissed", function(t)
  local mab = t:character { class = "magic_user", level = 12, hp = 60, spells = { "anti_magic_shell", "shield" } }
  local other = casting.caster(t)
  t:send("cast_spell", { source = mab, spell = "anti_magic_shell" })
  other:cast("magic_missile", { level = 1, targets = { mab } })
  t:expect(mab, { hp = 60 })
  t:expect(mab:effect("anti_magic_shell"), { remaining = 719 })
  t:expect(t:send("cast_spell", { source = mab, spell = "shield" }), { code = "magic.cast.anti_magic_shell" })
  t:send("take_action", { source = mab, action = "dismiss" })
  t:send("cast_spell", { source = mab, spell = "shield" })
  t:expect(mab, { ac = 4 })
end)

osr.test("anti_magic_shell: keeps out a cloudkill and a web", function(t)
  local mab, bo = grounds.enter(t, maps.open_road, {}, { hp = 30, level = 6 })
  mab:cast("anti_magic_shell")
  bo:cast("web", { targets = game.cell })
  game.cell:attach("cloudkill")
  game:pass_time("1 round")
  t:expect({ mab.hp, mab:is("entangled"), bo.hp, bo:is("entangled") }, { 60, false, 29, true })
end)
