-- What detecting spells and items find. Each function takes who seeks and how far, and returns findings.
local beings, findings, survey = osr.import("beings"), osr.import("findings"), osr.import("survey")
local detect = {}

---@param who Creature
---@param cell Cell?
---@return boolean
local function in_view(who, cell) return not cell or survey.in_sight(assert(survey.origin(who)), cell) end

---@param who Creature
---@param feet integer
---@return Creature[]
local function company(who, feet)
  local seen = {}
  for _, other in ipairs(who:find { within = feet * game.scale }) do
    if other.side == who.side or who:sees(other) then table.insert(seen, other) end
  end
  return seen
end

---The items in view that pass a test, whether carried or lying. None is named as more than it looks.
---@param who Creature
---@param feet integer
---@param kind string
---@param words string What such an item does, such as "glows".
---@param test fun(id: string, item: Item?): any An item in an unopened cache has only its id.
---@return Finding[]
function detect.items(who, feet, kind, words, test)
  local found = {}
  for _, holder in ipairs(company(who, feet)) do
    for _, item in ipairs(holder.items) do
      if test(item.id, item) then
        table.insert(found, { kind = kind, item = item, creature = holder, text = string.format("%s's %s %s.", holder.name, item.name, words) })
      end
    end
  end
  for _, cell in ipairs(survey.near(who, feet, "treasure")) do
    for _, treasure in ipairs(in_view(who, cell) and cell.treasure or {}) do
      local count = 0
      for i, id in ipairs(treasure.ids) do
        if test(id, treasure.items[i]) then count = count + 1 end
      end
      if count > 0 then table.insert(found, findings.at(cell, { kind = kind, count = count, text = "Something in the treasure {where} " .. words .. "." })) end
    end
  end
  return found
end

---@param thing Creature|Item|Cell|Edge
---@return boolean
local function bespelled(thing)
  for _, effect in ipairs(thing.effects) do
    if effect:is("magical") and not effect:is("detection") then return true end
  end
  return false
end

---@param who Creature
---@param feet integer
---@return Finding[]
function detect.magic_items(who, feet)
  return detect.items(who, feet, "magic", "glows", function(id, item)
    if item then return item:is("magic") or bespelled(item) end
    return game:get("item", id).magic
  end)
end

---Magic items, and creatures, places and doors that are enchanted.
---@param who Creature
---@param feet integer
---@return Finding[]
function detect.magic(who, feet)
  local found, from, doors = detect.magic_items(who, feet), survey.origin(who), {}
  for _, other in ipairs(company(who, feet)) do
    if other:is("enchanted") or bespelled(other) then table.insert(found, { kind = "magic", creature = other, text = other.name .. " glows." }) end
  end
  for _, being in ipairs(beings.near(who, feet)) do
    local enchanted = being.cell and (beings.is(being, { "enchanted" }) or being.creature and bespelled(being.creature))
    if enchanted and in_view(who, being.cell) then table.insert(found, beings.finding(being, "magic", "it glows.")) end
  end
  for _, cell in ipairs(from and survey.visible(from, feet) or {}) do
    if bespelled(cell) then table.insert(found, findings.at(cell, { kind = "magic", text = "The ground {where} glows." })) end
    for _, side in ipairs(survey.directions) do
      local edge = cell:edge(side)
      if not doors[edge.id] and bespelled(edge) then
        table.insert(found, findings.at(cell, { kind = "magic", place = edge, text = "The " .. side .. " side of the ground {where} glows." }))
        doors[edge.id] = true
      end
    end
  end
  return found
end

---Cursed and evil items, and thinking creatures in view who mean harm.
---@param who Creature
---@param feet integer
---@return Finding[]
function detect.evil(who, feet)
  local found = detect.items(who, feet, "evil", "has an evil glow", function(id, item)
    if item and not item:is("magic") then return item:is("evil") end
    local written = game:get("item", id)
    return written.cursed or item and item:is("evil") or beings.lists(written.tags, "evil")
  end)
  local thinks = {} -- by monster, since a horde is of few kinds
  for _, being in ipairs(beings.near(who, feet)) do
    local seen = being.cell and in_view(who, being.cell) or not being.cell and who:sees(being.creature)
    local kind = being.monster or ""
    if thinks[kind] == nil then thinks[kind] = beings.intelligent(being) end
    if seen and beings.hostile(being) and thinks[kind] then table.insert(found, beings.finding(being, "evil", "it means harm.")) end
  end
  return found
end

