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
  osr.test("scroll_of_protection_from_" .. kind .. ": holds until the party strikes", function(t)
    local _, bo = read(t, "scroll_of_protection_from_" .. kind)
    local foe = t:monster(monster, { hp = 30 })
    t:round()
    t:expect_event("attack_rolled", { attacker_id = foe }, 0)
    t:round { source = bo, target = foe }
    t:expect_event("attack_rolled", { attacker_id = foe }, 1)
  end)
end

osr.test("scroll_of_protection_from_undead: a circle holds off only the number rolled", function(t)
  local ann = t:character { level = 9, hp = 90, carried = "scroll_of_protection_from_undead" }
  t:dice { scroll_of_protection_from_undead = { 2, 12, 1 } }
  t:enter()
  ann:attach { light = 30 }
  t:send("use_item", { source = ann, item = ann:has("scroll") })
  local first = t:monster("spectre", { count = 2 })
  t:round()
  t:expect(t:events("attack_rolled"), { { attacker_id = first.group[2] } })
end)

osr.test("scroll_of_protection_from_magic: protection from magic stops spells both ways, but not within", function(t)
  local ann, bo = read(t, "scroll_of_protection_from_magic")
  local ogre = t:monster("ogre", { hp = 30 })
  ogre:cast("magic_missile", { level = 1, targets = { bo } })
  ann:cast("magic_missile", { level = 1, targets = { ogre } })
  t:expect({ bo.hp, ogre.hp }, { 90, 30 })
  bo:damage(1)
  ann:cast("cure_light_wounds", { targets = { bo } })
  t:expect(bo, { hp = 90 })
end)

local curses = {
  { "a frog", function(ann) return ann.size == "small" and not ann:can("attacking") end },
  { "an ambush", function() return game:find { side = "monsters" }[1].hd == 2 end },
  { "a lost item", function(ann) return #ann.items == 0 end },
  { "a lost level", function(ann) return ann.level == 1 end },
  { "a new prime requisite", function(ann) return ann.str == 7 end, 7 },
  { "slow healing", function(ann) return ann:heal(6) == 3 end },
}
for roll, curse in ipairs(curses) do
  osr.test("cursed_scroll: " .. curse[1], function(t)
    local ann = t:character { level = 2, hp = 40, max_hp = 50, carried = { "cursed_scroll", "ring_of_protection" } }
    t:enter()
    ann:attach { light = 30 }
    t:dice { cursed_scroll = { roll, curse[3] } }
    t:send("use_item", { source = ann, item = ann:has("scroll") })
    t:expect({ curse[2](ann), ann:has("scroll") == nil }, { true, true })
  end)
end
