return osr.item {
  extends = "war_hammer", name = "War Hammer +3, Dwarven Thrower", magic = "weapon", bonus = 3,
  description = "A mightily enchanted hammer that flies back to the hand when a dwarf hurls it.",
  tags = { add = "missile" }, ranges = { 20, 40, 60 },
  allow = {
    attack = function(_, attack)
      if attack:is("missile") and not attack.source:is("dwarf") then attack:refuse("Only a dwarf can throw it.") end
    end,
  },
}
