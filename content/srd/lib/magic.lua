local magic = {}

---Whether a spell, a device or a power that is like them is at work.
---@param what Use
---@return boolean
function magic.at_work(what)
  return what:is { "spell", "device", "potion", "charmed", "controlled", "possessed", "curse" }
end

return magic
