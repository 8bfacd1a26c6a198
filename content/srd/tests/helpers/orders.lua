-- Commands that many tests send.
local orders = {}

---@param t Test
---@param who Creature
---@param action string
---@param args? table
---@param target? Creature|Cell
---@return Result
function orders.act(t, who, action, args, target)
  return t:send("take_action", { source = who, action = action, args = args, target = target })
end

---@param t Test
---@param who Creature
---@param spell string
---@param mode string
---@param target any
---@param reversed? boolean
function orders.cast(t, who, spell, mode, target, reversed)
  who:gain { spell = spell }
  t:send("cast_spell", { source = who, spell = spell, mode = mode, target = target, reversed = reversed })
end

---@param t Test
---@param who Creature
---@param spell string
---@param side string
function orders.cast_on(t, who, spell, side) t:send("cast_spell", { source = who, spell = spell, target = game.cell:edge(side) }) end

---@param t Test
---@param who Creature
---@param spell string
function orders.cast_east(t, who, spell) return t:send("cast_spell", { source = who, spell = spell, target = game.cell:step("east") }) end

---@param t Test
---@param who Creature
---@param spell string
function orders.wall_in_battle(t, who, spell) t:round { source = who, spell = spell, target = game.cell:edge("east") } end

---@param t Test
---@param who Creature
---@param id string
---@param fields? table
function orders.use(t, who, id, fields)
  fields = fields or {}
  fields.source, fields.item = who, who:has(id)
  t:send("use_item", fields)
end

---@param t Test
---@param who Creature
---@param id string
---@param targets? Creature[]
function orders.use_on(t, who, id, targets)
  return t:send("use_item", { source = who, item = who:has(id) or who:receive(id), targets = targets })
end

---@param t Test
---@param who Creature
---@param id string
function orders.drink(t, who, id)
  if game.mode == "town" then t:enter() end
  who:gain { item = id }
  t:send("use_item", { source = who, item = who:has(id) })
end

---@param t Test
---@param who Creature
function orders.step_back(t, who) t:round { source = who, action = "move", move = "fighting_withdrawal" } end

---@param t Test
---@param taker? Creature
---@return Result
function orders.loot(t, taker) return t:send("take_treasure", { feature_id = "cache-1-1", recipient = taker }) end

---@param t Test
---@param buyer Creature
---@param animal string
---@return Creature
function orders.buy(t, buyer, animal)
  t:send("purchase_equipment", { source = buyer, item = animal })
  return game:find({ only = animal })[1]
end

return orders
