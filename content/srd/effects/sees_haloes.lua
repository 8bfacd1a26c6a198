return osr.effect {
  description = "The subject sees its `foes`, however they hide, and is not surprised by them.",
  kind = "sees_haloes", tags = "detection", duration = "1 turn", state = { foes = {} },
  value = {
    sight = function(haloes, sight)
      if haloes.state.foes[sight.target.id] and haloes.subject:can("seeing") then sight:set(1) end
    end,
    surprised = function(haloes, chance)
      for _, foe in ipairs(haloes.subject:find { side = "foes" }) do
        if haloes.state.foes[foe.id] then return chance:set(0) end
      end
    end,
  },
}
