local elemental = osr.import("elemental")

---@param victim Creature
local function buffet(victim)
  victim:damage("2d6")
  if victim.alive and victim.hd < 2 then victim:apply { save = "death", effect = "swept_aside" } end
end

---@param staff Self
---@param use Use
local function snap(staff, use)
  local blast, caught = 8 * staff.item.charges, use.source:find { within = 30 }
  staff.item:destroy()
  for _, victim in ipairs(blast > 0 and caught or {}) do
    if victim ~= use.source then victim:damage(blast, { type = "fire" }) end
  end
  if blast > 0 then use.source:damage(blast, { type = "fire" }) end
end

return osr.item {
  extends = "staff_of_power", name = "Staff of Wizardry",
  description = "A staff of power with many more spells besides, which explodes if snapped.",
  tags = { "weapon", "blunt", "melee", "slow", "two_handed" }, damage = "1d4", bonus = 1,
  powers = {
    invisibility = { casts = "invisibility" },
    pass_wall = { casts = "pass_wall" },
    web = { casts = "web" },
    elemental = {
      name = "Conjure an elemental", args = { element = { choices = { "air", "earth", "fire", "water" }, default = "air" } },
      run = function(_, use) elemental.conjure(use.source, use.args.element .. "_elemental_lesser") end,
    },
    paralysis = {
      name = "Cone of paralysis", target = { area = "60' cone" }, save = "spells",
      effect = { condition = "paralysed", duration = "6 turns" },
    },
    whirlwind = {
      name = "Whirlwind", range = 40, target = { area = "10' radius", side = "foes" },
      -- It strikes as it comes, and follows its victims for two rounds more.
      effect = {
        kind = "whirlwind", duration = "3 rounds", ends_on = { "death", "encounter_end" },
        on = {
          start = function(wind) buffet(wind.subject) end,
          round_end = function(wind)
            if wind.age > 0 then buffet(wind.subject) end
          end,
        },
      },
    },
    snap = { name = "Snap it in two", charges = 0, run = snap },
  },
}
