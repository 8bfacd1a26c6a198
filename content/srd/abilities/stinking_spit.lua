return osr.ability {
  description = "It spits up to 10' as if at AC 9. Whoever is hit reeks, and must save against poison or be stunned for a turn.",
  action = {
    name = "Spit", phase = "missile", range = 10, odds = "1 in 2",
    run = function(spit, use)
      if not spit.subject:attack(use.target, { with = "spit" }) then return end
      use.target:apply { save = "death", effect = { extends = "stunned", tags = "poison", duration = "1 turn" } }
      use.target:attach("reeking")
    end,
  },
  before = {
    attack = function(spit, attack)
      if attack.name == "spit" then attack:need(spit.subject.thac0 - 9) end
    end,
  },
}
