return osr.command {
  name = "Ask around for rumours",
  description = "Some hours of gossip, and a roll on the town's table of rumours. One that is new goes in the journal.",
  by = "party", during = "town", uses = "3 per visit",
  params = { time = "2 hours" },
  state = { heard = {} },
  allow = function(_, request)
    if not game.town.rumours then request:refuse("Nobody here has anything to tell.") end
  end,
  run = function(self)
    local rumours = game.town.rumours or ""
    game:pass_time(self.params.time)
    local rumour = game:roll_table(rumours, game.party[1], { tell = true })
    local gist = rumour:sub(1, 60)
    if rumour == "" or self.state.heard[gist] then return end
    self.state.heard[gist] = true
    game:journal(rumour)
  end,
}
