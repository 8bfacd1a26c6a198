local lairs = osr.import("lairs")
local meetings = osr.import("meetings")

local cell = "+---+---+\n| @   1 |\n+---+---+"

osr.test("leader: 20 gnolls have one with 3 HD, and 19 have none", function(t)
  meetings.roam(t)
  meetings.wander(t, "gnoll", 19)
  t:expect(meetings.all("leader"), {})
  game:end_encounter()
  meetings.wander(t, "gnoll", 20)
  t:expect(meetings.all("leader"), { { name = "Gnoll leader", hd = 3, hp = 16, thac0 = 17 } })
  t:expect(#meetings.all("gnoll")[1].group, 21)
end)

osr.test("leader: every 20 dwarves have a dwarf of level 1d6+2, who steadies them", function(t)
  meetings.roam(t)
  t:dice { led = { 1, 6 } }
  meetings.wander(t, "dwarf_monster", 40)
  t:expect(meetings.all("leader"), { { class = "dwarf", level = 3 }, { class = "dwarf", level = 8 } })
  t:expect(meetings.all("dwarf_monster")[1], { morale = 10 })
end)

osr.test("leader: a medium's master has three spells", function(t)
  meetings.roam(t)
  t:dice { led = 50 }
  meetings.wander(t, "medium", 2)
  t:expect(meetings.all("leader"), { { class = "magic_user", level = 3, wielded = { "dagger" } } })
  t:expect(#meetings.all("leader")[1].memorized, 3)
end)

osr.test("leader: a group that an author counted has none", function(t)
  lairs.build(t, { encounter = { monster = "orc", count = 3, stance = "friendly" } })
  t:character { hp = 100 }
  lairs.walk_in(t)
  t:expect(#lairs.foes(), 3)
end)

for id, chief in pairs {
  gnome = { "Gnome chieftain", 1 }, hobgoblin = { "Hobgoblin king", 2 }, orc = { "Orc chieftain", 2 }, werewolf = { "Pack Leader", 2 },
} do
  osr.test("leader: the " .. chief[1] .. " hits harder than the rest", function(t)
    local lair = { monster = id, count = 5, hoard = true, retinue = true, stance = "friendly" }
    t:adventure { levels = { ["1"] = { map = cell, areas = { ["1"] = { encounter = lair } } } } }
    local ann = t:character { hp = 50 }
    t:enter()
    t:dice { surprise = { 6, 6 } }
    t:send("move_party", { direction = "east" })
    for _, foe in ipairs(game:find { only = id }) do
      if foe.name:find(chief[1]) then
        ann:attach("paralysed")
        t:dice { damage = 3 }
        foe:attack(ann)
      end
    end
    t:expect(ann.hp, 50 - 3 - chief[2])
  end)
end
