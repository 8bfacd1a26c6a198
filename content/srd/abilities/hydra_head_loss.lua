return osr.ability {
  description = "Each 8 hit points that it has lost stop one head from biting.",
  state = { bites = 0 },
  on = {
    round_start = function(heads) heads.subject.state.bites = 0 end,
    attack = function(heads)
      local hydra = heads.subject
      hydra.state.bites = hydra.state.bites + 1
      if hydra.state.bites >= hydra.hd - math.floor((hydra.max_hp - hydra.hp) / 8) then hydra:forfeit("attacks") end
    end,
  },
}
