local trunk = 18

return osr.effect {
  description = "The subject can chop at a dryad's tree, which falls after 18 points of damage. Her tree_bond keeps the count.",
  kind = "axe_to_hand", ends_on = "encounter_end",
  actions = {
    hew_tree = {
      name = "Hew her tree", phase = "melee", range = "touch", target = { only = "tree_bond" },
      requires = { item = { "hand_axe", "battle_axe" } },
      message = "{source} hacks at the tree of {target}.",
      run = function(_, use)
        local dryad = use.target
        dryad.state.hewn = dryad.state.hewn + game:roll(use.source:has("battle_axe") and "1d8" or "1d6")
        if dryad.state.hewn >= trunk then dryad:apply { message = "The tree falls, and {target} with it.", kill = true } end
      end,
    },
  },
}
