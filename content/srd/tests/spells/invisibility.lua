local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")
local scenes = osr.import("scenes")

for _, spell in ipairs { "invisibility", "invisibility_10_radius" } do
  osr.test(spell .. ": a wand gives its user away", function(t)
    local mab, ogre, wand = scenes.face_rooted_ogre(t, "wand_of_fire_balls")
    mab:cast(spell, { targets = mab })
    t:expect(mab:is("invisible"), true)
    t:round { source = mab, item = wand, target = ogre }
    t:expect(mab:is("invisible"), false)
  end)
end

osr.test("invisibility: a breath gives a dragon away, and a potion gives nobody away", function(t)
  local ann = t:character { hp = 500, carried = "potion_of_healing" }
  local bo = t:character { hp = 500 }
  local dragon = t:monster("white_dragon", { distance = 30 })
  ann:cast("invisibility", { targets = ann })
  bo:cast("invisibility", { targets = dragon })
  t:round { source = ann, item = ann:has("potion") }
  t:expect_event("attack_rolled", {}, 0)
  t:expect({ ann:is("invisible"), dragon:is("invisible") }, { true, false })
end)

osr.test("invisibility, detect_invisible: an invisible object is sensed", function(t)
  local mab = grounds.enter(t, grounds.crossing {}, { spells = { "invisibility", "detect_invisible" }, carried = "crowbar" })
  mab:attach { light = 30 }
  t:send("cast_spell", { source = mab, spell = "detect_invisible" })
  t:expect(t:shows("is invisible"), false)
  t:send("cast_spell", { source = mab, spell = "invisibility", mode = "object", args = { item = "crowbar" } })
  t:expect(t:shows("is invisible"), true)
end)

for mode, aim in pairs {
  object = function() return { args = { item = "dagger" } } end,
  dropped = function() return { target = game.cell } end,
} do
  osr.test("invisibility/" .. mode .. ": hides a thing that lies on the floor", function(t)
    local mab = grounds.enter(t, maps.corridor, { spells = "invisibility", carried = "dagger" })
    t:send("drop_items", { source = mab, item = "dagger" })
    local cast = aim()
    cast.source, cast.spell, cast.mode = mab, "invisibility", mode
    t:send("cast_spell", cast)
    t:expect(t:send("take_treasure", { feature = "pile" }), { code = "exploration.feature.unknown" })
  end)
end

osr.test("invisibility: the invisible are not attacked until they attack", function(t)
  local mab = casting.caster(t)
  mab:cast("invisibility", { targets = { mab } })
  local ogre = t:monster("ogre", { hp = 30 })
  t:round()
  t:expect_event("attack_rolled", {}, 0)
  mab:attack(ogre)
  t:expect(mab:is("invisible"), false)
end)

osr.test("invisibility: an object stays unseen, though its bearer attacks", function(t)
  local mab = t:character { class = "magic_user", level = 3, spells = "invisibility", equipped = "dagger" }
  t:send("cast_spell", { source = mab, spell = "invisibility", mode = "object", args = { item = "dagger" } })
  mab:attack(t:monster("ogre", { hp = 40 }))
  t:expect({ mab.wielded[1]:is("invisible"), mab:is("invisible") }, { true, false })
end)

osr.test("invisibility: an item on the floor is neither seen nor taken, but its hider can feel for it", function(t)
  local mage = grounds.enter(t, maps.bare_hall, { spells = "invisibility", carried = { "crowbar", "rope" } })
  t:send("cast_spell", { source = mage, spell = "invisibility", mode = "object", args = { item = "crowbar" } })
  t:send("drop_items", { source = mage, item = { "crowbar", "rope" } })
  t:expect(t:shows("crowbar"), false)
  t:send("take_treasure", { feature_id = "pile" })
  t:expect({ mage.items, t:offers("take_treasure") }, { { "rope" }, false })
  grounds.step(t)
  t:expect(t:send("take_action", { source = mage, action = "feel_for" }), { reason = "It does not lie here." })
  grounds.step(t, "west")
  t:send("take_action", { source = mage, action = "feel_for" })
  t:expect(mage.items, { "rope", "crowbar" })
end)

osr.test("invisibility: the unseen cannot be picked out by a spell", function(t)
  local mab = grounds.enter(t, maps.open_road, { level = 1, spells = "magic_missile" })
  local orc = t:monster("orc", { count = 2 })
  orc:attach("invisible")
  t:expect(t:round { source = mab, spell = "magic_missile", target = orc }, { accepted = false })
end)
