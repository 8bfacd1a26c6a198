local silence = osr.import("silence")

---@param ears Self
local function deafened(ears) return silence.holds(ears.subject) end

return osr.ability {
  description = "It finds the unseen by ear, and neither darkness nor blindness hinders it. In magical silence it is blind, or else takes the penalties given.",
  params = { range = 120, silenced_ac = false, silenced_attack = false },
  immune = "blind",
  value = {
    sight = function(ears, sight)
      if not deafened(ears) then
        if (ears.subject:distance(sight.target) or 0) <= ears.params.range * game.scale then sight:set(1) end
      elseif not ears.params.silenced_attack then
        sight:set(0)
      end
    end,
    ac = function(ears, ac)
      if ears.params.silenced_ac and deafened(ears) then ac:set(ears.params.silenced_ac) end
    end,
    attack = function(ears, bonus)
      if not deafened(ears) then
        if bonus:is("darkness") then bonus:modify(4) end
      elseif ears.params.silenced_attack then
        bonus:modify(ears.params.silenced_attack)
      end
    end,
  },
}
