local country = osr.import("country")

local shore = { map = "x~x\nx~x\nxxx", terrain = { x = "clear", ["~"] = "ocean" } }

osr.test("overland_travel: a journey goes round water, and none leads into it", function(t)
  country.of(t, "clear", { region = shore, town = { hex = "0101" } })
  country.walker(t):attach { kind = "local_knowledge", tags = "guide" }
  t:expect(t:send("travel", { direction = "southeast" }), { code = "travel.no_way" })
  t:expect(t:send("travel", { direction = "north" }), { code = "travel.off_the_map" })
  t:send("travel", { to = "0301" })
  t:send("travel", { to = "0301" })
  t:expect(game.hex.id, "0301")
  t:expect(#t:events("location_entered", { location_id = "0203" }), 1)
end)

osr.test("overland_travel: water that cannot be seen is found by trying, and not by a refusal", function(t)
  country.of(t, "forest", { region = { map = "x~", terrain = { x = "forest", ["~"] = "lake" } }, town = { hex = "0101" } })
  country.walker(t)
  t:send("travel", { direction = "southeast" })
  t:expect({ game.hex.id, t:shows("0201") }, { "0101", true })
  t:expect(t:send("travel", { direction = "southeast" }), { code = "travel.no_way" })
end)

osr.test("overland_travel: what is dropped in a hex is there on the party's return", function(t)
  country.of(t, "clear", { region = { roads = "0530-0520" } })
  local ann = t:character { carried = "crowbar" }
  t:send("travel", { direction = "north" })
  t:send("drop_items", { source = ann, item = "crowbar" })
  t:send("travel", { direction = "north" })
  t:expect(t:send("take_treasure", { feature_id = "pile" }), { accepted = false })
  t:send("travel", { direction = "south" })
  t:send("take_treasure", { feature_id = "pile" })
  t:expect(ann, { items = { "crowbar" } })
end)

osr.test("overland_travel: treasure earns XP when it is brought into a town", function(t)
  local hexes = { ["0529"] = { treasure = { id = "box", gp = 100 } } }
  country.of(t, "clear", { region = { roads = "0530-0520", hexes = hexes } })
  local ann = country.walker(t)
  t:send("travel", { direction = "north" })
  t:send("take_treasure", { feature_id = "box" })
  t:expect(ann.xp, 0)
  t:send("travel", { to = "home" })
  t:expect({ game.mode, ann.xp }, { "town", 100 })
end)

local function cave(hex, hidden) return { hex = hex, hidden = hidden, levels = { ["1"] = { map = country.cave } } } end

osr.test("search_hex: a plain dungeon is found on entering its hex, and a hidden one only by a search", function(t)
  country.of(t, "clear", { region = { roads = "0530-0520" }, dungeons = { mine = cave("0529"), den = cave("0529", true) } })
  country.walker(t)
  t:expect(t:send("travel", { to = "mine" }), { code = "travel.unknown_place" })
  t:send("travel", { to = "0520" })
  t:expect({ game.hex.id, t:shows("Mine"), t:shows("Den") }, { "0529", true, false })
  t:expect(t:send("enter_dungeon", { dungeon_id = "den" }), { code = "travel.not_here" })
  t:send("search_hex")
  t:send("enter_dungeon", { dungeon_id = "den" })
  t:expect(t:send("travel_to_town"), { code = "travel.no_town_here" })
  t:expect(t:send("travel", { to = "home" }), { code = "travel.underground" })
  t:send("go_outside")
  t:expect(game.outdoors, true)
end)

osr.test("a town's shop and temple have what the adventure says, at its prices", function(t)
  country.of(t, "clear", { town = { shop = { except = "plate_mail", prices = 1.25 }, temple = "cure_light_wounds" } })
  local ann = t:character { gp = 2000, hp = 1, max_hp = 8 }
  t:expect(t:send("purchase_equipment", { source = ann, item = "plate_mail" }), { code = "items.purchase.not_stocked" })
  t:send("purchase_equipment", { source = ann, item = "chainmail" })
  t:expect(ann.gp, 1950)
  t:expect(t:send("purchase_healing", { source = ann, service = "cure_serious_wounds" }), { code = "town.healing.unknown_service" })
  t:send("purchase_healing", { source = ann, service = "cure_light_wounds" })
end)

osr.test("ask_around: a town with no table of rumours has none to offer", function(t)
  country.of(t, "clear")
  t:character()
  t:expect(t:offers("ask_around"), false)
end)
