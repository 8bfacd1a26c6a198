---@param ability Self
---@return string? the reason why the party cannot try
local function obstacle(ability)
  local beast = ability.subject
  if beast.side == "party" or beast.state.tried then return "That has been settled." end
  if beast.able and game.stance ~= "friendly" then return "It must be friendly or helpless." end
  if ability.params.lawful and #game:find { side = "party", only = "lawful" } == 0 then return "It serves only the lawful." end
end

---@param ability Self
local function capture(ability)
  local beast, params = ability.subject, ability.params
  beast.state.tried = true
  local prompt = string.format("%s is captured. It could be trained as %s%s. Does it serve the party now?",
    beast.name, params.as, params.young and ", but only if it is young" or "")
  if not game:ask(prompt, { default = false }) then return end
  beast:join("party")
  if params.mount and not beast:is("rideable") then
    beast:attach { kind = "broken_in", abilities = { rideable = { flying = beast:speed("flying") > 0, lifts = "by_hd" } } }
  end
end

return osr.ability {
  tier = "referee",
  description = "It can be captured if it is friendly, or when all its side lie helpless. The referee says whether it is trained.",
  params = { as = "a mount", young = false, lawful = false, mount = false },
  state = { tried = false },
  actions = {
    capture = {
      name = "Be captured", by = "party", during = "encounter", referee = true,
      allow = function(ability, use)
        local reason = obstacle(ability)
        if reason then use:refuse(reason) end
      end,
      run = capture,
    },
  },
  on = {
    round_end = function(ability)
      if ability.subject.able or ability.subject:is("petrified") or obstacle(ability) then return end
      for _, friend in ipairs(ability.subject:find { side = "friends" }) do
        if friend.able then return end
      end
      capture(ability)
    end,
  },
}
