local unseen = {
  kind = "invisibility_10_radius", condition = "invisible", ends_on = { "attack", "cast" },
  state = { centre = "" },
  on = {
    ---@param veil Self
    round_end = function(veil)
      local centre = game:creature(veil.state.centre)
      local feet = centre and veil.subject:distance(centre)
      if not feet or feet > 10 then veil:release() end
    end,
  },
}

return osr.spell {
  name = "Invisibility 10' Radius",
  description = "Hides a huddled group from sight, each until they stray, attack or cast.",
  lists = { magic_user = 3 }, mode = "invisibility", range = 120,
  run = function(_, cast)
    for _, who in ipairs(cast.target:find { within = 10 }) do
      local veil = who:attach(unseen)
      if veil then veil.state.centre = cast.target.id end
    end
  end,
}
