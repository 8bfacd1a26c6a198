local illusion = osr.import("illusion")

return osr.spell {
  name = "Projected Image",
  description = "A distant double of the caster, from which their spells seem to come.",
  lists = { magic_user = 6 },
  args = { feet = { type = "integer", min = 0, max = 240, default = 20, description = "How far ahead it stands." } },
  effect = {
    extends = "grip", duration = "6 turns", stacking = "refresh", ends_on = "death",
    state = { feet = 0 },
    aura = {
      target = { side = "foes" },
      value = {
        sight = function(spell, sight)
          if sight.target == spell.source then sight:set(0) end
        end,
      },
    },
    on = {
      start = function(spell, cast)
        local caster = spell.subject
        local image = illusion.figure(caster, { name = caster.name, ac = caster.ac, attacks = false })
        if not image then return end
        spell.state.held = { image:attach { extends = "double", state = { bond = spell } } }
        spell.state.feet = cast.args.feet
        image:move(cast.args.feet)
      end,
      encounter_start = function(spell)
        if spell.state.held[1] then spell.state.held[1].subject:move(spell.state.feet) end
      end,
      cast = function(spell) game:tell("The spell seems to come from the image of " .. spell.subject.name .. ".") end,
    },
  },
}
