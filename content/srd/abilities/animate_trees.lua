local tree = { name = "Animated Tree", movement = 30, abilities = { animate_trees = false } }

---@param treant Creature
---@return Creature[]
local function trees_of(treant)
  local trees = {}
  for _, who in ipairs(game:find { only = "animated" }) do
    if who:effect("animated").source == treant then table.insert(trees, who) end
  end
  return trees
end

---@return boolean
local function trees_near()
  for _, cell in ipairs(game.cell and game.cell:near(60) or {}) do
    if cell:is("vegetation") then return true end
  end
  return false
end

---@param power Self
local function take_root(power)
  for _, who in ipairs(trees_of(power.subject)) do who:remove() end
end

return osr.ability {
  description = "Within 60' of vegetation it keeps two trees fighting beside it, as slow treants. They stop when it dies.",
  action = {
    name = "Animate trees",
    allow = function(power, use)
      if #trees_of(power.subject) >= 2 or not trees_near() then use:refuse("It can rouse no more trees.") end
    end,
    message = "{source} rouses the trees!",
    run = function(power)
      local treant = power.subject
      for _, who in ipairs(treant:spawn { monster = "treant", with = tree, count = 2 - #trees_of(treant), side = "friends", xp = 0 }) do
        who:attach { kind = "animated", secret = true }
      end
    end,
  },
  on = { death = take_root, encounter_end = take_root },
}
