return osr.ability {
  description = "Once fire or acid has hurt one of its group, its morale is 8.",
  state = { burnt = false },
  value = {
    morale = function(fear, morale)
      if fear.subject.state.burnt then morale:set(8) end
    end,
  },
  on = {
    damage_taken = function(fear, hit)
      if not hit:is { "fire", "acid" } then return end
      for _, fellow in ipairs(fear.subject.group) do fellow.state.burnt = true end
    end,
    encounter_end = function(fear) fear.subject.state.burnt = false end,
  },
}
