return osr.item {
  name = "Ring of Spell Turning", magic = "ring", charges = "2d6",
  description = "Throws spells back at their casters, until its power is spent.",
  before = {
    targeted = function(ring, aim)
      local caster = aim.source
      if not aim:is("spell") or not caster or caster == ring.subject or aim.target ~= ring.subject then return end
      if not ring.item:spend("charges") then return end
      ring.item:identify()
      game:tell("The spell rebounds from " .. ring.subject.name .. ".")
      aim:redirect(caster)
    end,
  },
}
