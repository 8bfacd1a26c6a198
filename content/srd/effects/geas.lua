---@param geas Self
---@param value Value
local function penalise(geas, value) value:modify(-geas.state.lapses) end

return osr.effect {
  description = "Each day the referee says how the subject has kept to its `task`. A lapse costs 1 from attacks and saves.",
  kind = "geas", every = "1 day", state = { task = "", lapses = 0 },
  value = { attack = penalise, save = penalise },
  on = {
    tick = function(geas)
      if not geas.subject.alive then return end
      local prompt = string.format("%s is under a geas: %s. Lapses so far: %d. What of today?", geas.subject.name, geas.state.task, geas.state.lapses)
      local ruling = game:ask(prompt, { choices = { "obeyed", "lapsed", "dies of it", "fulfilled" } })
      if ruling == "lapsed" then geas.state.lapses = geas.state.lapses + 1 end
      if ruling == "dies of it" then geas.subject:kill() end
      if ruling == "fulfilled" then geas:release() end
    end,
  },
}
