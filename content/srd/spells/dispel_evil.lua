local curses = osr.import("curses")

local evil = { "undead", "enchanted", "possessed" }

---@param monster Creature
---@param modifier integer
local function banish(monster, modifier)
  if monster:is("possessed") then
    monster:cure("possessed")
  elseif monster:save("spells", { modifier = modifier }) then
    monster:attach { condition = "afraid", duration = "1 turn" }
    monster:forfeit("attacks")
  else
    monster:remove()
  end
end

local too_near = { side = "foes", only = evil, within = 30 }

---@param monster Creature
local function repel(monster)
  if not monster:is("afraid") then banish(monster, 0) end
end

---@param ward Self
local function repel_all(ward)
  for _, monster in ipairs(ward.subject:find(too_near)) do repel(monster) end
end

return osr.spell {
  name = "Dispel Evil",
  description = "Banishes or routs undead and enchanted monsters, or frees someone from a cursed item.",
  lists = { cleric = 5 }, range = 30,
  modes = {
    ward = {
      target = "self",
      effect = {
        duration = "1 turn", concentration = true,
        on = { start = repel_all, round_start = repel_all, round_end = repel_all },
        aura = { target = too_near, on = { move = function(ward) repel(ward.subject) end } },
      },
    },
    banish = { target = { only = evil }, run = function(_, cast) banish(cast.target, -2) end },
    dispel_curse = { run = function(_, cast) curses.lift_one(cast, curses.items(cast.target)) end },
  },
}
