return osr.ability {
  description = "The poison of one kind of creature does nothing to it.",
  params = { from = "killer_bee" },
  before = {
    save = function(immunity, save)
      if save.source and save.source:is(immunity.params.from) and save:is { "poison", "slow_poison" } then save:pass() end
    end,
  },
}
