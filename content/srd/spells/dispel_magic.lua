local survey = osr.import("survey")

---Ends an effect if it is a spell, unless a stronger caster's holds.
---@param effect Self
---@param level integer
local function unravel(effect, level)
  local gap = effect.level - level
  if effect:is("spell") and (gap <= 0 or game:roll("1d100") > 5 * gap) then effect:release() end
end

---Everything on a cell: its sides, what lies there, and those who stand there.
---@param cell Cell
---@param level integer
local function sweep(cell, level)
  for _, heap in ipairs(cell.treasure) do
    for _, item in ipairs(heap.items) do
      for _, effect in ipairs(item.effects) do unravel(effect, level) end
    end
  end
  for _, side in ipairs(survey.directions) do cell:edge(side):apply { dispel = true } end
  for _, who in ipairs(cell.waiting) do who:apply { dispel = true } end
  for _, who in ipairs(cell == game.cell and game:find() or {}) do
    if math.abs(who.position or 0) <= 10 and who:can("magic") then who:apply { dispel = true } end
  end
end

---Whether an effect on the party's cell comes within 10' of a place on the battle line.
---@param effect Self
---@param position integer
---@return boolean
local function touches(effect, position)
  if effect:is("zone") then return position >= effect.state.low - 10 and position <= effect.state.high + 10 end
  local at = not effect:is("barrier") and 0 or effect.state.at
  return at and math.abs(position - at) <= 10
end

return osr.spell {
  name = "Dispel Magic",
  description = "Ends the spells in an area. A stronger caster's may hold.",
  lists = { magic_user = 3 }, mode = "dispel", range = 120,
  target = { kind = "place", area = "20' cube" },
  dispel = true,
  run = function(_, cast)
    if cast.cell and not cast.target then sweep(cast.cell, cast.level) end
    for _, effect in ipairs(cast.target and cast.target == cast.targets[1] and game.effects or {}) do
      if effect:is("spell") and touches(effect, cast.target.position or 0) then unravel(effect, cast.level) end
    end
  end,
}
