local casting = osr.import("casting")
local grounds = osr.import("grounds")

for _, item in ipairs { "", "crowbar" } do
  osr.test("bless/ritual: a gate reads a blessed " .. (item == "" and "cell" or item), function(t)
    local level = { map = "+---+---+\n| @ D . |\n+---+---+", doors = { D = { requires = { effect = "blessed" } } } }
    local mab = grounds.enter(t, level, { class = "cleric", spells = "bless", carried = "crowbar" })
    t:expect(t:send("open_door", { direction = "east" }), { accepted = false })
    t:send("cast_spell", { source = mab, spell = "bless", mode = "ritual", target = game.cell, args = item ~= "" and { item = item } or nil })
    t:send("open_door", { direction = "east" })
    t:expect(game.cell:edge("east").open, true)
  end)
end

osr.test("bless/battle, bless/reverse/battle: bless helps a friend, and blight hinders a foe", function(t)
  local mab = casting.caster(t, "cleric")
  mab:cast("bless", { mode = "battle", targets = { mab } })
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { save = 1, attack = { 19, 19 }, damage = { 2, 5 } }
  mab:cast("bless", { reversed = true, targets = { ogre } })
  mab:attack(ogre)
  ogre:attack(mab)
  t:expect(t:events("attack_rolled"), { { modifier = 1 }, { modifier = -1 } })
  t:expect({ ogre.hp, mab.hp }, { 27, 56 })
end)

osr.test("bless/ritual: leaves a place or an item blessed", function(t)
  local mab = t:character { class = "cleric", level = 5, spells = { "bless", "bless" }, carried = "crowbar" }
  t:enter()
  t:send("cast_spell", { source = mab, spell = "bless", mode = "ritual", target = game.cell, args = { item = "crowbar" } })
  t:expect({ game:at("blessed"), mab.items[1]:is("blessed") }, { false, true })
  t:send("cast_spell", { source = mab, spell = "bless", mode = "ritual", target = game.cell })
  t:expect(game:at("blessed"), true)
end)

osr.test("bless/battle: bless declared in battle reaches the named friends who are not yet in melee", function(t)
  local mab, ann = t:character { class = "cleric", level = 4, hp = 30, spells = "bless" }, t:character()
  t:monster("green_slime", { distance = 100 })
  t:round { source = mab, spell = "bless", targets = { mab, ann } }
  t:expect({ mab:is("bless"), ann:is("bless") }, { true, true })
end)
