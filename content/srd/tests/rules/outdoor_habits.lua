local afield, orders = osr.import("afield"), osr.import("orders")

for hours, penalty in pairs { [1] = -1, [13] = 0 } do
  osr.test("an orc attacks at " .. penalty .. " in the open, " .. hours .. " hours after dawn", function(t)
    afield.start(t)
    game:pass_time(hours .. " hours")
    local orc = t:monster("orc")
    t:round()
    t:expect_event("attack_rolled", { attacker_id = orc, modifier = penalty }, 1)
  end)
end

for hours, meetings in pairs { [1] = 0, [13] = 1 } do
  osr.test("vampires wander only by night, " .. hours .. " hours after dawn", function(t)
    afield.start(t)
    game:pass_time(hours .. " hours")
    game:encounter { monster = "vampire_7" }
    t:expect_event("encounter_started", {}, meetings)
  end)
end

osr.test("a shark does not chase the party overland", function(t)
  afield.start(t)
  afield.meet(t, { monster = "bull_shark" })
  t:send("evade")
  t:expect_event("encounter.evasion.succeeded", {}, 1)
end)

for animal, turns in pairs { camel = 10, riding_horse = 9 } do
  osr.test("overland_trait: the desert slows a horse, and not a camel: " .. animal, function(t)
    local ann = afield.start(t, { terrain = "desert", sheet = { gp = 100 } })
    orders.act(t, ann:spawn { monster = animal, side = "party" }[1], "rideable.ride", nil, ann)
    t:dice { overland_travel = { 6, 6 } }
    t:send("travel", { direction = "north" })
    t:expect(game.round / 60, turns)
  end)
end

osr.test("a wall of fire rises in the open, and holds off weak foes", function(t)
  local mage = afield.start(t, { sheet = { class = "magic_user", level = 7, hp = 50, spells = "wall_of_fire" } })
  local orc = t:monster("orc", { distance = 100 })
  orders.wall_in_battle(t, mage, "wall_of_fire")
  t:round()
  t:expect(orc.position > 10, true)
end)

osr.test("dimension door is refused outdoors, where it has no cell to go to", function(t)
  local mage = afield.start(t, { sheet = { class = "magic_user", level = 7, spells = "dimension_door" } })
  t:expect(t:send("cast_spell", { source = mage, spell = "dimension_door", target = mage, args = { north = 50 } }).accepted, false)
end)

for id, most in pairs {
  bandit = 30, berserker = 30, brigand = 40, dervish = 70, dwarf_monster = 40, gnome = 40, goblin = 60, halfling_monster = 40,
  killer_bee = 30, kobold = 60, lizard_man = 36, merchant = 20, merman = 20, neanderthal_caveman = 40, nixie = 40, nomad = 40,
  orc = 60, pixie = 40, sprite = 40, stirge = 36, troglodyte = 40,
} do
  osr.test("the largest lair of " .. id .. " is within the limits", function(t)
    afield.start(t, { sheet = { level = 14, hp = 5000 } })
    if id == "brigand" or id == "dervish" or id == "nomad" then t:answer(false) end -- their officers stay away
    game:encounter { monster = id, count = most, lair = true, retinue = true }
    t:round()
    t:expect(t:events("encounter_started")[1].count >= math.min(5 * most, 300), true)
  end)
end
