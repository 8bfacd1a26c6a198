-- What the abilities of sentient swords share. Each is a part of the sword, so `self.item` is the sword.
local findings, survey = osr.import("findings"), osr.import("survey")
local sword = {}

sword.anywhere = { "town", "exploring", "encounter", "battle" }

---Whether the wielder is a player's character. A stranger has long since come to terms with their sword.
---@param self Self
---@return boolean
function sword.tests(self) return self.subject.side == "party" and self.subject.class ~= nil and self.subject.alive end

---How many times a sword has an extraordinary power.
---@param item Item
---@param power string
---@return integer
function sword.copies(item, power)
  local count = 0
  for _, held in ipairs(assert(item.mind).extraordinary) do
    if held == power then count = count + 1 end
  end
  return count
end

---What the sword has settled about itself: its `tongues`, and any `quarry`.
---@param item Item
---@return Record
function sword.nature(item)
  local nature = item:effect("sword_nature")
  return nature and nature.state or { tongues = {} }
end

local quarries = {
  arcane_spell_casters = { "arcane", "medium", "elf_monster" },
  divine_spell_casters = { "divine", "acolyte" },
  warriors = { "fighter", "dwarf", "halfling", "veteran_1", "veteran_2", "veteran_3", "berserker", "brigand", "noble", "dwarf_monster" },
  lawful_creatures = "lawful",
  chaotic_creatures = "chaotic",
}

---Whether a creature is one that the sword was made to slay.
---@param item Item
---@param who Creature
---@return boolean
function sword.hunts(item, who)
  local purpose = assert(item.mind).purpose
  local words = purpose and (quarries[purpose] or sword.nature(item).quarry)
  return words and who:is(words) or false
end

---Whether the wielder faces the sword's quarry.
---@param self Self
---@return boolean
function sword.faces_quarry(self)
  for _, foe in ipairs(self.item.mind.purpose and self.subject:find { side = "foes" } or {}) do
    if sword.hunts(self.item, foe) then return true end
  end
  return false
end

---The action of a power that finds things out.
---@param name string
---@param uses string? Nil for at will.
---@param seek fun(who: Creature, args: Record, self: Self): Finding[]
---@param args? table
---@return table
function sword.sense(name, uses, seek, args)
  return {
    name = name, uses = uses, args = args, during = sword.anywhere,
    run = function(self, use) findings.tell(seek(use.source, use.args, self), "The sword senses nothing.") end,
  }
end

---The cells within 10', and their sides, that have a tag.
---@param who Creature
---@param terrain string
---@param text string
---@return Finding[]
function sword.ground(who, terrain, text)
  local found, edges = {}, {}
  for _, cell in ipairs(survey.near(who, 10)) do
    if cell:is(terrain) then table.insert(found, findings.at(cell, { kind = terrain, text = text })) end
    for _, side in ipairs(survey.directions) do
      local edge = cell:edge(side)
      if edge:is(terrain) and not edges[edge.id] then table.insert(found, findings.at(cell, { kind = terrain, place = edge, text = text })) end
      edges[edge.id] = true
    end
  end
  return found
end

return sword
