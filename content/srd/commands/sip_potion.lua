return osr.command {
  name = "Sip a potion", description = "Taste a potion, to learn what it is. Even a sip of poison can kill.",
  during = { "town", "exploring" },
  args = { item = { type = "item", description = "A potion that the member carries." } },
  allow = function(_, sip)
    local potion = sip.args.item
    if potion.holder ~= sip.source or not potion:is("potion") or potion.identified then sip:refuse("That is not an unknown potion of theirs.") end
  end,
  run = function(_, sip)
    local potion = sip.args.item
    potion:identify()
    if potion:is("poisonous") then sip.source:apply { save = "death", kill = "poison" } end
  end,
}
