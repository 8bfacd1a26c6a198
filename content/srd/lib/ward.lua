-- The modifiers and hooks of protection from evil, for an effect or an aura whose state has `broken`.
return {
  modify = { save = 1, defence = 1, against = "other_alignment", stack = "protection_from_evil" },
  allow = {
    ---@param ward Self
    ---@param attack Request
    attacked = function(ward, attack)
      if not ward.state.broken and attack:is("melee") and attack.source:is("enchanted") then
        attack:refuse("A ward holds it back.")
      end
    end,
  },
  on = {
    ---@param ward Self
    ---@param attack Attack
    attack = function(ward, attack)
      if attack:is("melee") and attack.target:is("enchanted") then ward.state.broken = true end
    end,
  },
}
