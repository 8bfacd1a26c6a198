local armoury, payroll, troops = osr.import("armoury"), osr.import("payroll"), osr.import("troops")

---@param self Self
local function inspect_gear(self)
  local company = self.holding
  local ill_kept = armoury.spare(company.place) < 0
  if ill_kept and not company.state.ill_kept then game:tell(company.name .. " have too few armourers, and their gear wears out.") end
  company.state.ill_kept = ill_kept
end

---@param self Self
---@param panel Panel
local function muster_roll(self, panel)
  local gear = { "AC " .. self.params.ac }
  for _, id in ipairs(self.params.arms) do gear[#gear + 1] = id end
  if #self.params.arms == 0 then gear[#gear + 1] = "unarmed" end
  if self.params.mount then gear[#gear + 1] = self.params.mount end
  panel:add("Gear", (string.gsub(table.concat(gear, ", "), "_", " ")))
  if self.state.ill_kept then panel:add("Upkeep", "too few armourers") end
  panel:add_secret("Morale", troops.morale(self.holding))
end

return osr.holding {
  name = "Troops", description = "Mercenaries stay where they are hired, and join no adventure.",
  params = {
    trade = "mercenaries",
    wages = {}, -- gp a month, by race. A kind that has none cannot be hired.
    rarity = "common", -- a row of the notice's supply
    singly = false,
    war_flag = "war", in_war = 2, -- while the adventure has that flag, wages are multiplied by this
    ac = 9, arms = {}, mount = false,
    training = "trained", elite = false, fanatic = false,
    morale = { militia = 6, horde = 7, trained = 8, mounted = 1, elite = 1, fanatic = 2, ill_kept = -1 },
  },
  state = { wage = 0, pay_day = 0, training = "$training", elite = "$elite", fanatic = "$fanatic", treatment = 0, ill_kept = false },
  abilities = { monthly_pay = true },
  show = { sheet = muster_roll },
  on = { month = inspect_gear },
  actions = {
    reward = {
      name = "Give an extra month's pay",
      run = function(self)
        if not self.holding:charge(payroll.month(self.holding)) then return game:tell("There is not the money for that.") end
        troops.treat(self.holding, 1)
      end,
    },
    dismiss = { name = "Dismiss", afar = true, run = payroll.dismiss },
  },
}
