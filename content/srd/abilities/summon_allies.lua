local circumstance = osr.import("circumstance")

return osr.ability {
  description = "Once a battle it calls `one_of` some groups of beasts, who come after a delay. It may need some circumstance, "
    .. "and cannot while it is `unless`.",
  params = { one_of = {}, delay = "1d4 rounds", when = "always", unless = false },
  action = {
    name = "Summon beasts", uses = "1 per battle", odds = "1 in 4",
    allow = function(summons, use)
      local who, params = summons.subject, summons.params
      if not circumstance.holds(params.when, who) or params.unless and who:is(params.unless) then use:refuse("Nothing would answer.") end
    end,
    message = "{source} calls for help!",
    run = function(summons)
      local beasts = game:pick(summons.params.one_of)
      if not beasts then return end
      summons.subject:attach { extends = "calling", duration = summons.params.delay, state = { monster = beasts.monster, count = tostring(beasts.count or 1) } }
    end,
  },
}
