return osr.item {
  name = "Potion of Giant Strength", magic = "potion", weight = 10,
  description = "The drinker's weapons do double damage, and boulders become missiles.",
  use = {
    effect = {
      duration = "1d6+6 turns",
      value = {
        damage = function(potion, damage)
          if not damage:is("weapon") then return end
          for _, item in ipairs(potion.subject.wielded) do
            if item:is("girdle_of_giant_strength") then return end
            if item:is("gauntlets_of_ogre_power") and damage:is("melee") then damage:modify(-potion.subject:modifier("str")) end
          end
          damage:multiply(2)
        end,
      },
      action = {
        name = "Throw a boulder", phase = "missile", range = 200, target = { side = "foes" }, hurls = true, damage = "3d6",
      },
    },
  },
}
