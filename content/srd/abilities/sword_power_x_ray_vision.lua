local findings, scrying, x_ray = osr.import("findings"), osr.import("scrying"), osr.import("x_ray")

return osr.ability {
  name = "X-ray vision", tier = "information",
  description = "The wielder peers through a wall, or searches without fail.",
  state = { ready = 0 },
  action = {
    name = "X-ray vision", uses = "3 per day", during = { "exploring", "encounter", "battle" },
    args = { direction = { choices = { "north", "east", "south", "west", "here" }, default = "here" } },
    allow = function(self, use)
      if game.round < self.state.ready then use:refuse("It works only once a turn.") end
      if use.args.direction == "here" then scrying.needs_calm(self, use) end
    end,
    run = function(self, use)
      self.state.ready = game.round + 60
      if use.args.direction ~= "here" then
        findings.tell(x_ray.look(use.source, use.args.direction), "Nothing of note shows that way.")
      elseif scrying.focus(use.source) then
        findings.tell(x_ray.search(use.source), "Nothing is hidden here.")
      end
    end,
  },
}
