-- The officers of a camp or a fleet, who stay out of a meeting unless the referee brings them in.
local bands = osr.import("bands")

---@class Officer
---@field class string
---@field level string|integer
---@field percent? integer the chance that there is one
---@field per? integer there is one for every so many
---@field min_group? integer the smallest force that has one

local officers = {}

---Rolls a force's officers, and hands them to the referee with a report on the rest.
---@param host Creature
---@param report string
---@param list Officer[]
---@param strength integer
function officers.present(host, report, list, strength)
  local spawns, names = {}, {}
  for _, officer in ipairs(list) do
    local count = math.floor(strength / (officer.per or strength))
    if count > 0 and strength >= (officer.min_group or 1) and bands.lucky(officer) then
      local level = tonumber(officer.level) or game:roll(officer.level)
      table.insert(spawns, { class = officer.class, level = level, count = count })
      table.insert(names, string.format("%d x %s of level %d", count, game:get("class", officer.class).name, level))
    end
  end
  if #spawns == 0 then
    game:note(report)
    return
  end
  report = report .. " Its officers: " .. table.concat(names, ", ") .. "."
  game:note(report)
  if game:ask(report .. " Are they at this meeting?", { default = false }) then bands.spawn(host, spawns, true, "leader") end
end

return officers
