---@param t Test
---@param who Creature
---@param id string
---@param fields? table
local function use(t, who, id, fields)
  fields = fields or {}
  fields.source, fields.item = who, who:has(id)
  t:send("use_item", fields)
end

for foe, bonus in pairs { ghoul = 0, cockatrice = 2 } do
  osr.test("displacer_cloak: adds " .. bonus .. " to the save against a " .. foe, function(t)
    local ann = t:character { hp = 50, equipped = "displacer_cloak" }
    t:dice { attack = 20, save = 20 }
    t:monster(foe):attack(ann)
    t:expect_event("saving_throw_rolled", { modifier = bonus })
  end)
end

osr.test("displacer_cloak: adds 2 to the save against a gaze", function(t)
  t:character { hp = 50, equipped = "displacer_cloak" }
  t:monster("medusa")
  t:dice { attack = 1, save = 20 }
  t:round()
  t:expect_event("saving_throw_rolled", { category = "paralysis", modifier = 2 })
end)

osr.test("gauntlets_of_ogre_power: 1,400 coins do not slow the wearer", function(t)
  t:rules { encumbrance = "detailed" }
  t:expect(t:character { gp = 1400, equipped = "gauntlets_of_ogre_power" }, { movement = 120 })
end)

osr.test("staff_of_withering: only a hit on the living spends a charge", function(t)
  local bo = t:character { class = "cleric", hp = 90, carried = "staff_of_withering" }
  local staff, orc, statue = assert(bo:has("staff_of_withering")), t:monster("orc"), t:monster("crystal_living_statue")
  staff:spend("charges", staff.charges - 1)
  for _, foe in ipairs { orc, statue } do foe:attach { prevents = "attacking" } end
  t:dice { attack = { 1, 20, 20 } }
  for _, foe in ipairs { orc, statue } do t:round { source = bo, item = staff, target = foe } end
  t:expect({ staff.charges, statue.age }, { 1, 0 })
  t:round { source = bo, item = staff, target = orc }
  t:expect({ staff.charges, orc.age }, { 0, 10 })
  t:expect(t:round { source = bo, item = staff, target = orc }, { accepted = false })
end)

osr.test("ring_of_spell_turning: one charge turns every missile of a spell", function(t)
  local ann = t:character { hp = 50, equipped = "ring_of_spell_turning" }
  local ring, ogre = assert(ann:has("ring")), t:monster("ogre", { hp = 30 })
  ring:spend("charges", ring.charges - 1)
  t:dice { damage = { 1, 1, 1, 1 } }
  ogre:cast("magic_missile", { level = 6, targets = { ann, ann, ann } })
  t:expect({ ann.hp, ogre.hp }, { 50, 24 })
  ogre:cast("magic_missile", { level = 1, targets = { ann } })
  t:expect(ann, { hp = 48 })
end)

for id, case in pairs {
  drums_of_panic = { foe = "kobold", dice = { drums_of_panic = 12 } },
  potion_of_control_animal = { foe = "normal_wolf" },
  ring_of_controlling_plants = { foe = "treant" },
  staff_of_wizardry = { foe = "orc", mode = "snap" },
} do
  osr.test("scroll_of_protection_from_magic: keeps in the power of " .. id, function(t)
    local mab = t:character { class = "magic_user", hp = 500, carried = "scroll_of_protection_from_magic" }
    t:enter()
    mab:attach { light = 30 }
    use(t, mab, "scroll")
    local item, foe = mab:receive(id), t:monster(case.foe, { hp = 30, distance = 30 })
    mab:equip(item)
    t:dice(case.dice or {})
    t:round { source = mab, item = item, spell_mode = case.mode }
    t:expect(foe, { hp = 30, side = "monsters" })
    t:expect_event("condition_gained", { target_id = foe }, 0)
  end)
end

osr.test("ring_of_invisibility: the wearer appears when the ring is lost", function(t)
  local ann, bo = t:character { equipped = "ring_of_invisibility" }, t:character { carried = "rod_of_cancellation" }
  t:enter()
  use(t, ann, "ring")
  use(t, bo, "rod", { mode = "touch", args = { item = ann:has("ring") } })
  t:expect(ann:is("invisible"), false)
end)

osr.test("ring_of_controlling_humans: its charms end when the ring is lost", function(t)
  local ann = t:character { hp = 50, equipped = "ring_of_controlling_humans" }
  local bandit = t:monster("bandit", { count = 2, hp = 30, distance = 60 })
  t:dice { save = 1 }
  t:round { source = ann, item = ann:has("ring"), target = bandit }
  t:expect(bandit, { side = "party" })
  assert(ann:has("ring")):destroy()
  t:round()
  t:expect(bandit, { side = "monsters" })
end)

osr.test("potion_of_diminution: the drinker's spells do no damage either", function(t)
  local mab = t:character { class = "magic_user", carried = "potion_of_diminution" }
  t:enter()
  use(t, mab, "potion")
  local ogre = t:monster("ogre", { hp = 30 })
  mab:cast("magic_missile", { targets = { ogre } })
  t:expect(ogre, { hp = 30 })
end)

for _, by in ipairs { "action", "item" } do
  osr.test("sword_control: a misaligned wielder is tested on using its " .. by, function(t)
    local ann = t:character { hp = 90, alignment = "lawful" }
    local sword = ann:receive("sword_plus_2_charm_person")
    sword:awaken { alignment = "lawful", intelligence = 9, ego = 9, powers = { "detect_gems" } }
    ann:equip(sword)
    ann:set { alignment = "neutral" }
    local orc = t:monster("orc", { count = 2, distance = 120 })
    t:dice { sword_control = 10 }
    t:round(by == "item" and { source = ann, item = sword, target = orc } or { source = ann, action = "sword_power_detect_gems" })
    t:expect_event("narrated", { text = "The sword takes command of " .. ann.name .. "." })
  end)
end

for _, roll in ipairs { 1, 2 } do
  osr.test("elven_cloak_and_boots: a group that comes later has its own roll, of " .. roll, function(t)
    local ann = t:character { hp = 50, equipped = "elven_cloak_and_boots" }
    t:monster("ogre")
    local orc = t:monster("orc")
    t:dice { unnoticed = roll }
    t:round()
    t:expect(orc:sees(ann), roll == 1)
  end)
end
