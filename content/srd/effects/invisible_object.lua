---@param spell Self
---@return boolean
local function lies_here(spell)
  for _, heap in ipairs(game.cell and game.cell.treasure or {}) do
    for _, item in ipairs(heap.items) do
      if item == spell.state.item then return true end
    end
  end
  return false
end

return osr.effect {
  description = "On an item: nobody sees it on a floor, or takes it with the rest. Whoever hid it can feel for it.",
  kind = "invisible", stacking = "ignore", state = { item = false },
  actions = {
    feel_for = {
      name = "Feel for the invisible thing", by = "source", during = "exploring",
      allow = function(spell, act)
        if not lies_here(spell) then act:refuse("It does not lie here.") end
      end,
      run = function(spell, act) act.source:receive(spell.state.item) end,
    },
  },
}
