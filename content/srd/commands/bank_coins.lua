local strongbox = osr.import("strongbox")

---The coins that a member can spare: all but some gold and platinum.
---@param self Self
---@param who Creature
---@return table
local function spare(self, who)
  local purse, keep = who.purse, self.params.keep
  return { gp = math.max(purse.gp - keep, 0), pp = math.max(purse.pp - keep, 0), ep = purse.ep, sp = purse.sp, cp = purse.cp }
end

---@return Holding?
local function box_here()
  for _, box in ipairs(game:holdings("strongbox")) do
    if box.at_hand then return box end
  end
end

return osr.command {
  name = "Put spare coins in a strongbox here",
  description = "Each character keeps some gold, and the rest waits in this town. The box is free, and takes other goods too.",
  by = "party", during = "town",
  params = { keep = 100 },
  allow = function(self, request)
    for _, who in ipairs(strongbox.depositors()) do
      if who.coins > 2 * self.params.keep or who.movement == 0 and not box_here() then return end
    end
    request:refuse("Nobody has coins enough to be a burden.")
  end,
  run = function(self)
    local box = box_here() or game:found("strongbox")
    for _, who in ipairs(strongbox.depositors()) do
      if who.coins > self.params.keep then box:stow_coins(who, spare(self, who)) end
    end
  end,
}
