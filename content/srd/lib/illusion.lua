-- The uses of phantasmal force. Each takes the shared effect by which the caster keeps it up.
local illusion = {}

---Hurts someone in their mind alone. What would have killed them leaves them senseless.
---@param victim Creature
---@param amount integer
function illusion.wound(victim, amount)
  local wounds = victim:effect("unreal_wounds")
    or victim:attach { kind = "unreal_wounds", duration = "1d4 turns", state = { amount = 0 } }
  if not wounds or not victim.alive or victim:is("unconscious") then return end
  wounds.state.amount = wounds.state.amount + amount
  game:tell(victim.name .. " seems to take " .. amount .. " damage.")
  if wounds.state.amount >= victim.hp then
    wounds:release()
    victim:attach { condition = "unconscious", duration = "1d4 turns" }
  end
end

---A figure with no powers and 1 hit point, on its maker's side.
---@param maker Creature
---@param figures { name: string, ac: integer, attacks: string|false, thac0: integer? }
---@return Creature?
function illusion.figure(maker, figures)
  local with = { hd = 1, movement = 120, morale = false, tags = false, abilities = false, immune = false, unwritten = false }
  for key, value in pairs(figures) do with[key] = value end
  return maker:spawn { monster = "doppelganger", side = "friends", hp = 1, xp = 0, with = with }[1]
end

---@param cast Use
---@param upkeep string
function illusion.monster(cast, upkeep)
  local caster = cast.source
  local name = game:get("monster", cast.args.form).family
  local phantom = illusion.figure(caster, { name = name, ac = 9, attacks = "blow (1d8)", thac0 = caster.thac0 })
  local grip = phantom and caster:attach { extends = upkeep }
  if phantom and grip then grip.state.held = { phantom:attach { extends = "phantom", state = { bond = grip } } } end
end

---@param cast Use
---@param upkeep string
function illusion.scene(cast, upkeep)
  local grip = cast.source:attach { extends = upkeep }
  if grip then
    grip.state.held = { cast.source:attach { extends = "false_scene", kind = "false_scene", state = { shows = cast.args.shows, bond = grip } } }
  end
end

---@param cast Use
---@param upkeep string
function illusion.freeform(cast, upkeep)
  local grip = cast.source:attach { extends = upkeep }
  local reaction = game:ask(cast.source.name .. " makes an illusion: " .. cast.args.illusion .. ". How do onlookers take it?", {
    choices = { "they are unmoved", "they see through it", "they flee", "they hold back", "they are won over" },
  })
  local stances = { ["they hold back"] = "indifferent", ["they are won over"] = "friendly" }
  if stances[reaction] and game.stance then game:set_stance(stances[reaction]) end
  if not grip then return end
  if reaction == "they see through it" then grip:release() end
  if reaction ~= "they flee" then return end
  local fears = {}
  for i, foe in ipairs(cast.source:find { side = "foes" }) do fears[i] = foe:attach("afraid") or false end
  grip.state.held = fears
end

return illusion
