---The added years that kill, for a creature met in its prime.
---@param who Creature
---@return integer
local function years_left(who)
  if who:is { "elf", "elf_monster", "dragon" } then return 250 end
  if who:is { "dwarf", "dwarf_monster", "gnome", "giant" } then return 100 end
  return who:is("animal") and 20 or 50
end

return osr.item {
  name = "Staff of Withering", magic = "staff", tags = "blunt", weight = 40, usable_by = "divine", charges = "3d10",
  description = "A priest's staff whose every charged blow adds ten years to the victim's age.",
  use = {
    phase = "melee", range = "touch", target = { side = "foes" }, strikes = true, except = { "undead", "enchanted" }, charges = 0,
    allow = function(staff, use)
      if staff.item.charges == 0 then use:refuse("It does not respond.") end
    end,
    gain = { age = 10 },
    run = function(staff, use)
      staff.item:spend("charges")
      if use.target.age >= years_left(use.target) then use.target:kill() end
    end,
  },
}
