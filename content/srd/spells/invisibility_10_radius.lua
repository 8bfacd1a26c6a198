return osr.spell {
  name = "Invisibility 10' Radius",
  description = "Hides a huddled group from sight, each until they stray, attack or cast.",
  lists = { magic_user = 3 }, mode = "invisibility", range = 120,
  target = { area = "10' radius", side = "friends" },
  effect = {
    condition = "invisible", ends_on = { "attack", "cast" },
    state = { centre = "" },
    on = {
      start = function(veil, cast) veil.state.centre = cast.targets[1].id end,
      round_end = function(veil)
        local centre = game:creature(veil.state.centre)
        local feet = centre and veil.subject:distance(centre)
        if not feet or feet > 10 then veil:release() end
      end,
    },
  },
}
