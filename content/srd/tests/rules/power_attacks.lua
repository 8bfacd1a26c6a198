---Each power that needs an attack roll: who has it, and the declaration that makes it.
---@type table<string, fun(t: Test): Creature, table>
local blows = {
  rod_of_cancellation = function(t)
    local ann = t:character { level = 14, str = 18, hp = 90, carried = "rod_of_cancellation" }
    return ann, { item = ann:has("rod") }
  end,
  staff_of_striking = function(t)
    local tam = t:character { class = "cleric", level = 14, str = 18, hp = 90, carried = "staff_of_striking" }
    return tam, { item = tam:has("staff") }
  end,
  staff_of_withering = function(t)
    local tam = t:character { class = "cleric", level = 14, str = 18, hp = 90, carried = "staff_of_withering" }
    return tam, { item = tam:has("staff") }
  end,
  cure_light_wounds = function(t)
    local tam = t:character { class = "cleric", level = 14, str = 18, hp = 90, spells = "cure_light_wounds" }
    return tam, { spell = "cure_light_wounds", reversed = true }
  end,
  potion_of_giant_strength = function(t)
    local ann = t:character { level = 14, dex = 18, hp = 90, carried = "potion_of_giant_strength" }
    t:enter()
    t:send("use_item", { source = ann, item = ann:has("potion") })
    return ann, { action = "potion_of_giant_strength" }
  end,
}

for id, arm in pairs(blows) do
  ---@param t Test
  ---@return Creature, Creature, table
  local function stage(t)
    local who, order = arm(t)
    local foe = t:monster("ogre", { hp = 60, distance = order.action and 30 or 5 })
    foe:attach { prevents = { "attacking", "moving" } }
    foe:receive("ring_of_protection")
    order.source, order.target = who, foe
    return who, foe, order
  end

  osr.test(id .. ": misses on a natural 1, and gives away an invisible attacker", function(t)
    local who, foe, order = stage(t)
    who:attach { condition = "invisible", ends_on = "attack" }
    t:dice { attack = 1 }
    t:round(order)
    t:expect_event("combat.attack.missed", { attacker_id = who }, 1)
    t:expect({ foe.hp, foe.age, foe.items[1].id, who:is("invisible") }, { 60, 0, "ring_of_protection", false })
  end)

  osr.test(id .. ": cannot be aimed by the blind", function(t)
    local who, _, order = stage(t)
    who:attach("blind")
    t:expect(t:round(order), { code = "combat.attack.attacker_blind" })
  end)

  osr.test(id .. ": strikes a mirror image", function(t)
    local _, foe, order = stage(t)
    t:dice { mirror_image = 1 }
    foe:cast("mirror_image")
    t:round(order)
    t:expect(foe, { hp = 60 })
    t:expect(foe:is("mirror_image"), false)
  end)
end

osr.test("protection_from_normal_missiles: does not stop a boulder that a potion has thrown", function(t)
  local ann, order = blows.potion_of_giant_strength(t)
  local ogre = t:monster("ogre", { hp = 40, distance = 100 })
  ogre:cast("protection_from_normal_missiles", { targets = ogre })
  order.source, order.target = ann, ogre
  t:dice { attack = 19, damage = 10 }
  t:round(order)
  t:expect(ogre, { hp = 30 })
end)
