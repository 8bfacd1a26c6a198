local at_work = osr.import("magic").at_work

---@param magic Use
---@return boolean
local function crosses(magic)
  return at_work(magic) and magic.source ~= nil and magic.source.side ~= magic.target.side
end

---@param _ Self
---@param magic Request
local function bar(_, magic)
  if crosses(magic) then magic:refuse("No magic crosses the circle.") end
end

return osr.item {
  name = "Scroll of Protection from Magic", magic = "scroll", weight = 1,
  description = "Anyone can read it out to raise a brief ward that no spell crosses, in or out.",
  use = {
    effect = {
      duration = "1d4 turns", dispellable = false,
      aura = {
        allow = { targeted = bar, effect = bar },
        before = {
          damage_taken = function(_, hit)
            if crosses(hit) then hit:set(0) end
          end,
        },
      },
    },
  },
}
