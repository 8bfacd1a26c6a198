local troops = osr.import("troops")

local treatments = { well_treated = 1, ill_treated = -1 }

return osr.command {
  name = "Judge troops", description = "Says what mercenaries are or how they have been treated, or tests their morale.",
  by = "referee",
  args = {
    company = "holding",
    verdict = { choices = { "check_morale", "well_treated", "ill_treated", "militia", "horde", "trained", "elite", "fanatic" } },
  },
  allow = function(_, ruling)
    if not ruling.args.company:is("troops") then ruling:refuse("Only mercenaries have a morale of this kind.") end
  end,
  run = function(_, ruling)
    local company, verdict = ruling.args.company, ruling.args.verdict
    if verdict == "check_morale" then
      if troops.stand(company) then return game:tell(company.name .. " stand firm.") end
      game:tell(company.name .. " break and run.")
      return company:release()
    elseif treatments[verdict] then
      troops.treat(company, treatments[verdict])
    elseif verdict == "elite" or verdict == "fanatic" then
      company.state[verdict] = true
    else
      company.state.training = verdict
    end
    game:note(company.name .. " have a morale of " .. troops.morale(company) .. ".")
  end,
}
