local afield, lairs, orders = osr.import("afield"), osr.import("lairs"), osr.import("orders")

local mount_declines = 100 -- its own odds of dropping a rock are rolled first

---A winged ally of some Hit Dice, trained to carry what it can.
---@param ann Creature
---@param hd integer
---@return Creature
local function flyer(ann, hd)
  local with = { hd = hd, abilities = { rideable = { flying = true, lifts = "by_hd" } } }
  return ann:spawn { monster = "griffon", with = with, side = "party" }[1]
end

for load, least in pairs { halfling = 3, fighter = 6, riding_horse = 12, elephant = 24 } do
  for hd, lifted in pairs { [least] = true, [least - 1] = false } do
    osr.test("flying_mount_loads: a " .. load .. " on a beast of " .. hd .. " HD", function(t)
      local is_class = least <= 6
      local ann = afield.start(t, { sheet = { class = is_class and load or "fighter" } })
      local rider = is_class and ann or ann:spawn { monster = load, side = "party" }[1]
      t:expect(orders.act(t, flyer(ann, hd), "rideable.ride", nil, rider).accepted, lifted)
      t:expect(rider:is("aloft"), lifted)
    end)
  end
end

for class, lifted in pairs { halfling = true, fighter = false } do
  osr.test("flying_mount_loads: a " .. class .. " on a tamed giant hawk", function(t)
    local ann = afield.start(t, { sheet = { class = class } })
    local hawk = afield.meet(t, { monster = "giant_hawk", count = 1 }, { reaction = 12 })[1]
    t:answer(true)
    orders.act(t, hawk, "taming.capture")
    t:expect(orders.act(t, hawk, "rideable.ride", nil, ann).accepted, lifted)
  end)
end

---@param t Test
---@param hd integer
---@param sheet? table
---@return Creature
local function airborne(t, hd, sheet)
  local ann = afield.start(t, { sheet = sheet })
  local mount = flyer(ann, hd)
  orders.act(t, mount, "rideable.ride", nil, ann)
  mount:attach { prevents = "attacking" }
  return ann
end

---@param t Test
---@param ann Creature
---@param target Creature
local function bomb(t, ann, target) return t:round { source = ann, action = "bombing", target = target } end

osr.test("bombing: from a beast that lifts a human, a rock hits on 16 for 2d6 over a 10' square", function(t)
  local ann = airborne(t, 6)
  local near, beside, outside = afield.target(t, 300), afield.target(t, 305), afield.target(t, 310)
  t:dice { bombing = { mount_declines, 16, 15 } }
  bomb(t, ann, near)
  t:expect(#t:events("damage_dealt", { target_id = near })[1].rolls, 2)
  t:expect({ beside.hp, outside.hp }, { 500, 500 })
  t:expect(bomb(t, ann, near).reason, "Another rock must be fetched first.")
end)

osr.test("bombing: a bigger beast drops a bigger rock", function(t)
  local ann = airborne(t, 12)
  t:dice { bombing = { mount_declines, 16 } }
  bomb(t, ann, afield.target(t, 100))
  t:expect(#t:events("damage_dealt")[1].rolls, 4)
end)

osr.test("bombing: it cannot be done from over 300'", function(t)
  t:expect(bomb(t, airborne(t, 6), afield.target(t, 305)).reason, "That is too far to hit with a rock.")
end)

osr.test("bombing: nor under a roof", function(t)
  local ann = t:character()
  ann:attach("aloft")
  t:expect(bomb(t, ann, afield.target(t, 30)).reason, "That needs flight under the open sky.")
end)

osr.test("bombing: a monster that is given the ability drops rocks by itself", function(t)
  local ann = afield.start(t)
  t:dice { surprise = { 6, 6 }, reaction = 4 }
  game:spawn { monster = "griffon", distance = 200, with = { abilities = { bombing = { odds = "100%" } } } }
  t:dice { bombing = { 1, 16 } }
  t:round()
  t:expect(ann.hp < 500, true)
end)

local elf = { class = "elf", hp = 500, equipped = "short_bow", spells = "magic_missile", carried = "wand_of_cold" }

---@param t Test
---@return Creature
local function on_deck(t)
  lairs.build(t, { abilities = "unstable_footing" })
  local ann = t:character(elf)
  lairs.walk_in(t)
  return ann
end

for where, stage in pairs { ["a pitching deck"] = on_deck, ["a flying beast"] = function(t) return airborne(t, 6, elf) end } do
  osr.test("unstable_footing: on " .. where .. " missiles are at -4 and spells fail, but a wand works", function(t)
    local ann = stage(t)
    local ogre = afield.target(t, 30)
    t:round { source = ann, target = ogre }
    t:expect_event("attack_rolled", { attacker_id = ann, modifier = 1 - 4 }, 1)
    t:expect(t:round { source = ann, spell = "magic_missile", target = ogre }.accepted, false)
    local before = ogre.hp
    t:round { source = ann, item = ann:has("wand_of_cold"), target = ogre }
    t:expect(ogre.hp < before, true)
  end)
end

osr.test("unstable_footing: magical flight is steady, even over a deck", function(t)
  local ann = on_deck(t)
  orders.drink(t, ann, "potion_of_flying")
  local ogre = afield.target(t, 30)
  t:round { source = ann, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = 1 }, 1)
  t:round { source = ann, spell = "magic_missile", target = ogre }
  t:expect_event("spell_cast", { spell_id = "magic_missile" }, 1)
end)
