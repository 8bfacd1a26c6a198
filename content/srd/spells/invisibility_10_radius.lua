return osr.spell {
  name = "Invisibility 10' Radius",
  description = "Hides a huddled group from sight, each until they stray, attack or cast.",
  lists = { magic_user = 3 }, mode = "invisibility", range = 120,
  target = { area = "10' radius" },
  effect = "invisibility_10_radius",
  run = function(_, cast)
    local centre, named = cast.targets[1], {}
    for _, who in ipairs(cast.targets) do named[who.id] = true end
    for _, who in ipairs(centre:find { within = 10, except = "invisible" }) do
      if who:can("magic") and not named[who.id] then who:attach { extends = "invisibility_10_radius", state = { centre = centre } } end
    end
  end,
}
