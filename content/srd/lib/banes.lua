-- Common gear that is a weapon against one kind of monster.
local banes = {}

---A hook that gives an effect, and so its action, to each of the subject's foes who has one of some items.
---@param effect string
---@param items string|string[]
---@return fun(self: Self)
function banes.offer(effect, items)
  return function(weakness)
    for _, foe in ipairs(weakness.subject:find { side = "foes", except = effect }) do
      if foe:has(items) then foe:attach(effect) end
    end
  end
end

return banes
