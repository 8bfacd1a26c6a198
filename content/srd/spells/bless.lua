return osr.spell {
  name = "Bless",
  description = "Heartens allies who are not yet fighting, so they strike better. Its reverse hampers foes.",
  lists = { cleric = 2 }, range = 60,
  modes = {
    battle = {
      target = { area = "20' square", side = "friends" },
      useful = function(_, cast)
        if cast.target.in_melee then cast:refuse("They are already in melee.") end
      end,
      effect = { duration = "6 turns", modify = { attack = 1, damage = 1, morale = 1, stack = "bless" } },
    },
    ritual = {
      target = "place",
      args = { item = { type = "item", default = "", description = "Something to bless in place of the ground." } },
      run = function(_, cast)
        local thing = cast.args.item ~= "" and cast.args.item or cast.cell
        if thing then thing:attach { kind = "blessed", stacking = "ignore" } end
      end,
    },
  },
  reverse = {
    name = "Blight", mode = "battle", save = "spells",
    target = { area = "20' square", side = "foes" },
    effect = { kind = "blight", duration = "6 turns", modify = { attack = -1, damage = -1, morale = -1, stack = "bless" } },
  },
}
