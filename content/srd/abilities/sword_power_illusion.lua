local illusion, sword = osr.import("illusion"), osr.import("sword")

local DAILY = 3

---@param self Self
---@return integer
local function used(self) return self.state.day == game.day and self.state.used or 0 end

---One of the spell's modes. They share the day's uses.
---@param mode string
---@param work fun(use: Use)
---@return table
local function form(mode, work)
  return {
    name = "Illusion: " .. mode, casts = { spell = "phantasmal_force", mode = mode }, during = sword.anywhere,
    allow = function(self, use)
      if used(self) >= DAILY then use:refuse("The sword has no more illusions today.") end
    end,
    run = function(self, use)
      if self.state.round ~= game.round then self.state.used = used(self) + 1 end -- an attack runs once for each victim
      self.state.day, self.state.round = game.day, game.round
      work(use)
    end,
  }
end

local attack = form("attack", function(use)
  if not use.target:save("spells", { magical = true }) then illusion.wound(use.target, game:roll(math.min(use.level, 6) .. "d6")) end
end)
attack.save = false -- rolled above, so that a use is counted even when all save

return osr.ability {
  name = "Illusion",
  description = "The wielder conjures a phantasmal force.",
  state = { day = 0, used = 0, round = -1 },
  actions = {
    monster = form("monster", function(use) illusion.monster(use, "concentrating") end),
    attack = attack,
    scene = form("scene", function(use) illusion.scene(use, "concentrating") end),
    freeform = form("freeform", function(use) illusion.freeform(use, "concentrating") end),
  },
}
