local silence, thralls = osr.import("silence"), osr.import("thralls")

return osr.ability {
  description = "All who hear it must save against spells, once an encounter, or be charmed until the singers are dead.",
  state = { heard = false },
  on = {
    encounter_start = function()
      for _, who in ipairs(game:find()) do who.state.heard = false end
    end,
    block_start = function(song)
      local singer = song.subject
      if not singer.able or silence.holds(singer) then return end
      for _, who in ipairs(singer:find { side = "foes", except = { "charmed", "deaf", "petrified", "undead" } }) do
        if not who.state.heard and not silence.holds(who) then
          who.state.heard = true
          who:apply { message = "{target} hears the song of {source}." }
          thralls.take(singer, who, { shared = true })
        end
      end
    end,
    death = function(song) thralls.free(song.subject) end,
  },
}
