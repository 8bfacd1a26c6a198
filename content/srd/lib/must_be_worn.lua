---An `allow` for the power of an item that does nothing from the pack.
---@param self Self
---@param use Request
return function(self, use)
  if not self.item.equipped then use:refuse("It must be worn.") end
end
