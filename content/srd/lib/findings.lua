-- Making findings for `game:reveal`, and telling them.
local findings = {}

---@class Finding
---@field kind string
---@field text string
---@field creature? Creature
---@field item? Item
---@field place? Cell|Edge
---@field bearing? string
---@field distance? integer
---@field count? integer

---@param bearing string
---@return string
local function way(bearing)
  return ({ here = "here", up = "above", down = "below" })[bearing] or ("to the " .. bearing)
end

---Gives a finding its place, bearing and distance, and words them where its text has `{where}`.
---@param cell Cell
---@param finding Finding
---@param bearing_only? boolean
---@return Finding
function findings.at(cell, finding, bearing_only)
  finding.bearing = game.cell:bearing(cell)
  local where = way(finding.bearing)
  if not bearing_only and cell.level == game.level then
    finding.place, finding.distance = finding.place or cell, game.cell:distance(cell)
    if finding.distance > 0 then where = finding.distance .. "' " .. where end
  end
  local from, to = string.find(finding.text, "{where}")
  if from then finding.text = string.sub(finding.text, 1, from - 1) .. where .. string.sub(finding.text, to + 1) end
  return finding
end

---Adds one list of findings to another, and returns that.
---@param found Finding[]
---@param more Finding[]
---@return Finding[]
function findings.add(found, more)
  for _, finding in ipairs(more) do table.insert(found, finding) end
  return found
end

---Tells the players some findings, or else that there are none.
---@param found Finding[]
---@param otherwise? string
function findings.tell(found, otherwise)
  if #found == 0 and otherwise then game:reveal { kind = "nothing", text = otherwise } end
  for _, finding in ipairs(found) do
    finding.text = string.sub(finding.text, 1, 2000)
    game:reveal(finding)
  end
end

---Makes a hook for `on.sense`, which keeps findings in view while its subject is with the party.
---@param seek fun(who: Creature, self: Self): Finding[]
---@param otherwise? string
---@return fun(self: Self)
function findings.sensing(seek, otherwise)
  return function(self)
    local who = self.subject
    if who and who.side == "party" and who.alive and not who.away then findings.tell(seek(who, self), otherwise) end
  end
end

return findings
