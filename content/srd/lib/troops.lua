-- The morale of mercenaries.
local troops = {}

local most_shift = 2

---The score that their type gives them.
---@param company Holding
---@return integer
function troops.rating(company)
  local state, scale = company.state, company.params.morale
  local score = scale[state.training]
  if company.params.mount then score = score + scale.mounted end
  if state.elite then score = score + scale.elite end
  if state.fanatic then score = score + scale.fanatic end
  return math.min(score, 12)
end

---Their score as they have been treated. As for a monster, nothing shifts a 2 or a 12.
---@param company Holding
---@return integer
function troops.morale(company)
  local rating, shift = troops.rating(company), company.state.treatment
  if rating <= 2 or rating >= 12 then return rating end
  if company.state.ill_kept then shift = shift + company.params.morale.ill_kept end
  return rating + math.max(shift, -most_shift)
end

---@param company Holding
---@param change integer Above 0 for good treatment.
function troops.treat(company, change)
  company.state.treatment = math.max(-most_shift, math.min(company.state.treatment + change, most_shift))
end

---Checks morale, and says whether it holds.
---@param company Holding
---@return boolean
function troops.stand(company)
  local score = troops.morale(company)
  if score >= 12 then return true end
  if score <= 2 then return false end
  return game:roll("2d6") <= score
end

return troops
