local tactics = osr.import("tactics")

return osr.ability {
  description = "It drains 1d4 a round from an unconscious victim. One who dies of that must save against spells, or rise a day later as undead.",
  before = {
    act = function(feeding, act)
      local bat = feeding.subject
      local victim = bat:find { side = "foes", within = "reach", only = { "unconscious", "paralysed", "asleep" } }[1]
      if not victim or not tactics.fights(bat) then return end
      act:choose { action = "hold" }
      local blood = game:roll("1d4")
      local tainted = blood >= victim.hp and victim.class and not victim:save("spells")
      if tainted then victim:attach("drained_of_blood") end
      victim:apply { message = "{source} drinks the blood of {target}!", damage = blood }
    end,
  },
}
