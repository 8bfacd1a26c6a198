-- What mercenaries and specialists are paid, and what they do without it.
local troops = osr.import("troops")
local payroll = {}

---What one of a kind is paid this month, for a wage that was agreed in peace.
---@param params table|Record Those of the kind.
---@param wage number
---@return number gp
function payroll.rate(params, wage)
  if game:flag(params.war_flag) then return wage * params.in_war end
  return wage
end

---@param hired Holding
---@return number gp
function payroll.month(hired) return payroll.rate(hired.params, hired.state.wage) * hired.count end

---Specialists leave at once. Troops take it ill, and leave if their morale fails.
---@param hired Holding
function payroll.go_unpaid(hired)
  if hired:is("troops") then
    troops.treat(hired, -1)
    if troops.stand(hired) then return game:alert(hired.name .. " go unpaid, and grumble.") end
  end
  game:alert("There is no money for wages. Gone: " .. hired.name .. ".")
  hired:release()
end

---Lets them go. What they keep for the party cannot be fetched from afar, so the employer is asked first.
---@param self Self
---@param use Use
function payroll.dismiss(self, use)
  local hired = self.holding
  local keeps_goods = #hired.items > 0 or hired.load > 0 or hired.gp > 0
  if keeps_goods and not hired.at_hand then
    local sure = use.source:ask("The goods that they keep will be lost. Dismiss them?", { default = false })
    if not sure then return game:tell("No word is sent.") end
  end
  hired:release()
end

return payroll
