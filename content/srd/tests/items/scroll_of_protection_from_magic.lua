local orders = osr.import("orders")
local scenes = osr.import("scenes")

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
    orders.use(t, mab, "scroll")
    local item, foe = mab:receive(id), t:monster(case.foe, { hp = 30, distance = 30 })
    mab:equip(item)
    t:dice(case.dice or {})
    t:round { source = mab, item = item, spell_mode = case.mode }
    t:expect(foe, { hp = 30, side = "monsters" })
    t:expect_event("condition_gained", { target_id = foe }, 0)
  end)
end

osr.test("scroll_of_protection_from_magic: protection from magic stops spells both ways, but not within", function(t)
  local ann, bo = scenes.read(t, "scroll_of_protection_from_magic")
  local ogre = t:monster("ogre", { hp = 30 })
  ogre:cast("magic_missile", { level = 1, targets = { bo } })
  ann:cast("magic_missile", { level = 1, targets = { ogre } })
  t:expect({ bo.hp, ogre.hp }, { 90, 30 })
  bo:damage(1)
  ann:cast("cure_light_wounds", { targets = { bo } })
  t:expect(bo, { hp = 90 })
end)
