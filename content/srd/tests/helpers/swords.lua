-- Helpers for the tests of sentient swords.
local swords = {}

swords.vault = {
  levels = { ["1"] = {
    map = [[
+---+---+---+
| @   ~ | 1 |
+-S-+---+---+
| 2 |
+---+
]],
    doors = { S = { secret = true } },
    terrain = { ["~"] = { tags = { "slope", "shifting" } } },
    areas = {
      ["1"] = {
        name = "Den", encounter = { monster = "orc", stance = "hostile" }, treasure = { gp = 50, gems = { 10, 10 } },
        params = { sounds = "Snoring.", thoughts = "Supper." },
      },
      ["2"] = { trap = { damage = "1d6" } },
    },
    wandering = { chance = 0 },
  } },
}

---A neutral fighter of great will, or of the sheet given, who takes up a sword with that mind.
---@param t Test
---@param mind table
---@param sheet? table
---@return Creature, Item
function swords.wield(t, mind, sheet)
  local ann = t:character(sheet or { str = 12, wis = 18, hp = 60 })
  local sword = ann:receive("sword_plus_1")
  sword:awaken(mind)
  t:send("equip_item", { source = ann, item = sword })
  return ann, sword
end

---@param t Test
---@param power string
---@return Creature, fun(args?: table): Result
function swords.empowered(t, power)
  t:adventure(swords.vault)
  local ann = swords.wield(t, { powers = { power } })
  t:enter()
  return ann, function(args) return t:send("take_action", { source = ann, action = "sword_power_" .. power, args = args }) end
end

return swords
