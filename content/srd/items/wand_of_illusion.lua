local illusion = osr.import("illusion")

---@param mode string
---@return table
local function on_the_move(mode)
  return {
    name = mode, casts = { spell = "phantasmal_force", mode = mode },
    run = function(_, use) illusion[mode](use, "concentrating_on_the_move") end,
  }
end

return osr.item {
  name = "Wand of Illusion", magic = "wand", weight = 10, usable_by = "arcane", charges = "2d10",
  description = "Conjures a false sight for as long as the wielder attends to it.",
  powers = {
    monster = on_the_move("monster"),
    attack = { name = "attack", casts = { spell = "phantasmal_force", mode = "attack" } },
    scene = on_the_move("scene"),
    freeform = on_the_move("freeform"),
  },
}
