-- Helpers for the tests of undead, oozes and their like.
local crypt = {}

---Has a monster land one attack.
---@param t Test
---@param beast Creature
---@param victim Creature
---@param dice? table the rolls besides the attack
function crypt.strike(t, beast, victim, dice)
  dice = dice or {}
  dice.attack = 20
  t:dice(dice)
  beast:attack(victim)
end

---Plays rounds until something holds, and fails if it never does.
---@param t Test
---@param done fun(): any
function crypt.play_until(t, done)
  for _ = 1, 40 do
    if done() then return end
    t:round()
  end
  error("it never happened")
end

---Keeps a creature from striking, so that a test sees only its other powers.
---@param beast Creature
function crypt.muzzle(beast) beast:attach { set = { attacks = 0 } } end

---Lets a creature pass every save.
---@param who Creature
function crypt.steel(who) who:attach { modify = { save = 30 } } end

---Has a creature fail every save.
---@param who Creature
function crypt.doom(who) who:attach { modify = { save = -30 } } end

---A corridor of three cells, with area 1 at its east end.
---@param area? table
---@param terrain? table that of the entrance
---@return table
function crypt.level(area, terrain)
  return { map = "+---+---+---+\n| @   .   1 |\n+---+---+---+\n", areas = { ["1"] = area or {} }, terrain = { ["@"] = terrain } }
end

---Leaves a lycanthrope nothing to do but fight.
---@param beast Creature
function crypt.alone(beast) beast:become(beast.monster, { abilities = { summon_allies = false } }) end

---Lights the party's way.
---@param t Test
---@param who Creature
function crypt.light(t, who)
  who:attach { kind = "light", light = 30 }
  t:expect(game.lit, true)
end

return crypt
