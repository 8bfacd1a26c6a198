local terrain = osr.import("terrain")

return osr.spell {
  name = "Massmorph",
  description = "Disguises a great company as a stand of trees.",
  lists = { magic_user = 4 }, range = 240,
  target = { count = 100, except = { "large", "huge" } },
  allow = terrain.needs({ "vegetation", "open_sky" }, "Trees would fool nobody here."),
  effect = {
    prevents = "being_seen", stacking = "ignore", ends_on = { "step", "move", "attack" },
    actions = {
      dismiss = {
        name = "Drop the disguise", by = "source", during = { "exploring", "encounter", "battle" },
        run = function(_, act)
          for _, who in ipairs(act.source:find { side = "friends" }) do who:cure("massmorph") end
        end,
      },
    },
    on = {
      power = { when = { only = "harmful" }, to = "subject", release = true },
      encounter_start = function(disguise)
        if disguise.subject ~= game.party[1] or #game:find { side = "party", except = "massmorph" } > 0 then return end
        game:tell("They see only trees, and pass by.")
        game:end_encounter()
      end,
    },
  },
}
