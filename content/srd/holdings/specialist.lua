local payroll = osr.import("payroll")

return osr.holding {
  name = "Specialist", description = "Hired by the month. Specialists stay where they are hired, and join no adventure.",
  params = {
    trade = "specialists",
    wages = {}, -- gp a month, by race. A kind that has none cannot be hired.
    rarity = "scarce", -- a row of the notice's supply
    singly = false, -- each is a holding of its own
    war_flag = "war", in_war = 1,
  },
  state = { wage = 0, pay_day = 0 },
  abilities = { monthly_pay = true },
  actions = { dismiss = { name = "Dismiss", afar = true, run = payroll.dismiss } },
}
