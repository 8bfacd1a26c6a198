return osr.item {
  name = "Ward", magic = "ring",
  allow = { attacked = function(_, request) request:refuse("The ward holds.") end },
}
