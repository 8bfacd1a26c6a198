local casting = osr.import("casting")

for _, case in ipairs {
  { spell = "hold_person_c", mode = "individual", foe = "orc", gives = "paralysed", modifier = -2 },
  { spell = "hold_person_c", mode = "group", foe = "orc", gives = "paralysed", modifier = 0 },
  { spell = "hold_person_mu", mode = "individual", foe = "orc", gives = "paralysed", modifier = -2 },
  { spell = "hold_person_mu", mode = "group", foe = "orc", gives = "paralysed", modifier = 0 },
  { spell = "hold_monster", mode = "individual", foe = "owl_bear", gives = "paralysed", modifier = -2 },
  { spell = "hold_monster", mode = "group", foe = "owl_bear", gives = "paralysed", modifier = 0 },
  { spell = "feeblemind", mode = "feeblemind", foe = "medium", gives = "feebleminded", modifier = -4 },
  { spell = "charm_monster", mode = "individual", foe = "owl_bear", gives = "charmed", modifier = 0 },
  { spell = "charm_monster", mode = "group", foe = "normal_wolf", gives = "charmed", modifier = 0 },
} do
  osr.test((case.spell == "feeblemind" and case.spell or case.spell .. "/" .. case.mode) .. ": takes the living, and spares a zombie", function(t)
    local mab = casting.caster(t)
    local foe, zombie = t:monster(case.foe), t:monster("zombie")
    t:dice { save = 1 }
    mab:cast(case.spell, { mode = case.mode, targets = { zombie } })
    mab:cast(case.spell, { mode = case.mode, targets = { foe } })
    t:expect({ foe:is(case.gives), zombie:is(case.gives) }, { true, false })
    t:expect_event("saving_throw_rolled", { modifier = case.modifier }, 1)
  end)
end
