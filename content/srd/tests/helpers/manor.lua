-- A small dungeon with something for each sense, for tests.
local manor = {}

local map = [[
        +---+
        | 5 |
        +---+
        | 2 |
+---+---+-S-+---+---+---+---+---+---+---+---+
| 4 | @   1 D 3   3 |               | 7   > |
+---+   +---+---+---+               +---+---+
    | . | 8 |
    +   +---+
    | .   6 |
    +---+---+
]]

local areas = {
  ["1"] = { name = "Hall", params = { inscription = "Turn back.", runes = "Azoth.", alignment = "lawful" }, features = { altar = "A stone altar." } },
  ["2"] = {
    name = "Closet", trap = { damage = "1d6" },
    treasure = { description = "A chest.", sp = 1000, gp = 999, gems = { 10, 10 }, items = "dagger_plus_1", trap = { kill = "poison" } },
  },
  ["3"] = {
    name = "Barracks", description = "Rows of bunks.", encounter = { monster = "orc", count = 3, stance = "hostile" },
    params = { thoughts = "Supper is late.", sounds = "Dice rattle.", speech = "Your throw." },
  },
  ["4"] = { name = "Vault", tags = "lead", encounter = "ogre", treasure = { gp = 9000 } },
  ["5"] = { name = "Tomb", encounter = "skeleton" },
  ["6"] = { name = "Den", encounter = { monster = "goblin", stance = "friendly" } },
  ["7"] = { name = "Far Room", encounter = "troll", treasure = { gp = 5000 } },
}

---Brings a lit party of one to the manor's entrance.
---@param t Test
---@param sheet? table
---@return Creature
function manor.visit(t, sheet)
  t:adventure { levels = { ["1"] = { map = map, areas = areas, wandering = { chance = 0 } }, ["2"] = { map = "+---+\n| < |\n+---+" } } }
  local full = { name = "Ysolde", class = "magic_user", level = 11, hp = 60 }
  for key, value in pairs(sheet or {}) do full[key] = value end
  local seer = t:character(full)
  seer:attach { light = 30 }
  t:enter()
  return seer
end

---Visits with one spell in mind, and casts it.
---@param t Test
---@param spell string
---@param fields? table More for the command.
---@return Creature
function manor.cast(t, spell, fields)
  local seer = manor.visit(t)
  seer:gain { spell = spell }
  local command = { source = seer, spell = spell }
  for key, value in pairs(fields or {}) do command[key] = value end
  t:send("cast_spell", command)
  return seer
end

---Fails unless the findings so far with some words in their text are so many.
---@param t Test
---@param words string
---@param times? integer By default 1.
function manor.told(t, words, times)
  local texts, count = {}, 0
  for i, finding in ipairs(t:events("revealed")) do
    texts[i] = finding.text
    if string.find(finding.text, words, 1, true) then count = count + 1 end
  end
  assert(count == (times or 1), string.format("'%s' was told %d times in: %s", words, count, table.concat(texts, " | ")))
end

---Visits the manor with an item, worn if it can be, and returns its holder and a way to use it.
---@param t Test
---@param id string
---@return Creature
---@return fun(mode: string?, args: table?): Result
---@return Item
function manor.bearing(t, id)
  local seer = manor.visit(t)
  local item = seer:receive(id)
  if item:is { "worn", "ring" } then seer:equip(item) end
  return seer, function(mode, args) return t:send("use_item", { source = seer, item = item, mode = mode, args = args }) end, item
end

return manor
