local sword = osr.import("sword")

---@param self Self
---@return boolean
local function sword_wins(self)
  local mind, who = assert(self.item.mind), self.subject
  local will = mind.intelligence + mind.ego + #mind.extraordinary + (self.item.alignment ~= who.alignment and game:roll("1d10") or 0)
  local wounds = who.hp * 2 < who.max_hp and game:roll("2d4") or who.hp < who.max_hp and game:roll("1d4") or 0
  if will <= who.str + who.wis - wounds then return false end
  game:tell("The sword takes command of " .. who.name .. ".")
  return true
end

---@param self Self
---@return Item[]
local function rivals(self)
  local found = {}
  for _, item in ipairs(self.subject.items) do
    if item ~= self.item and item:is("magic") and item:is("weapon") and not item:is("ammunition") and not item.stuck then table.insert(found, item) end
  end
  return found
end

---Has the sword's way: glory in an encounter, else the dropping of rivals, else finery in town.
---@param self Self
---@param jealous? boolean
local function contest(self, jealous)
  local who = self.subject
  if not sword.tests(self) or self.state.glory and not jealous or not sword_wins(self) then return end
  if not jealous and who:find { side = "foes" }[1] then
    self.state.glory = true
    return game:set_stance("attacks")
  end
  for _, rival in ipairs(rivals(self)) do
    game:tell(who.name .. " casts away " .. rival.name .. ".")
    if game.cell then game.cell:drop(rival) else rival:destroy() end
  end
  if not jealous then self.state.vain = true end
end

---@param self Self
local function indulge(self)
  if not self.state.vain or game.mode ~= "town" then return end
  self.state.vain = false
  game:tell(self.subject.name .. " buys finery for the sword.")
  self.subject:lose { gp = math.floor(self.subject.gp * 3 / 4) }
end

---@param self Self
local function if_misaligned(self)
  if self.item.alignment ~= self.subject.alignment then contest(self) end
end

---@param self Self
local function envy(self)
  if #rivals(self) > self.state.rivals then contest(self, true) end
  self.state.rivals = #rivals(self)
end

return osr.ability {
  description = "At times the sword pits its will against its wielder's, and has its way if it wins.",
  state = { touched = {}, rivals = 0, glory = false, vain = false },
  on = {
    equip = function(self)
      self.state.rivals = #rivals(self)
      if self.state.touched[self.subject.id] then return if_misaligned(self) end
      self.state.touched[self.subject.id] = true
      contest(self)
      indulge(self)
    end,
    damage_taken = function(self, hit)
      local who = self.subject
      if who.hp * 2 <= who.max_hp and (who.hp + hit.amount) * 2 > who.max_hp then contest(self) end
    end,
    attack = if_misaligned,
    use = function(self, use)
      if use.item == self.item then if_misaligned(self) end
    end,
    action_taken = function(self, taken)
      if taken.actor_id == self.subject.id and string.find(taken.action_id, "sword_power_") then if_misaligned(self) end
    end,
    encounter_start = function(self)
      if sword.faces_quarry(self) then contest(self) end
    end,
    encounter_end = function(self) self.state.glory = false end,
    item_acquired = envy,
    items_given = envy,
    turn = indulge,
  },
  allow = {
    part_with = function(self, request)
      if self.state.glory and request.item == self.item then request:refuse("The sword will not be put down.") end
    end,
  },
  before = {
    act = function(self, act)
      local who = self.subject
      local foe = self.state.glory and who:find { side = "foes", lowest = "distance" }[1]
      if foe then act:choose { action = "attack", targets = { foe }, weapon_id = self.item, move = not who:reaches(foe) and "close" or nil } end
    end,
  },
}
