---@param reader Creature
local function frog(reader)
  local body = { name = "Frog", ac = 9, attacks = "nip (1)", movement = 30, size = "small" }
  reader:attach { kind = "frog_form", tags = "curse", becomes = { monster = "normal_rat", with = body }, prevents = { "attacking", "casting" } }
end

-- By Hit Dice.
local ambushers = {
  "orc", "gnoll", "bugbear", "ogre", "owl_bear", "minotaur", "griffon", "hill_giant", "chimera", "frost_giant", "fire_giant", "cloud_giant", "cyclops",
}

---@param reader Creature
local function ambush(reader)
  local monster = ambushers[math.min(reader.level, #ambushers)]
  local foe = reader:spawn { monster = monster, side = "foes", distance = 5 }[1]
  if not foe then return end
  foe:attack(reader) -- its blow of surprise
  if game.mode == "encounter" then game:set_stance("attacks") end
end

---@param reader Creature
local function theft(reader)
  local magic = {}
  for _, item in ipairs(reader.items) do
    if item:is("magic") then table.insert(magic, item) end
  end
  if #magic > 0 then game:pick(magic):destroy() end
end

---@param reader Creature
local function drain(reader) reader:apply { drain = { levels = 1, xp = "halfway" } } end

---@param reader Creature
local function reroll(reader)
  local prime = reader.class and game:get("class", reader.class).prime_requisites or "str"
  local score = type(prime) == "table" and game:pick(prime) or prime
  local rolled = game:roll("3d6")
  reader:lose { [score] = 15 } -- down to 3, whatever items make it seem
  reader:gain { [score] = rolled - 3 }
end

---@param reader Creature
local function slow_healing(reader)
  reader:attach { kind = "slow_healing", tags = "curse", multiply = { { healing = 0.5, except = "natural" }, { rest_days = 2 } } }
end

local curses = { frog, ambush, theft, drain, reroll, slow_healing }

return osr.item {
  name = "Cursed Scroll", magic = "scroll", weight = 1, cursed = true,
  description = "One look at the writing brings a curse down on the reader.",
  use = { run = function(_, use) curses[game:roll("1d6")](use.target) end },
}
