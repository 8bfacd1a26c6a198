local survey = osr.import("survey")

---Everything on a cell: its sides, and those who stand there.
---@param cell Cell
local function sweep(cell)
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
    if cast.cell and not cast.target then sweep(cast.cell) end
    for _, effect in ipairs(cast.target and cast.target == cast.targets[1] and game.effects or {}) do
      local caught, gap = effect:is("spell") and touches(effect, cast.target.position or 0), effect.level - cast.level
      if caught and (gap <= 0 or game:roll("1d100") > 5 * gap) then effect:release() end
    end
  end,
}
