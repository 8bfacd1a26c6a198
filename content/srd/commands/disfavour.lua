return osr.command {
  name = "Put a deity's disfavour",
  description = "A divine caster is at -1 to hit, or has one spell fewer of each level, until restore_favour.",
  by = "referee", during = { "town", "exploring", "encounter", "battle" },
  target = { only = "divine" },
  args = { penalty = { choices = { "attacks", "spells" } } },
  params = { attacks = 1, spells = 1 },
  allow = function(_, use)
    if not use.target:is("divine") then use:refuse(use.target.name .. " serves no deity.") end
  end,
  run = function(command, use)
    local who = use.target
    if use.args.penalty == "attacks" then
      game:tell(who.name .. " falls from favour, and no god guides their arm.")
      who:attach { extends = "out_of_favour", modify = { attack = -command.params.attacks } }
    else
      game:tell(who.name .. " falls from favour, and fewer of their prayers will be answered.")
      who:attach { extends = "out_of_favour", modify = { spell_slots = -command.params.spells } }
    end
  end,
}
