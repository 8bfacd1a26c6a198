local function rouse_all()
  for _, who in ipairs(game:find { only = "slumber" }) do who:cure("slumber") end
end

return osr.effect {
  description = "A light sleep. The subject is attacked at +2 for one round of battle, and speech or harm wakes it.",
  kind = "slumber", condition = "dozing", ends_on = "round_end",
  set = { surprise = 0 },
  before = {
    reaction = function(_, roll)
      if roll.source then rouse_all() end
    end,
  },
  on = {
    encounter_start = function(slumber)
      slumber.subject:apply { message = "{target} is asleep." }
      if #game:find { side = "monsters", except = "slumber" } == 0 then game:set_stance("indifferent") end
    end,
    damage_taken = function()
      if game.mode ~= "battle" then rouse_all() end
    end,
  },
}
