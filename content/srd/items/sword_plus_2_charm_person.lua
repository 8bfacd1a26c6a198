local WEEK = 7 * 8640

return osr.item {
  name = "Sword +2, Charm Person", extends = "sword", magic = "sword", bonus = 2,
  description = "A strongly enchanted blade that can win a person's devotion, three times a week.",
  state = { ready_at = { 0, 0, 0 } },
  use = {
    range = 120, target = { only = "person" },
    useful = function(sword, use)
      if game.round < sword.item.state.ready_at[1] then use:refuse("It works only three times a week.") end
    end,
    run = function(sword, use)
      local ready_at = sword.item.state.ready_at
      table.remove(ready_at, 1)
      table.insert(ready_at, game.round + WEEK)
      use.source:cast("charm_person", { targets = { use.target } })
    end,
  },
}
