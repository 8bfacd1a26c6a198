return osr.ability {
  description = "Three times a day it can become a pillar of flame for three rounds, and three times raise a wall of fire.",
  actions = {
    pillar = {
      name = "Become a pillar of flame", uses = "3 per day", phase = "melee", odds = "1 in 3",
      allow = function(forms, use)
        if forms.subject:is("pillar_of_flame") then use:refuse("It is ablaze already.") end
      end,
      message = "{source} becomes a pillar of flame!",
      effect = { kind = "pillar_of_flame", duration = "3 rounds", tags = "flame", light = 30, on = { hit = { damage = { dice = "1d8", type = "fire" } } } },
      run = function(forms)
        local foe = forms.subject:find({ side = "foes", within = "reach" })[1]
        if foe and forms.subject:sees(foe) then forms.subject:attack(foe) end
      end,
    },
    wall = { name = "Raise a wall of fire", casts = "wall_of_fire", uses = "3 per day", pool = "wall_of_fire", during = "exploring" },
    screen = {
      name = "Raise a wall of fire", casts = "wall_of_fire", target = "self", uses = "3 per day", pool = "wall_of_fire",
      during = { "encounter", "battle" }, odds = "1 in 20",
    },
  },
}
