-- The words that a monster ability's `when` can be. Any other word is a kind of terrain.

local sizes = { small = 1, medium = 2, large = 3, huge = 4 }

local circumstance = {}

---@param creatures Creature[]
---@param test fun(who: Creature): any
---@return boolean
function circumstance.any(creatures, test)
  for _, who in ipairs(creatures) do
    if test(who) then return true end
  end
  return false
end

---A size as a number, to compare with another.
---@param size string
---@return integer
function circumstance.bulk(size) return sizes[size] end

---@param who Creature
---@return boolean
function circumstance.wounded(who) return who.hp < who.max_hp end

local any, wounded = circumstance.any, circumstance.wounded

---@param beast Creature
local function larger_foe(beast)
  return any(beast:find { side = "foes" }, function(foe) return sizes[foe.size] > sizes[beast.size] end)
end

---@param who Creature
local function waves_a_torch(who)
  if not who.in_melee or not who:effect("flame") then return false end
  for _, item in ipairs(who.wielded) do
    if item:is("fire") then return true end
  end
  return false
end

local function benighted() return game.outdoors and game.night end

---@type table<string, fun(beast: Creature): boolean>
local tests = {
  always = function() return true end,
  lair = function() return game.met == "lair" end,
  dark = function() return not game.lit or benighted() end,
  daylight = function()
    if game:at("open_sky") and not benighted() then return not game:at { "darkness", "continual_darkness" } end
    return game.daylight or game.lit and (game:at("continual_light") or any(game.party, function(who) return who:is("continual_light") end))
  end,
  underground = function() return not game:at("open_sky") end,
  unseen = function(beast) return not any(beast:find { side = "foes" }, function(foe) return foe:sees(beast) end) end,
  melee = function(beast) return any(beast.group, function(fellow) return fellow.in_melee end) end,
  damaged = wounded,
  anyone_wounded = function() return any(game:find(), wounded) end,
  larger_foe = larger_foe,
  no_larger_foe = function(beast) return not larger_foe(beast) end,
  brandished_flame = function(beast) return beast.in_melee and any(beast:find { side = "foes" }, waves_a_torch) end,
}

---Whether any of some circumstances holds for a monster.
---@param when string|string[]
---@param beast Creature
---@return boolean
function circumstance.holds(when, beast)
  if type(when) == "string" then when = { when } end
  for _, word in ipairs(when) do
    if tests[word] and tests[word](beast) or not tests[word] and game:at(word) then return true end
  end
  return false
end

return circumstance
