local hated = { "dragon", "giant", "undead", "lycanthrope", "troll", "orc", "goblin", "ogre" }

---Settles what the tables leave open, the first time that the sword is held.
---@param self Self
local function wake(self)
  local sword, mind = self.item, assert(self.item.mind)
  if sword:effect("sword_nature") then return end
  local tongues, unknown = {}, {}
  for _, id in ipairs(game:ids("language")) do
    if id ~= "common" and not game:get("language", id).alignment then table.insert(unknown, id) end
  end
  for i = 1, math.min(mind.languages, #unknown + 1) do
    tongues[i] = i == 1 and "common" or game:pick(unknown)
    for place = #unknown, 1, -1 do
      if unknown[place] == tongues[i] then table.remove(unknown, place) end
    end
  end
  sword:attach { extends = "sword_nature", state = { tongues = tongues, quarry = mind.purpose == "specific_monster" and game:pick(hated) } }
end

return osr.ability {
  description = "The sword has a mind, with languages and perhaps a hatred of its own.",
  priority = 1,
  on = { equip = wake, spawn = wake },
}
