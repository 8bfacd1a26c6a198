return osr.effect {
  description = "The subject serves for 101 days, and then departs.",
  kind = "servitude", tags = "under_orders", duration = "101 days", stacking = "ignore",
  on = { expire = function(servitude) servitude.subject:remove() end },
}
