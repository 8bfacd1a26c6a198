return osr.command {
  name = "Bestow a deity's pardon",
  description = "A divine caster has done a great deed, and every penalty of disfavour ends.",
  by = "referee", during = { "town", "exploring", "encounter", "battle" },
  target = { only = "out_of_favour" },
  allow = function(_, use)
    if not use.target:is("out_of_favour") then use:refuse(use.target.name .. " is not out of favour.") end
  end,
  message = "For a great deed, {target} is taken back into favour.",
  cure = "out_of_favour",
}
