---@param t Test
---@param id string
---@return Creature reader, Creature friend
local function read(t, id)
  local ann, bo = t:character { hp = 90, carried = id }, t:character { hp = 90, equipped = "sword_plus_1" }
  t:enter()
  ann:attach { light = 30 }
  t:send("use_item", { source = ann, item = ann:has(id) })
  return ann, bo
end

for kind, monster in pairs { undead = "zombie", lycanthropes = "werewolf", elementals = "earth_elemental_lesser" } do
  osr.test("protection from " .. kind .. " holds until the party strikes", function(t)
    local _, bo = read(t, "scroll_of_protection_from_" .. kind)
    local foe = t:monster(monster, { hp = 30 })
    t:round()
    t:expect_event("attack_rolled", { attacker_id = foe }, 0)
    t:round { source = bo, target = foe }
    t:expect_event("attack_rolled", { attacker_id = foe }, 1)
  end)
end

for _, count in ipairs { 1, 2, 3, 5, 7 } do
  osr.test("a scroll of " .. count .. " is used up by so many readings", function(t)
    local id = "spell_scroll_" .. count
    local mab = t:character { class = "magic_user", carried = id }
    local scroll, spells = assert(mab:has(id)), {}
    for i = 1, count do spells[i] = "shield" end
    t:enter()
    mab:attach { light = 30 }
    scroll:inscribe(spells)
    for _ = 1, count do t:send("use_item", { source = mab, item = scroll }) end
    t:expect_event("spell_cast", { spell_id = "shield" }, count)
    t:expect(mab:has(id), false)
  end)
end
