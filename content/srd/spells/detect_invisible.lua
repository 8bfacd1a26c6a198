local detect, findings = osr.import("detect"), osr.import("findings")

return osr.spell {
  name = "Detect Invisible",
  description = "Lets the caster see whatever has been made unseen.",
  lists = { magic_user = 2 },
  tier = "information",
  effect = {
    duration = "6 turns", tags = "detection",
    actions = { gather_unseen = osr.import("unseen").gather },
    value = {
      sight = function(spell, sight)
        local feet = spell.subject:distance(sight.target)
        if feet and feet <= 10 * spell.level * game.scale and sight.target:is("invisible") and spell.subject:can("seeing") then
          sight:set(1)
        end
      end,
    },
    on = { sense = findings.sensing(function(who, spell) return detect.invisible(who, 10 * spell.level) end) },
  },
}
