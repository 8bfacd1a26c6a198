local terrain = osr.import("terrain")

---@param grip Self
---@param attack Request
local function out_of_reach(grip, attack)
  if grip.state.height > 10 and attack:is("melee") and not (terrain.flies(attack.source) or terrain.flies(attack.target)) then
    attack:refuse("It is too high to reach.")
  end
end

return osr.effect {
  description = "Its source moves the subject 20' a round, and it falls when it is let go.",
  concentration = true, dismissible = true, prevents = "moving",
  state = { height = 0 },
  actions = {
    move = {
      name = "Move by will", by = "source", during = { "exploring", "encounter", "battle" },
      args = { way = { choices = { "up", "down", "away", "closer" } } },
      run = function(grip, act)
        local way, who = act.args.way, grip.target
        if way == "up" or way == "down" then
          local headroom = game:at("open_sky") and 120 or game:at("high_ceiling") and 30 or 10
          grip.state.height = math.max(0, math.min(headroom, grip.state.height + (way == "up" and 20 or -20)))
          game:tell(who.name .. " is " .. grip.state.height .. "' off the ground.")
        elseif way == "closer" or (act.source:distance(who) or 0) <= 100 then
          who:move((way == "closer") == (who.side ~= act.source.side) and 20 or -20)
        end
      end,
    },
  },
  allow = { attack = out_of_reach, attacked = out_of_reach },
  on = {
    finish = function(grip)
      if grip.subject.alive and not terrain.flies(grip.subject) then terrain.fall(grip.subject, grip.state.height) end
    end,
  },
}
