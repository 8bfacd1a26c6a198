return osr.ability {
  description = "It strikes from some way off in one action: with a leap over whatever is between, or a lunge from where it is.",
  params = { range = 30, lunges = false },
  before = {
    act = function(leap, act)
      local beast, victim = leap.subject, act.target
      if act.name ~= "attack" or beast.rank ~= 1 or beast:reaches(victim) or not beast:can { "moving", "standing_ground" } then return end
      local feet = beast:distance(victim) or 0
      if feet > leap.params.range * game.scale then return end
      act:choose { action = "hold" }
      victim:apply { message = "{source} springs at {target}!" }
      if not leap.params.lunges then beast:move(feet) end
      beast:attack(victim)
    end,
  },
}
