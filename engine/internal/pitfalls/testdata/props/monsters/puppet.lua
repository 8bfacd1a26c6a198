return osr.monster {
  name = "Puppet", ac = 5, hd = 1, attacks = "fist (1d2)", movement = 120, tags = "enchanted",
  description = "It strikes at the last of the party, wherever they stand.",
  before = {
    act = function(_, act) act:choose { action = "attack", targets = { game.party[#game.party] } } end,
  },
}
