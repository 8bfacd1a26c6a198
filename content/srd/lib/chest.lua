-- The caches of an area share one lock, so what is done to it is done to each cell of the area.
local survey = osr.import("survey")
local chest = {}

---Whether a command would open a cache.
---@param request Request
---@return boolean
function chest.opened_by(request) return request.name == "take_treasure" and request.args.feature_id ~= "pile" end

---Refuses a spell that is not aimed at a cell where the party has stood, in an area with a cache.
---@param _ Self
---@param cast Request
function chest.needed(_, cast)
  for _, cell in ipairs(cast.cell and cast.cell.walked and survey.area(cast.cell) or {}) do
    for _, treasure in ipairs(cell.treasure) do
      if treasure.kind == "cache" then return end
    end
  end
  cast:refuse("There is no chest there.")
end

---Undoes the ability `locked_chest`.
---@param first Cell
function chest.unlock(first)
  for _, cell in ipairs(survey.area(first)) do
    if cell:is("locked_chest") then cell:attach { kind = "unlocked", covers = "locked_chest", dispellable = false } end
  end
end

---Makes an outcome happen to the chest.
---@param first Cell
---@param outcome table
function chest.apply(first, outcome)
  for _, cell in ipairs(survey.area(first)) do cell:apply(outcome) end
end

return chest
