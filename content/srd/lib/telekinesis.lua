local body = { small = 600, medium = 1750, large = 5000, huge = 20000 }

---Brings the first thing that is light enough from a cell's pile to the caster.
---@param cast Use
---@param limit integer
local function fetch(cast, limit)
  for _, cell in ipairs(game.cell:reach(120)) do
    for _, heap in ipairs(cell == cast.cell and cell.treasure or {}) do
      for _, item in ipairs(heap.kind == "pile" and heap.items or {}) do
        if item.weight * item.quantity <= limit then
          cast.source:receive(item)
          if game.mode == "exploring" and cell ~= game.cell then game:pass_time(math.ceil(game.cell:distance(cell) / 20) .. " rounds") end
          return
        end
      end
    end
  end
end

---The `run` of telekinesis, which moves 200 coins of weight for each caster level.
---@param duration string
---@return fun(self: Self, cast: Use)
return function(duration)
  return function(_, cast)
    local who, limit = cast.target, 200 * cast.level
    if not who then
      if game.cell then fetch(cast, limit) end
    elseif who.alive and body[who.size] + who.load <= limit and (who.side == cast.source.side or not who:save("spells")) then
      who:attach { extends = "telekinesis", duration = duration }
    end
  end
end
