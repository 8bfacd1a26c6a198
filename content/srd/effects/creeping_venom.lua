local last_stage = {
  condition = "poisoned", duration = "1 turn",
  before = {
    ---@param aim Aim
    targeted = function(_, aim)
      if aim.spell == "neutralize_poison" and game:roll("1d100") <= 25 then aim:cancel() end
    end,
  },
  on = { expire = { kill = "poison" } },
}

return osr.effect {
  description = "A slow venom. Once it is felt, one cure in four fails.",
  kind = "creeping_venom", tags = "poisoned", duration = "1d4+2 turns",
  on = { expire = { save = "death", effect = last_stage } },
}
