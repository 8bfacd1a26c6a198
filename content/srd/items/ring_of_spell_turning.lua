return osr.item {
  name = "Ring of Spell Turning", magic = "ring", charges = "2d6",
  description = "Throws spells back at their casters, until its power is spent.",
  state = { missiles = 0 }, -- those yet to come of a spell that is paid for
  before = {
    targeted = function(ring, aim)
      local caster = aim.source
      local cast = aim:is("spell") or aim:is("device") and not aim:is("attack")
      if not cast or not caster or caster == ring.subject or aim.target ~= ring.subject then return end
      if ring.state.missiles == 0 then
        if not ring.item:spend("charges") then return end
        ring.item:identify()
        game:tell("The spell rebounds from " .. ring.subject.name .. ".")
        for _, target in ipairs(aim.targets) do
          if target == ring.subject then ring.state.missiles = ring.state.missiles + 1 end
        end
      end
      ring.state.missiles = math.max(ring.state.missiles - 1, 0)
      aim:redirect(caster)
    end,
  },
}
