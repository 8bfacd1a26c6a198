local retainers = osr.import("retainers")

---@param wages Self
---@param who Creature
local function go_unpaid(wages, who)
  local terms = retainers.terms(who)
  terms.days_unpaid = terms.days_unpaid + 1
  if terms.days_unpaid == 1 then
    game:alert("There is not enough to pay " .. who.name .. ", who will wait " .. wages.params.patience_days .. " days.")
  end
  if terms.days_unpaid < wages.params.patience_days then return end
  if game.mode == "town" then
    game:tell(who.name .. " will work no longer without pay.")
    retainers.part_with(who)
  elseif terms.days_unpaid % wages.params.patience_days == 0 then
    retainers.sway(who, -1, "going unpaid")
  end
end

return osr.ability {
  description = "For the effect `retainer`: a fee, bed and board in town, and a share of each trip's treasure, paid as they fall due.",
  params = { upkeep_gp = 0.5, patience_days = 7 },
  priority = 1, -- they are paid before they think of leaving
  on = {
    day = function(wages)
      local who = wages.subject
      if not who.alive or who.away then return end
      local terms, employer, fee = retainers.terms(who), who.employer, 0
      if terms.per == "day" then fee = terms.fee end
      local paid = retainers.settle(who, fee)
      if game.mode == "town" then
        if not employer or not employer.alive then
          game:tell(who.name .. " has nobody left to serve.")
          return retainers.part_with(who)
        end
        if not employer:pay(wages.params.upkeep_gp) then -- they pay the inn themselves, and want it back
          terms.owed, paid = terms.owed + wages.params.upkeep_gp, false
        end
      end
      if not paid then go_unpaid(wages, who) end
    end,
    homecoming = function(wages, trip)
      local who = wages.subject
      if not who.alive or who.away then return end
      local terms, share = retainers.terms(who), math.floor(trip.treasure * who.share / trip.shares)
      if share > 0 then
        game:emit("share_paid", { retainer = who, gp = share })
        if not game:pay(share, who) then terms.owed = terms.owed + share end
      end
      if terms.per == "adventure" and (terms.fought or trip.treasure > 0) then
        retainers.settle(who, terms.fee)
      else
        retainers.settle(who, 0)
      end
    end,
  },
  show = {
    sheet = function(wages, panel)
      local terms = retainers.terms(wages.subject)
      panel:add("Fee", terms.fee .. " gp each " .. terms.per)
      if terms.owed > 0 then panel:add("Owed", terms.owed .. " gp") end
    end,
  },
}
