-- Scenes that many tests begin with.
local crypt = osr.import("crypt")
local grounds = osr.import("grounds")
local lairs = osr.import("lairs")
local maps = osr.import("maps")

local scenes = {}

---An ogre that stands and takes it.
---@param t Test
---@param feet integer
---@return Creature
function scenes.butt(t, feet)
  local ogre = t:monster("ogre", { hp = 500, distance = feet })
  ogre:attach { prevents = { "moving", "attacking" } }
  return ogre
end

---Has a rhinoceros charge a member, and miss.
---@param t Test
---@param weapon string
---@return Creature, Creature
function scenes.charged(t, weapon)
  local ann, rhino = t:character { hp = 90, equipped = weapon }, t:monster("normal_rhinoceros", { hp = 60, distance = 60 })
  rhino:attach { set = { attacks = 0 } }
  return ann, rhino
end

---A magic-user with a device, facing an ogre of 40 hit points.
---@param t Test
---@param id string
---@return Creature, Item, Creature
function scenes.face_ogre(t, id)
  local mab = t:character { class = "magic_user", hp = 50, carried = id }
  return mab, assert(mab:has(id)), t:monster("ogre", { hp = 40, distance = 50 })
end

---A magic-user who carries something, and an ogre that stands 40' off.
---@param t Test
---@param item string
---@param equipped? string
---@return Creature, Creature, Item
function scenes.face_rooted_ogre(t, item, equipped)
  local mab = t:character { class = "magic_user", level = 12, hp = 90, carried = item, equipped = equipped }
  local ogre = t:monster("ogre", { hp = 90, distance = 40 })
  ogre:attach { prevents = "moving" }
  return mab, ogre, assert(mab:has(item))
end

---@param t Test
---@param cells integer The length of the corridor, less two.
---@return Creature, Creature
function scenes.meet_an_ogre(t, cells)
  local level = grounds.crossing({ tags = "earth" }, cells)
  level.areas = { ["1"] = { encounter = { monster = "ogre", stance = "indifferent", aware = true } } }
  local mage = grounds.enter(t, level, { spells = "lightning_bolt" })
  t:dice { surprise = 6 }
  game:move("1")
  local ogre = game:find { side = "monsters" }[1]
  ogre:move(200)
  ogre:attach("paralysed")
  return mage, ogre
end

---@param t Test
---@param sheet table
---@return Creature, Item
function scenes.bearer(t, sheet)
  sheet.hp = 200
  local who = t:character(sheet)
  t:monster("zombie", { distance = 500 }) -- so that the battle goes on
  return who, who.items[1]
end

---@param t Test
---@param sheet table
---@return Creature
function scenes.explorer(t, sheet)
  t:adventure(maps.halls)
  sheet.class, sheet.level, sheet.hp = sheet.class or "magic_user", sheet.level or 12, 90
  local who = t:character(sheet)
  t:enter()
  return who
end

---Two members, of whom the first fails every save and the second none.
---@param t Test
---@param sheet? table the first's
function scenes.pair(t, sheet)
  local ann, bo = t:character(sheet or { hp = 300 }), t:character { hp = 900, carried = "battle_axe" }
  crypt.doom(ann)
  crypt.steel(bo)
  return ann, bo
end

---@param t Test
---@return Creature mimic, Creature model, Creature other
function scenes.copied(t)
  local ann, bo = t:character { name = "Ann", hp = 60 }, t:character { name = "Bo", hp = 60 }
  local mimic = t:monster("doppelganger", { hp = 30 })
  t:round()
  if mimic:effect("impersonating").state.model == ann.id then return mimic, ann, bo end
  return mimic, bo, ann
end

---@param t Test
---@param id string
---@return Creature reader, Creature friend
function scenes.read(t, id)
  local ann, bo = t:character { hp = 90, carried = id }, t:character { hp = 90, equipped = "sword_plus_1" }
  t:enter()
  ann:attach { light = 30 }
  t:send("use_item", { source = ann, item = ann:has(id) })
  return ann, bo
end

---Has a monster wander upon a lone elf.
---@param t Test
---@param id string
function scenes.meet(t, id)
  t:character { class = "elf", hp = 200 }
  t:enter()
  game:encounter { monster = id }
end

---@param t Test
---@param monster string
---@param count? integer
---@return Creature[]
function scenes.wander(t, monster, count)
  if not game.cell then t:enter() end
  game:encounter { monster = monster, count = count }
  return lairs.foes()
end

return scenes
