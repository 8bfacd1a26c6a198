return osr.effect {
  description = "The subject is covered in foul spittle. Friends within 5' must save against poison, or attack at -2 until it is washed off.",
  kind = "reeking", stacking = "ignore",
  state = { sickened = {} },
  actions = {
    wash = {
      name = "Wash off the spittle", during = { "town", "exploring", "encounter", "battle" },
      allow = function(_, wash)
        if game.cell and not game:at("water") and not wash.source:has("water") then wash:refuse("That needs water.") end
      end,
      release = true,
    },
  },
  on = {
    start = function(reek)
      for _, who in ipairs(reek.subject:find { side = "friends", within = 5, except = { "reeking", "retching" } }) do
        if not who:save("death") then
          table.insert(reek.state.sickened, who:attach { kind = "retching", modify = { attack = -2 } } or false)
        end
      end
    end,
    finish = function(reek)
      for _, sickness in ipairs(reek.state.sickened) do
        if sickness then sickness:release() end
      end
    end,
  },
}
