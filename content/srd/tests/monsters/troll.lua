local grounds = osr.import("grounds")
local maps = osr.import("maps")

---Has a fighter cut down a lone troll, which will rise in 7 rounds.
---@param t Test
---@param carried? string[]
---@return Creature, Creature
local function fell(t, carried)
  local ann = grounds.enter(t, maps.long_corridor, { class = "fighter", hp = 500, equipped = "sword", carried = carried })
  local troll = t:monster("troll", { hp = 6 })
  t:dice { attack = 20, damage = 8 }
  t:round { source = ann, target = troll }
  t:expect({ game.mode, troll.alive }, { "exploring", false })
  return ann, troll
end

osr.test("regeneration: a troll mends all but its burns", function(t)
  t:character { hp = 500 }
  local troll = t:monster("troll", { hp = 30 })
  troll:damage(6)
  troll:damage(4, { type = "fire" })
  for _ = 1, 8 do t:round() end
  t:expect(troll, { hp = 26 })
end)

osr.test("troll_revival: a troll rises with its burns, unless they are all its hit points", function(t)
  t:character { hp = 900 }
  local troll = t:monster("troll", { hp = 30, count = 2 })
  local burnt = troll.group[2]
  t:monster("skeleton")
  troll:damage(4, { type = "fire" })
  troll:damage(26)
  burnt:damage(30, { type = "acid" })
  t:dice { regeneration = 3 }
  for _ = 1, 3 do t:round() end
  t:expect({ troll.alive, troll.scars, burnt.death.permanent }, { true, 4, true })
end)

osr.test("troll_revival, regeneration: a lone troll rises, fights again, and earns its XP once", function(t)
  local _, troll = fell(t)
  t:send("rest", { kind = "turn" })
  t:expect(game.round <= 14, true)
  t:expect_event("monster_revived", { target_id = troll, visibility = "player" }, 1)
  t:expect({ game.mode, troll.alive }, { "battle", true })
  troll:kill { permanent = true }
  t:expect(t:events("monster_defeated"), { { xp = 650 }, { xp = 0 } })
end)

osr.test("troll_revival, twitching: a body that is burned stays down", function(t)
  local ann = fell(t, { "tinder_box" })
  t:send("take_action", { source = ann, action = "burn_body" })
  t:send("rest", { kind = "turn" })
  t:expect_event("monster_revived", {}, 0)
  t:expect({ game.mode, #game.away, #game.effects }, { "exploring", 0, 0 })
end)

osr.test("troll_revival, risen: one that is left behind rises unseen, and waits there", function(t)
  local ann, troll = fell(t)
  t:expect(t:send("take_action", { source = ann, action = "burn_body" }), { code = "rule.refused" })
  grounds.step(t)
  grounds.step(t, "west")
  t:expect({ game.mode, #game.away }, { "exploring", 1 })
  local grave = game.cell
  game:move("1")
  game:pass_time("20 days")
  t:expect_event("monster_revived", { visibility = "referee" }, 1)
  t:expect(game.mode, "exploring")
  game:move(grave)
  t:expect({ game.mode, troll.hp }, { "battle", 6 })
  t:expect(troll:is("regeneration"), true)
end)

osr.test("troll_revival: a charmed troll that falls rises as a foe", function(t)
  grounds.enter(t, maps.long_corridor, { class = "fighter", hp = 500 })
  local troll = game:spawn { monster = "troll", side = "party" }[1]
  local orc = t:monster("orc")
  t:send("engage_battle")
  troll:kill()
  orc:kill()
  t:send("rest", { kind = "turn" })
  t:expect({ game.mode, troll.alive, troll.side }, { "battle", true, "monsters" })
end)
