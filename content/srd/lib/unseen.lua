-- Invisible items on the floor, which the engine leaves out of their pile.
local unseen = {}

---@return Item[]
local function here()
  local found = {}
  for _, heap in ipairs(game.cell and game.cell.treasure or {}) do
    for _, item in ipairs(heap.kind == "pile" and heap.items or {}) do
      if item:is("invisible") then table.insert(found, item) end
    end
  end
  return found
end

---An action for those who can see such things.
unseen.gather = {
  name = "Pick up what is invisible", during = "exploring",
  ---@param act Request
  allow = function(_, act)
    if #here() == 0 then act:refuse("Nothing invisible lies here.") end
  end,
  ---@param act Use
  run = function(_, act)
    for _, item in ipairs(here()) do act.source:receive(item) end
  end,
}

return unseen
