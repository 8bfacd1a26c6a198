local crypt = osr.import("crypt")
local grounds = osr.import("grounds")
local sheets = osr.import("sheets")

osr.test("shriek: a locust cries out only once it is attacked", function(t)
  local ann = t:character(sheets.stout)
  local locust = t:monster("cave_locust")
  t:expect(ann:is("overheard"), false)
  t:dice { attack = 1, shriek = { 1, 20, 7 } }
  ann:attack(locust)
  t:expect(ann:is("overheard"), true)
end)

osr.test("shriek: near movement sets it off, and may bring wanderers", function(t)
  local level = crypt.level()
  level.wandering = { chance = 0, rows = { ["1"] = "skeleton" } }
  grounds.enter(t, level)
  local shrieker = t:monster("shrieker", { distance = 50 })
  t:round()
  t:dice { shriek = { 2, 51, 50, 2 } }
  shrieker:move(20)
  for _ = 1, 2 do t:round() end
  t:expect(#game:find { only = "skeleton" }, 0)
  t:round()
  t:expect(#game:find { only = "skeleton" }, 1)
end)

osr.test("shriek: a cave locust shrieks only when attacked, at 20% a round", function(t)
  local ann = t:character()
  local locust = t:monster("cave_locust")
  t:expect(ann:is("overheard"), false)
  t:dice { shriek = { 2, 21, 20, 7 } }
  ann:attack(locust)
  t:expect(ann.effects, { { kind = "overheard", remaining = 8 } })
end)
