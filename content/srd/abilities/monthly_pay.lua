local payroll = osr.import("payroll")

return osr.ability {
  description = "A holding draws the `wage` in its state for each of its count, a month ahead. That covers their food and gear.",
  show = {
    sheet = function(wages, panel)
      local hired = wages.holding
      if not hired then return end
      panel:add("A month", payroll.month(hired) .. " gp")
      panel:add("Days to pay day", hired.state.pay_day - game.day)
    end,
  },
  on = {
    day = function(wages)
      local hired = wages.holding
      if not hired or game.day < hired.state.pay_day then return end
      hired.state.pay_day = game:day_after("1 month")
      if not hired:charge(payroll.month(hired)) then payroll.go_unpaid(hired) end
    end,
  },
}
