return osr.ability {
  description = "Its tongue catches prey that is out of reach, and drags it in to be bitten with no second roll.",
  params = { range = 15, prey = { "small", "dwarf" } },
  before = {
    act = function(tongue, act)
      local beast, victim = tongue.subject, act.target
      if act.name ~= "attack" or beast.rank ~= 1 or beast:reaches(victim) or not beast:can("standing_ground") then return end
      local feet = beast:distance(victim) or 0
      if feet > tongue.params.range or not victim:is(tongue.params.prey) then return end
      act:choose { action = "hold" }
      victim:apply { message = "{source} shoots its tongue at {target}!" }
      if beast:attack(victim) and victim.alive then victim:move(feet) end
    end,
  },
}
