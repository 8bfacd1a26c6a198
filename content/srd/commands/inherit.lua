---@param heir Creature
---@param dead Creature
---@return string? the reason why not
local function obstacle(heir, dead)
  if dead.alive or not dead:is("character") then return "Only a dead member leaves an inheritance." end
  if heir.hired or dead.hired then return "A retainer neither leaves an inheritance nor takes one." end
  if heir.level > 1 or heir.xp > 0 or heir.state.heir then return "An heir must be a new character of 1st level." end
  if dead.state.heir or dead.state.settled then return "Each player can leave an inheritance only once." end
  if dead.coins + dead.valuables + #dead.items == 0 then return dead.name .. " has nothing to leave." end
end

---@param will Self
---@param use Use
local function settle(will, use)
  local heir, dead = use.source, use.target
  dead.state.settled = true
  -- Only the referee knows who has played whom.
  if game.state.any and game:ask("Has the player of " .. dead.name .. " left an inheritance before?", { default = false }) then
    return game:tell("The will of " .. dead.name .. " is void: a player can leave only one.")
  end
  game.state.any, heir.state.heir = true, true
  dead:sell_valuables()
  local estate = dead.gp
  local tax = math.floor(estate * will.params.tax_percent / 100)
  game:tell(string.format("%s inherits the goods of %s, and %d gp less a tax of %d gp.", heir.name, dead.name, estate, tax))
  dead:lose { gp = estate }
  heir:gain { gp = estate - tax }
  for _, item in ipairs(dead.items) do heir:receive(item) end
end

return osr.command {
  name = "Claim the will",
  description = "A new character takes what a dead member had, less a tax on the treasure. Each player leaves one will.",
  during = "town",
  target = { side = "party", dead = true },
  params = { tax_percent = 10 },
  state = { heir = false, settled = false, any = false },
  allow = function(_, use)
    local reason = obstacle(use.source, use.target)
    if reason then use:refuse(reason) end
  end,
  run = settle,
}
