local body = { small = 600, medium = 1750, large = 5000, huge = 20000 }

---@param cell Cell
---@return boolean
local function in_range(cell)
  for _, other in ipairs(game.cell:reach(120)) do
    if other == cell then return true end
  end
  return false
end

---Moves the first thing that is light enough from a cell's pile to the cell `to`, or else to the caster.
---@param cast Use
---@param limit integer
local function carry(cast, limit)
  local to = cast.args.to ~= "" and cast.args.to or nil
  if not in_range(cast.cell) or to and not in_range(to) then return end
  for _, heap in ipairs(cast.cell.treasure) do
    for _, item in ipairs(heap.kind == "pile" and heap.items or {}) do
      if item.weight * item.quantity <= limit and not item:is("invisible") then
        if to then to:drop(item) else cast.source:receive(item) end
        local rounds = math.ceil(cast.cell:distance(to or game.cell) / 20)
        if game.mode == "exploring" and rounds > 0 then game:pass_time(rounds .. " rounds") end
        return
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
      if game.cell then carry(cast, limit) end
    elseif who.alive and body[who.size] + who.load <= limit and (who.side == cast.source.side or not who:save("spells")) then
      who:attach { extends = "telekinesis", duration = duration }
    end
  end
end
