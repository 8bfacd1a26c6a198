return osr.ability {
  description = "A charge with this weapon is doubled only from the saddle, or for a monster that is its own steed.",
  before = {
    attack = function(_, attack)
      local lancer = attack.source
      local on_foot = lancer.position and lancer:is("person") and not lancer:is("riding")
      if on_foot and attack:is("charging") then attack.damage:multiply(0.5) end
    end,
  },
}
