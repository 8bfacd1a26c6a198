local terrain = osr.import("terrain")
local zone = osr.import("zone")

---@param who Creature
---@return string
local function time_to_break_free(who)
  local girdle = who:has("girdle_of_giant_strength")
  if who:is { "giant", "huge", "potion_of_giant_strength" } or girdle and girdle.equipped then return "2 rounds" end
  return (who.str > 18 or who:is("ogre")) and "4 rounds" or "2d4 turns"
end

---@param web Self
---@param who Creature
---@return boolean
local function sticks(web, who)
  return who:speed("in_webs") == 0 and not who:is { "crack", "entangled" } and (who:can("magic") or not web:is("spell"))
end

---@param web Self
---@param victims Creature[]
local function catch(web, victims)
  local holds = {}
  for _, who in ipairs(victims) do
    local hold = sticks(web, who) and who:attach { kind = "web", condition = "entangled", duration = time_to_break_free(who) }
    if hold then table.insert(holds, hold) end
  end
  if #holds == 0 then return end
  for _, hold in ipairs(web.state.parts) do
    if hold then table.insert(holds, hold) end
  end
  web.state.parts = holds -- once, since each change of state costs as much as all of it
end

---@param web Self
local function catch_all(web) catch(web, zone.inside(web)) end

---@param web Self
local function ignite(web)
  if web.state.burning then return end
  web.state.burning = true
  web:last("2 rounds")
  game:tell("The web catches fire.")
end

return osr.effect {
  description = "On a cell: a zone of strands that hold whoever is in it or comes into it, until they break free or it burns.",
  kind = "web", duration = "48 turns",
  tags = "zone", state = { low = -5, high = 5, burning = false, parts = {} },
  actions = {
    burn = {
      name = "Burn the web", during = { "exploring", "encounter", "battle" },
      allow = function(web, act)
        if web.state.burning or not act.source:is("flame") then act:refuse("That needs a flame, and a web that is not yet alight.") end
      end,
      run = ignite,
    },
  },
  before = {
    move = function(web, move)
      local entry = zone.entry(web, move)
      if entry and sticks(web, move.source) then move:stop(entry) end
    end,
  },
  value = {
    pursuit = function(web, zeal)
      if zone.bars(web, web.subject) and sticks(web, web.subject) then zeal:multiply(0) end
    end,
  },
  on = {
    start = catch_all,
    step = function(web)
      zone.centre(web)
      catch_all(web)
    end,
    move = function(web, move)
      if zone.entry(web, move) then catch(web, { move.source }) end
    end,
    damage_taken = function(web, hit)
      if hit:is("fire") and zone.holds(web, hit.target) then ignite(web) end
    end,
    finish = function(web)
      if web.state.burning then
        for _, who in ipairs(zone.inside(web)) do who:damage("1d6", { type = "fire" }) end
      end
      terrain.release_parts(web)
    end,
  },
}
