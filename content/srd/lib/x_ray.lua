-- Sight through solid things.
local detect, findings, scrying, survey = osr.import("detect"), osr.import("findings"), osr.import("scrying"), osr.import("survey")
local x_ray = {}

---Maps and shows what lies one way: up to 60', of which 30' may be stone, and none lead or gold.
---@param who Creature
---@param direction string
---@return Finding[]
function x_ray.look(who, direction)
  local cell, cells, stone = survey.origin(who), {}, 0
  for _ = 1, 6 do
    cell = cell and cell:step(direction)
    if not cell or survey.behind_lead(cell) or cell:is("gold") then break end
    if not cell.solid then table.insert(cells, cell) elseif not cell:is("earth") then stone = stone + 10 end
    if stone > 30 then break end
  end
  return scrying.scene(cells)
end

---Finds all that a search of the party's cell could.
---@param who Creature
---@return Finding[]
function x_ray.search(who)
  local found = findings.add(detect.secret_doors(who, 0), detect.traps(who, 0))
  for _, feature in ipairs(survey.origin(who) and game.cell.features or {}) do
    if feature.trick then table.insert(found, findings.at(game.cell, { kind = "feature", text = "Hidden {where}: " .. feature.description })) end
  end
  return found
end

return x_ray
