-- Helpers for the tests of animals.
local fauna = {}

---Plays in a hall of two cells, and returns a sturdy fighter who stands in it.
---@param t Test
---@param area? table The hall's keys, such as its tags.
---@param ... table The members' sheets.
---@return Creature ...
function fauna.hall(t, area, ...)
  t:adventure { levels = { ["1"] = {
    map = "+---+---+---+\n| @ D 1   1 |\n+---+---+---+\n",
    doors = { D = { open = true } },
    areas = { ["1"] = area or "A hall" },
    wandering = { chance = 0 },
  } } }
  local party, sheets = {}, { ... }
  for _, sheet in ipairs(#sheets > 0 and sheets or { { level = 5, hp = 60 } }) do table.insert(party, t:character(sheet)) end
  t:enter()
  t:send("move_party", { direction = "east" })
  return unpack(party)
end

---Has a monster land one attack on a sturdy fighter.
---@param t Test
---@param id string
---@param with string
---@param dice table
---@return Creature victim, Creature beast
function fauna.struck(t, id, with, dice)
  local ann = t:character { level = 5, hp = 60 }
  local beast = t:monster(id)
  dice.attack = 19
  t:dice(dice)
  beast:attack(ann, { with = with })
  return ann, beast
end

---Ends an encounter, and leaves its monsters' victims to their fate.
---@param t Test
function fauna.part(t)
  game:end_encounter()
  t:expect(game.mode, "exploring")
end

return fauna
