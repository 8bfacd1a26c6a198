return osr.ability {
  description = "Its sting is at +2 against a victim that a claw has hit this round.",
  state = { clawed = "" },
  before = {
    attack = function(claws, attack)
      if attack.name == "sting" and claws.subject.state.clawed == attack.target.id then attack:modify(2) end
    end,
  },
  on = {
    round_start = function(claws) claws.subject.state.clawed = "" end,
    hit = function(claws, hit)
      if hit.name == "claw" then claws.subject.state.clawed = hit.target.id end
    end,
  },
}
