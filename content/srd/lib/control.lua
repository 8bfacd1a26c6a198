-- The powers of the potions, rings and staff that command creatures.
local tactics = osr.import("tactics")

local control = {}

---The foes of a kind that someone can see, nearest first.
---@param user Creature
---@param kind Words
---@param within? integer
---@return Creature[]
function control.in_sight(user, kind, within)
  local found = {}
  for _, foe in ipairs(tactics.foes(user, within)) do
    if foe:is(kind) then table.insert(found, foe) end
  end
  return found
end

---The first of some creatures, up to a number or a total of Hit Dice.
---@param creatures Creature[]
---@param limit { count: integer?, hd: integer? }
---@return Creature[]
function control.up_to(creatures, limit)
  local taken, left = {}, limit.hd or limit.count
  for _, who in ipairs(creatures) do
    local cost = limit.hd and who.hd or 1
    if cost <= left then
      left = left - cost
      table.insert(taken, who)
    end
  end
  return taken
end

---Has creatures obey for as long as the user concentrates.
---@param user Creature
---@param creatures Creature[]
---@param keys? table Keys to lay over the effect `controlled`.
---@return Self? concentration
function control.seize(user, creatures, keys)
  local grip, effect = user:attach { extends = "concentrating" }, { extends = "controlled" }
  for key, value in pairs(keys or {}) do effect[key] = value end
  for _, who in ipairs(grip and creatures or {}) do table.insert(assert(grip).state.held, who:attach(effect) or false) end
  return grip
end

---Seizes the plants in a square around the nearest foe, where growth also holds the other foes fast.
---@param user Creature
---@param side integer feet
---@return Self? concentration
function control.plants(user, side)
  local plants, others, foes = {}, {}, tactics.foes(user, 60)
  local centre = control.in_sight(user, "plant", 60 * game.scale)[1] or foes[1]
  for _, foe in ipairs(foes) do
    if (foe:distance(centre) or side) < side then table.insert(foe:is("plant") and plants or others, foe) end
  end
  local grip = control.seize(user, plants)
  for _, foe in ipairs(grip and game:at("vegetation") and others or {}) do
    table.insert(assert(grip).state.held, foe:attach("entangled") or false)
  end
  return grip
end

---Charms a human who fails a save, if that makes no more than 6 Hit Dice under one grip.
---@param grip Self
---@param human Creature
---@param modifier integer
function control.charm_human(grip, human, modifier)
  ---@param who Creature
  local function weight(who) return who:is("normal_human") and 0.5 or who.hd end
  local total, held = weight(human), {}
  for _, charm in ipairs(grip.state.held) do
    if charm and charm.subject.alive then
      total = total + weight(charm.subject)
      table.insert(held, charm)
    end
  end
  if not human.alive or total > 6 or human:save("spells", { modifier = modifier }) then return end
  table.insert(held, human:attach { extends = "controlled", condition = "charmed", dispellable = true, dismissible = true } or false)
  grip.state.held = held
end

---The use of a potion of control, which takes hold at once and can be exerted again while it lasts.
---@param limit string The dice that are rolled into `state.limit` when it is drunk.
---@param exert fun(potion: Self): Self? Returns the drinker's concentration.
---@param kinds? string[] One of these monsters is picked into `state.kind`.
---@return table
function control.potion(limit, exert, kinds)
  ---@param potion Self
  local function command(potion) potion.state.held = { exert(potion) } end
  return {
    effect = {
      extends = "grip", duration = "1d6+6 turns",
      state = { limit = 0, kind = "" },
      on = {
        start = function(potion)
          potion.state.limit = game:roll(limit)
          if not kinds then return end
          potion.state.kind = game:pick(kinds)
          game:tell("The potion gives power over one kind: " .. game:get("monster", potion.state.kind).family .. ".")
        end,
      },
      actions = { command = { name = "Exert control", during = { "encounter", "battle" }, run = command } },
    },
    run = function(item, use)
      local potion = use.target:effect(item.id)
      if potion and game.stance and use.target == use.source then command(potion) end
    end,
  }
end

return control
