return osr.ability {
  description = "A pack of four or more has morale 8, until fewer than half are left.",
  state = { pack = 0 },
  value = {
    morale = function(numbers, morale)
      local wolf = numbers.subject
      local pack = math.max(wolf.state.pack, #wolf.group)
      if pack >= 4 and 2 * #wolf.group >= pack then morale:set(8) end
    end,
  },
  on = { battle_start = function(numbers) numbers.subject.state.pack = #numbers.subject.group end },
}
