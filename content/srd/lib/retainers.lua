-- What the rules for retainers share.
local retainers = {}

local LEAST_LOYALTY, MOST_LOYALTY = 2, 12

---The state of the effect `retainer`.
---@param who Creature
---@return Record
function retainers.terms(who)
  local service = who:effect("retainer")
  if not service then error(who.name .. " is not a retainer") end
  return service.state
end

---Those whom a member has hired under these rules.
---@param employer Creature
---@return Creature[]
function retainers.of(employer)
  local found = {}
  for _, who in ipairs(employer.retainers) do
    if who:effect("retainer") then table.insert(found, who) end
  end
  return found
end

---Everyone's retainers who are here and alive.
---@return Creature[]
function retainers.present()
  local found = {}
  for _, who in ipairs(game.party) do
    if who.hired and who:effect("retainer") then table.insert(found, who) end
  end
  return found
end

---Refuses a command unless its `retainer` is one, and is here. A member's must be their own.
---@param request Request
function retainers.refuse_stranger(request)
  local who = request.args.retainer
  if not who.hired or not who:effect("retainer") then
    request:refuse(who.name .. " is not a retainer.", "srd.not_a_retainer")
  elseif request.source and who.employer ~= request.source then
    request:refuse(who.name .. " does not serve " .. request.source.name .. ".", "srd.not_a_retainer")
  elseif who.away then
    request:refuse(who.name .. " is not here.", "srd.not_a_retainer")
  end
end

---@param request Request
---@param gp number
function retainers.refuse_if_short(request, gp)
  if game.funds < gp then request:refuse("The party does not have " .. gp .. " gp.", "srd.cannot_pay") end
end

---@param who Creature
---@param change integer
---@param reason string
function retainers.sway(who, change, reason)
  local terms = retainers.terms(who)
  terms.loyalty = math.min(math.max(terms.loyalty + change, LEAST_LOYALTY), MOST_LOYALTY)
  game:emit("loyalty_changed", { retainer = who, loyalty = terms.loyalty, reason = reason })
end

---Rolls a loyalty check.
---@param who Creature
---@return boolean passed
function retainers.stays_loyal(who)
  local roll, loyalty = game:roll("2d6"), retainers.terms(who).loyalty
  game:emit("loyalty_checked", { retainer = who, roll = roll, loyalty = loyalty })
  return roll <= loyalty
end

---One who fails runs to town, and is found there.
---@param who Creature
function retainers.face_peril(who)
  if retainers.stays_loyal(who) then return end
  game:tell(who.name .. " loses heart, and runs for town.")
  who:leave("town")
end

---Pays all that is owed, and a further sum, or else adds that to the debt.
---@param who Creature
---@param gp number
---@return boolean paid
function retainers.settle(who, gp)
  local terms = retainers.terms(who)
  local due = terms.owed + gp
  if not (who.employer or who):pay(due, who) then
    terms.owed = due
    return false
  end
  if terms.owed > 0 then terms.owed, terms.days_unpaid = 0, 0 end
  return true
end

---Ends the service. One who goes unpaid or ill used gives the employer a bad name.
---@param who Creature
function retainers.part_with(who)
  local employer, paid = who.employer, retainers.settle(who, 0)
  if employer and employer.alive and (retainers.terms(who).aggrieved or not paid) then
    game.shared.complaints[employer.id] = (game.shared.complaints[employer.id] or 0) + 1
    game:tell(who.name .. " will speak ill of " .. employer.name .. ".")
  end
  who:dismiss()
end

return retainers
