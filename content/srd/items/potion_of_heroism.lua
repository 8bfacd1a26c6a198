local categories = { death = 1, wands = 2, paralysis = 3, breath = 4, spells = 5 }

---The class and level that a drinker acts as, and the Hit Dice gained. There is none for those it cannot help.
---@param who Creature
---@return string?, integer, integer
local function hero(who)
  if who:is("normal_human") then return "fighter", 4, 4 end
  if not who.class or not who:is { "fighter", "dwarf", "halfling" } or who.level > 10 then return nil, 0, 0 end
  local gained = who.level <= 3 and 3 or who.level <= 7 and 2 or 1
  return who.class, who.level + gained, gained
end

---A class table's row for a level. Its keys are levels or ranges, such as "4-6".
---@param rows table
---@param level integer
---@return any
local function row(rows, level)
  local best, found = 0, nil
  for key, value in pairs(rows) do
    local from = tonumber(string.match(key, "^%d+")) or 0
    if from <= level and from > best then best, found = from, value end
  end
  return found
end

---@param potion Self
local function embolden(potion)
  local who, state = potion.subject, potion.state
  local class_id, level, dice = hero(who)
  if not class_id then return end
  local class = game:get("class", class_id)
  local usual = who.class and row(class.saves, who.level) or { 14, 15, 16, 17, 18 }
  for i, needed in ipairs(row(class.saves, level)) do state.saves[i] = usual[i] - needed end
  state.level, state.thac0 = level, row(class.thac0, level)
  for gained = level - dice + 1, level do
    local rolls = gained <= (class.last_hit_die or 9)
    state.hp = state.hp + (rolls and math.max(game:roll(class.hit_die) + who:modifier("con"), 1) or class.hp_after or 1)
  end
  who:gain { max_hp = state.hp }
end

return osr.item {
  name = "Potion of Heroism", magic = "potion", weight = 10,
  description = "For a while a warrior or a commoner fights as one far more seasoned.",
  use = {
    effect = {
      duration = "1d6+6 turns",
      state = { level = 0, thac0 = 20, saves = {}, hp = 0, taken = 0 },
      value = {
        hd = function(potion, hd) hd:improve(potion.state.level) end,
        thac0 = function(potion, thac0) thac0:improve(potion.state.thac0) end,
        save = function(potion, save) save:modify(potion.state.saves[categories[save.name]] or 0) end,
      },
      on = {
        start = embolden,
        damage_taken = function(potion, hit) potion.state.taken = potion.state.taken + hit.amount end,
        finish = function(potion)
          local who, extra = potion.subject, potion.state.hp
          local own = who.hp - math.max(extra - potion.state.taken, 0)
          if extra == 0 then return end
          who:lose { max_hp = extra }
          if who.alive then who:set_hp(math.max(math.min(own, who.max_hp), 1)) end
        end,
      },
    },
  },
}
