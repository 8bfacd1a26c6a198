return osr.effect {
  description = "The subject serves for 101 days, and keeps to the letter of each order while twisting its sense.",
  tags = "under_orders", duration = "101 days", stacking = "ignore",
  on = { expire = function(servitude) servitude.subject:remove() end },
  action = {
    name = "Carry out an order", during = { "town", "exploring", "encounter" }, referee = true,
    args = { order = { description = "The order, in the very words used.", samples = { "Guard us while we sleep." } } },
    run = function(servitude, use)
      local name = servitude.subject.name
      local twisted = game:ask(name .. ' is ordered: "' .. use.args.order .. '" Can it keep the letter and twist the sense?')
      game:tell(name .. (twisted and " obeys to the letter, with a sly smile." or " sullenly does as it is told."))
    end,
  },
}
