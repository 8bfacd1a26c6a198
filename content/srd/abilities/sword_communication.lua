local findings, sword, writing = osr.import("findings"), osr.import("sword"), osr.import("writing")

---@param self Self
local function introduce(self)
  local mind, powers = assert(self.item.mind), {}
  for _, list in ipairs { mind.sensory, mind.extraordinary } do
    for _, power in ipairs(list) do
      table.insert(powers, string.lower(game:get("ability", "sword_power_" .. power).name))
    end
  end
  local text = (mind.speaks and "The sword speaks of its powers: " or "The sword makes its powers felt: ") .. table.concat(powers, ", ") .. "."
  game:reveal { kind = "sword", item = self.item, text = text }
  if not self.item.identified and self.subject.side == "party" then self.item:identify() end
end

---The language in which the sword can talk to someone.
---@param self Self
---@param other Creature
---@return string?
local function shared_tongue(self, other)
  for _, tongue in ipairs(sword.nature(self.item).tongues) do
    for _, theirs in ipairs(other.languages) do
      if theirs == tongue then return tongue end
    end
  end
  return nil
end

---@param self Self
local function interpret(self)
  for _, other in ipairs(self.item.mind.speaks and self.subject:find { side = "foes" } or {}) do
    local tongue = other.group[1] == other and self.subject:sees(other) and shared_tongue(self, other)
    if tongue then
      game:reveal { kind = "language", creature = other, text = "The sword interprets for " .. other.name .. ", in " .. game:get("language", tongue).name .. "." }
    end
  end
end

return osr.ability {
  description = "The sword tells its wielder what it can do. A clever one interprets, and reads.",
  tier = "information",
  on = {
    equip = introduce,
    encounter_start = interpret,
    sense = findings.sensing(function(who, self)
      return self.item.mind.reads and findings.add(writing.plain(who), writing.magical(who)) or {}
    end),
  },
}