---Invisible creatures and items in view.
---@param who Creature
---@param feet integer
---@return Finding[]
function detect.invisible(who, feet)
  local unseen = {}
  for _, being in ipairs(beings.near(who, feet)) do
    if beings.is(being, { "invisible" }) and in_view(who, being.cell) then table.insert(unseen, being) end
  end
  local items = detect.items(who, feet, "invisible", "is invisible", function(_, item) return item and item:is("invisible") end)
  return findings.add(beings.findings(unseen, "invisible", "invisible."), items)
end

---Has the party know of the traps in range, but not what they do.
---@param who Creature
---@param feet integer
---@return Finding[]
function detect.traps(who, feet)
  local found, rooms = {}, {}
  for _, cell in ipairs(survey.near(who, feet, "traps")) do
    cell:find_traps()
    for _, trap in ipairs(cell.traps) do
      if trap.kind ~= "room" then
        table.insert(found, findings.at(cell, { kind = "trap", text = "A container {where} is trapped." }))
      elseif not rooms[cell.area] then
        table.insert(found, findings.at(cell, { kind = "trap", text = "There is a trap {where}." }))
        rooms[cell.area] = true
      end
    end
  end
  return found
end

---Has the party know of the secret doors in range. At 0 feet they are those of its own cell.
---@param who Creature
---@param feet integer
---@return Finding[]
function detect.secret_doors(who, feet)
  local found = {}
  for _, cell in ipairs(survey.near(who, feet)) do
    for _, side in ipairs(survey.directions) do
      local edge = cell:edge(side)
      if edge.secret and not edge.found then
        edge:set { found = true }
        table.insert(found, findings.at(cell, { kind = "secret_door", place = edge, text = "There is a secret door {where}, in the " .. side .. " wall." }))
      end
    end
  end
  return found
end

local coins = { { "pp", "platinum" }, { "gp", "gold" }, { "ep", "electrum" }, { "sp", "silver" }, { "cp", "copper" } }

---@param treasure table One of a cell's.
---@return integer coins
local function weight_of_iron(treasure)
  local weight = 0
  for i, id in ipairs(treasure.ids) do
    local item, written = treasure.items[i], game:get("item", id)
    if beings.lists(written.tags, "metal") then weight = weight + (item and item.weight * item.quantity or written.weight or 0) end
  end
  return weight
end

---What each stranger within range has, in the shape of a hoard.
---@param who Creature
---@param feet integer
---@return table[]
local function carried(who, feet)
  local found = {}
  for _, being in ipairs(survey.origin(who) and beings.near(who, feet) or {}) do
    local holder, ids = being.creature, {}
    for i, item in ipairs(holder and holder.items or {}) do ids[i] = item.id end
    if holder then table.insert(found, { cell = being.cell or game.cell, treasure = { coins = holder.purse, ids = ids, items = holder.items } }) end
  end
  return found
end

---The bearing of each mass of coin, of ironware, and of the nearest lead lining. The party's own goods do not count.
---@param who Creature
---@param feet integer
---@param how { least: integer?, metal: string?, lead_blocks: boolean? } The fewest coins that count, and the only metal.
---@return Finding[]
function detect.metals(who, feet, how)
  local found, pointed = {}, {}
  local function point(cell, metal)
    if (how.metal or metal) ~= metal or pointed[metal .. cell.id] then return end
    pointed[metal .. cell.id] = true
    table.insert(found, findings.at(cell, { kind = "metal", text = "There is " .. metal .. " {where}." }, true))
  end
  for _, hoard in ipairs(findings.add(survey.treasure(who, feet), carried(who, feet))) do
    if not (how.lead_blocks and survey.behind_lead(hoard.cell)) then
      for _, coin in ipairs(coins) do
        if hoard.treasure.coins[coin[1]] >= (how.least or 1) then point(hoard.cell, coin[2]) end
      end
      if weight_of_iron(hoard.treasure) >= (how.least or 1) then point(hoard.cell, "iron") end
    end
  end
  for _, cell in ipairs(survey.near(who, feet)) do
    if cell:is("lead") then
      point(cell, "lead")
      break
    end
  end
  return found
end

---The bearing and number of the gems that are not behind lead.
---@param who Creature
---@param feet integer
---@return Finding[]
function detect.gems(who, feet)
  local found = {}
  for _, hoard in ipairs(survey.treasure(who, feet)) do
    local count = hoard.treasure.gems
    if count > 0 and not survey.behind_lead(hoard.cell) then
      local text = count == 1 and "A gem lies {where}." or count .. " gems lie {where}."
      table.insert(found, findings.at(hoard.cell, { kind = "gems", count = count, text = text }, true))
    end
  end
  return found
end

return detect
