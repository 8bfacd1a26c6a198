local curses = osr.import("curses")

local penalties = { saves = { modify = { save = -2 } }, attacks = { modify = { attack = -4 } } }

return osr.spell {
  name = "Remove Curse",
  description = "Lifts one curse, or lets go of one cursed item. Its reverse lays a curse.",
  lists = { cleric = 3 }, range = "touch",
  useful = function(_, cast)
    if #curses.all(cast.target) == 0 then cast:refuse("There is no curse to lift.") end
  end,
  run = function(_, cast) curses.lift_one(cast, curses.all(cast.target)) end,
  reverse = {
    name = "Curse", save = "spells",
    args = { curse = { choices = { "saves", "attacks", "str", "int", "wis", "dex", "con", "cha" }, default = "attacks" } },
    run = function(_, cast)
      local pick = cast.args.curse
      local penalty = penalties[pick] or { multiply = { [pick] = 0.5 } }
      cast.target:attach { kind = "cursed_" .. pick, tags = "curse", stacking = "ignore", modify = penalty.modify, multiply = penalty.multiply }
    end,
  },
}
