local curses = osr.import("curses")

local evil = { "undead", "enchanted", "possessed" }

---@param monster Creature
---@param modifier integer
local function banish(monster, modifier)
  if monster:is("possessed") then
    monster:cure("possessed")
  elseif monster:save("spells", { modifier = modifier }) then
    monster:attach { condition = "afraid", duration = "1 turn" }
  else
    monster:remove()
  end
end

---@param ward Self
local function repel(ward)
  for _, monster in ipairs(ward.subject:find { side = "foes", only = evil, within = 30 }) do
    if not monster:is("afraid") then banish(monster, 0) end
  end
end

return osr.spell {
  name = "Dispel Evil",
  description = "Banishes or routs undead and enchanted monsters, or frees someone from a cursed item.",
  lists = { cleric = 5 }, range = 30,
  modes = {
    ward = {
      target = "self",
      effect = { duration = "1 turn", concentration = true, on = { start = repel, round_start = repel, round_end = repel } },
    },
    banish = { target = { only = evil }, run = function(_, cast) banish(cast.target, -2) end },
    dispel_curse = { run = function(_, cast) curses.lift_one(cast, curses.items(cast.target)) end },
  },
}
