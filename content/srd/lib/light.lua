-- The modes that the spells of light share.
local light = {}

---A mode that puts on an item the effect of its spell's mode `illuminate`.
light.object = {
  name = "on an object", range = 0, target = "self", args = { item = "item" },
  ---@param spell Self
  ---@param cast Use
  run = function(spell, cast) cast.args.item:attach(game:get("spell", spell.id).modes.illuminate.effect) end,
}

---A mode that ends one kind of light on a place, or on a creature and all that it has.
---@param kind string
---@return table
function light.cancel(kind)
  return {
    target = "place", cure = kind,
    ---@param cast Use
    run = function(_, cast)
      for _, item in ipairs(cast.target and cast.target.items or {}) do
        local glow = item:effect(kind)
        if glow then glow:release() end
      end
    end,
  }
end

return light
