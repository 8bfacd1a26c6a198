local grounds = osr.import("grounds")
local maps = osr.import("maps")
local orders = osr.import("orders")
local sheets = osr.import("sheets")

osr.test("wizard_lock: a wizard-locked door keeps a foe on its own side", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @ D 1 |\n+---+---+" } } }
  local mab = t:character { class = "magic_user", level = 5, hp = 50, spells = "wizard_lock" }
  local ogre = t:monster("ogre", { distance = 60 })
  t:round { source = mab, spell = "wizard_lock", target = game.cell:edge("east") }
  for _ = 1, 3 do t:round() end
  t:expect_event("attack_rolled", { attacker_id = ogre }, 0)
end)

for _, undoing in ipairs { "knock", "dispel_magic", "its caster" } do
  osr.test("wizard_lock: a chest opens only for " .. undoing, function(t)
    local mage, bo = grounds.enter(t, maps.treasury(), { spells = { "wizard_lock", "knock", "dispel_magic" } }, sheets.thief)
    grounds.step(t)
    t:send("cast_spell", { source = mage, spell = "wizard_lock", mode = "chest", target = game.cell })
    local first = game.cell
    grounds.step(t)
    t:expect(orders.loot(t, bo), { reason = "The lid will not move." })
    if undoing ~= "its caster" then
      t:send("cast_spell", { source = mage, spell = undoing, mode = undoing == "knock" and "chest" or nil, target = first })
    end
    local taker = undoing == "its caster" and mage or bo
    orders.loot(t, taker)
    t:expect(taker.gp, 100)
  end)
end

osr.test("wizard_lock: with nobody named, the caster opens the chest", function(t)
  local mage, bo = grounds.enter(t, maps.treasury(), { spells = "wizard_lock" }, sheets.thief)
  grounds.step(t)
  t:send("cast_spell", { source = mage, spell = "wizard_lock", mode = "chest", target = game.cell })
  t:send("take_treasure", { feature_id = "cache-1-1" })
  t:expect(mage.gp + bo.gp, 100)
end)

osr.test("wizard_lock: a chest locks again a turn after a knock", function(t)
  local mage, bo = grounds.enter(t, maps.treasury(), { spells = { "wizard_lock", "knock" } }, sheets.thief)
  grounds.step(t)
  for _, spell in ipairs { "wizard_lock", "knock" } do t:send("cast_spell", { source = mage, spell = spell, mode = "chest", target = game.cell }) end
  game:pass_time("2 turns")
  t:expect(orders.loot(t, bo), { reason = "The lid will not move." })
end)

osr.test("wizard_lock: opens for its caster and for knock, and stays locked", function(t)
  local mage, other = grounds.enter(t, maps.cellar, { spells = "wizard_lock" }, { class = "magic_user", level = 12, spells = "knock" })
  orders.cast_on(t, mage, "wizard_lock", "south")
  t:send("open_door", { direction = "south" })
  t:send("close_door", { direction = "south" })
  mage:kill()
  t:expect(t:send("open_door", { direction = "south" }), { accepted = false })
  orders.cast_on(t, other, "knock", "south")
  t:send("close_door", { direction = "south" })
  t:expect(t:send("open_door", { direction = "south" }), { accepted = false })
end)
