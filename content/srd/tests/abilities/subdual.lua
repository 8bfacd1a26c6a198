---@param t Test
---@return Creature, Creature
local function subdue(t)
  local ann = t:character { equipped = "sword", hp = 100 }
  local dragon = t:monster("white_dragon", { hp = 12 })
  local blow = { source = ann, target = dragon, options = { "subdue" } }
  t:dice { attack = { 20, 20 }, damage = { 8, 4 }, save = 1 }
  t:round(blow)
  t:expect({ dragon.hp, dragon.side, ann.hp }, { 12, "monsters", 88 })
  t:round(blow)
  t:expect(dragon, { hp = 12, side = "party" })
  t:expect(game.mode, "exploring")
  return ann, dragon
end

osr.test("subdual: a beaten dragon is sold in town", function(t)
  local ann, dragon = subdue(t)
  t:expect(t:send("take_action", { source = dragon, action = "subdual" }), { accepted = false })
  game:move("town")
  t:dice { subdual = 6 }
  t:send("take_action", { source = dragon, action = "subdual" })
  t:expect(ann.valuables, 1)
  t:send("sell_treasure", { item_ids = t:events("item_acquired")[1].item_ids })
  t:expect(ann.gp, 12000)
  t:expect(#game:find { only = "dragon" }, 0)
end)

osr.test("subdual: a captive whom nobody guards rebels", function(t)
  local ann, dragon = subdue(t)
  ann:attach { condition = "asleep", duration = "2 turns" }
  game:pass_time("1 turn")
  t:expect(dragon.side, "monsters")
  t:expect(game.mode, "battle")
end)

osr.test("subdual: other foes cannot be subdued", function(t)
  local ann = t:character()
  t:expect(t:round { source = ann, target = t:monster("ogre"), options = { "subdue" } }, { accepted = false })
end)
