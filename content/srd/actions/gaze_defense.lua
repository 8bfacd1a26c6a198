return osr.action {
  name = "Gaze defence",
  description = "For this round, look away or fight by a mirror.",
  option = true,
  offered_against = { "gazer", "charming_gaze" },
  args = { gaze_defense = { choices = { "avert_eyes", "mirror" } } },
  allow = function(_, use)
    if use.args.gaze_defense == "mirror" and not use.source:has("mirror") then
      use:refuse("That needs a mirror.", "battle.declaration.no_mirror")
    end
  end,
  run = function(_, use)
    local averted = { { attack = -4 }, { defence = -2, against = "gazer" } }
    local mirror = use.args.gaze_defense == "mirror"
    local modify = mirror and { attack = -1 } or averted
    use.source:attach { condition = "averted_eyes", tags = mirror and "mirror_raised" or nil, duration = "1 round", modify = modify }
  end,
}
