return osr.ability {
  description = "Once it has been attacked, it sprays oil as well as biting. A hit raises blisters.",
  state = { provoked = false },
  before = { targeted = function(oil) oil.subject.state.provoked = true end },
  on = {
    attack = function(oil, attack)
      local beetle, victim = oil.subject, attack.target
      if attack.name == "oil spray" or not beetle.state.provoked or not victim.alive then return end
      if beetle:attack(victim, { with = "oil spray" }) then victim:attach("blistered") end
    end,
  },
}
