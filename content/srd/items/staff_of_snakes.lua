---@param staff Self
---@param hit Hit
local function coil(staff, hit)
  local victim, wielder = hit.target, staff.subject
  if not victim.alive or victim:is { "large", "huge" } then return end
  if not wielder:ask("Turn the staff into a snake?", { default = true }) or victim:save("spells", { magical = true }) then return end
  local body = { name = "Staff snake", ac = 5, hd = 3, movement = 60, abilities = false, attacks = "coil (1)" }
  local snake = wielder:spawn { monster = "rock_python", side = "friends", hp = 20, xp = 0, with = body }[1]
  if not snake then return end
  local coils = victim:attach { extends = "coiled", state = { snake = snake, staff = staff.item } }
  if not coils then return snake:remove() end
  staff.item:attach { kind = "serpent_form", allow = { attack = { refuse = "The staff is a snake." } } }
  snake:attach { kind = "coiling", prevents = { "attacking", "moving" }, secret = true }
end

return osr.item {
  extends = "staff", name = "Staff of Snakes", magic = "staff", bonus = 1, usable_by = "divine",
  description = "A priest's staff that becomes a serpent and binds a foe in its coils.",
  on = { hit = coil },
}
