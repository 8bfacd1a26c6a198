---Turns on the party unless so many of its members are able to stand guard.
---@param captivity Self
---@param needed integer
local function rebel_unless_guarded(captivity, needed)
  local dragon, guards = captivity.subject, 0
  for _, who in ipairs(game.party) do
    if who.able and who.side == "party" then guards = guards + 1 end
  end
  if not dragon.able or dragon.side ~= "party" or guards >= needed and not dragon.away then return end
  captivity:release()
  if dragon.away then return dragon:remove() end
  dragon:apply { message = "{target} is unguarded, and seizes its chance!" }
  dragon:join("monsters")
end

return osr.effect {
  description = "A captive who obeys while it is guarded, and can be sold in town. A sleeping party needs two to keep watch.",
  kind = "subdued", tags = "under_orders", stacking = "ignore", ends_on = "death",
  on = {
    round_end = function(captivity) rebel_unless_guarded(captivity, 1) end,
    turn = function(captivity) rebel_unless_guarded(captivity, 1) end,
    rest = function(captivity, rest)
      if rest.name ~= "turn" then rebel_unless_guarded(captivity, 2) end
    end,
  },
  action = {
    name = "Be sold", by = "party", during = "town",
    run = function(captivity)
      local dragon, buyer = captivity.subject, game.party[1]
      local gp = dragon.hp * (game:roll("1d6") + 4) * 100
      dragon:apply { message = "{target} is sold for " .. gp .. " gp." }
      buyer:gain { valuable = { name = "Price of a dragon", gp = gp } }
      dragon:remove()
    end,
  },
}
