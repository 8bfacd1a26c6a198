local daytime, travel = osr.import("daytime"), osr.import("travel")

return osr.command {
  name = "Search this hex",
  description = "Some hours of quartering the ground, which find any town or dungeon that is hidden here.",
  by = "party", during = "exploring", requires = { area = "wilderness" },
  params = { time = "6 hours", chance = 6 },
  allow = function(_, request)
    if daytime.night() then request:refuse("It is too dark to search.") end
  end,
  run = function(self)
    game:pass_time(self.params.time)
    if not travel.undisturbed() then return end
    game:find_way()
    local found = false
    for _, site in ipairs(game.hex.sites) do
      if not site.known and game:roll("1d6") <= self.params.chance then
        game:chart(site.id)
        found = true
      end
    end
    if not found then game:tell("The search turns up nothing new.") end
  end,
}
