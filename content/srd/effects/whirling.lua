return osr.effect {
  description = "The subject is a whirlwind that batters all in its path, and sweeps the weak aside.",
  kind = "whirling", prevents = "attacking", set = { movement = 120 },
  before = {
    act = function(whirl, act) -- with nobody yet in its path
      if act.name == "hold" and whirl.subject.side ~= "party" then whirl.subject:move(40) end
    end,
  },
  actions = {
    sweep = {
      name = "Sweep through them", phase = "melee", range = 40, target = { area = "10' line", side = "foes" },
      damage = "2d6",
      run = function(whirl, use)
        local feet = whirl.subject:distance(use.target)
        if use.target == use.targets[1] and feet and feet > 5 then whirl.subject:move(feet - 5) end
        if use.target.alive and use.target.hd < 2 then use.target:apply { save = "death", effect = "swept_aside" } end
      end,
    },
    subside = {
      name = "Stop whirling", during = { "town", "exploring", "encounter", "battle" }, odds = "0%", release = true,
      effect = { kind = "changing_form", duration = "5 rounds", prevents = "attacking" },
    },
  },
}
