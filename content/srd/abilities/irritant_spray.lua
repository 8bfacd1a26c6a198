return osr.ability {
  description = "Out of the water, it can spray one foe once a turn, who must save against poison or be stunned for a turn.",
  action = {
    name = "Spray", phase = "melee", range = "touch", odds = "1 in 2",
    allow = function(spray, use)
      if game:at("deep_water") or spray.subject:is("spent_spray") then use:refuse("It cannot spray now.") end
    end,
    run = function(spray, use)
      spray.subject:attach { kind = "spent_spray", duration = "1 turn", secret = true }
      use.target:apply { message = "{source} sprays {target}!", save = "death", effect = { extends = "stunned", tags = "poison", duration = "1 turn" } }
    end,
  },
}
