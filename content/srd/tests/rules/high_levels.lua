local steps = { cleric = { 100000, 1 }, fighter = { 120000, 2 }, magic_user = { 150000, 1 }, thief = { 120000, 2 } }

for class, step in pairs(steps) do
  osr.test("high_levels: each level of a " .. class .. " from 15th to 36th costs the same, and there is no 37th", function(t)
    t:rules { high_levels = true }
    local who, cost, hp = t:character { class = class, level = 14, hp = 50, con = 18 }, step[1], step[2]
    for level = 14, 35 do
      t:send("award_xp", { source = who, amount = cost - 1 })
      t:expect(who.level, level)
      t:send("award_xp", { source = who, amount = 1 })
      t:expect(who, { level = level + 1, max_hp = 50 + hp * (level - 13) })
    end
    t:send("award_xp", { source = who, amount = 2 * cost })
    t:expect(who.level, 36)
  end)
end

osr.test("high_levels: a dwarf is left behind", function(t)
  t:rules { high_levels = true }
  local dwarf = t:character { class = "dwarf", level = 12 }
  t:send("award_xp", { source = dwarf, amount = 900000 })
  t:expect(dwarf.level, 12)
end)

osr.test("high_levels: without the rule, 14th is the last", function(t)
  local fighter = t:character { level = 14 }
  t:send("award_xp", { source = fighter, amount = 900000 })
  t:expect(fighter.level, 14)
end)

for level, blows in pairs { ["19"] = 1, ["20"] = 2, ["24"] = 2, ["25"] = 3, ["29"] = 3, ["30"] = 4, ["36"] = 4 } do
  osr.test("high_level_attacks: a fighter of level " .. level .. " makes " .. blows .. ", and a thief one", function(t)
    t:rules { high_levels = true }
    local fighter, thief = t:character { level = tonumber(level), hp = 90 }, t:character { class = "thief", level = 36, hp = 90 }
    local ogre = t:monster("ogre", { hp = 200 })
    t:round { { source = fighter, target = ogre }, { source = thief, target = ogre } }
    t:expect_event("attack_rolled", { attacker_id = fighter }, blows)
    t:expect_event("attack_rolled", { attacker_id = thief }, 1)
  end)
end

-- The rows of the attack table, and how many levels each class spends on one.
local rows = { 19, 17, 14, 12, 10, 8, 6, 4, 2, 2, 2, 2 }
for class, levels in pairs { fighter = 3, cleric = 4, thief = 4, magic_user = 5 } do
  osr.test("high_level_attacks: a " .. class .. " goes on down the attack table", function(t)
    t:rules { high_levels = true }
    local who = t:character { class = class, level = 14 }
    for level = 15, 36 do
      t:send("award_xp", { source = who, amount = 150000 })
      t:expect(who, { level = level, thac0 = rows[math.ceil(level / levels)] })
    end
  end)
end
