local tour = osr.import("tour")

for town, rumours in pairs {
  gullhithe = { [4] = "0309", [5] = "0307", [6] = "gannet_light", [7] = "0506", [8] = "0509" },
  eelmarket = { "0708", "0604", "0403", "0805", "1005", "overy_sluice", "0201", "bell_cellars" },
} do
  osr.test("the talk in " .. town .. " marks the map", function(t)
    tour.begin(t)
    for row, site in pairs(rumours) do
      tour.go(t, town)
      t:dice { [town .. "_talk"] = row }
      t:send("ask_around")
      t:expect_event("site_charted", { site_id = site })
    end
  end)
end

for hex, site in pairs { ["0307"] = "0206", ["0506"] = "1005", ["0508"] = "0708", ["0607"] = "0604", ["1005"] = "overy_sluice" } do
  osr.test("what is at " .. hex .. " leads to " .. site, function(t)
    tour.begin(t)
    tour.go(t, hex)
    t:expect_event("site_charted", { site_id = site })
  end)
end

osr.test("Long Tom remembers the way to the sluice", function(t)
  tour.begin(t)
  tour.talk(t, "noakes", "roof")
  tour.go(t, "0604")
  tour.talk(t, "tom", "paper", "truth", "wheel")
  t:expect_event("site_charted", { site_id = "overy_sluice" })
end)

osr.test("Old Noakes gives the way to the sluice only once the lamp is lit", function(t)
  tour.begin(t)
  tour.talk(t, "noakes", "roof")
  t:expect(t:send("talk", { person = "noakes", topic = "sluice" }), { accepted = false })
  t:send("set_flag", { key = "lamp_lit", value = true })
  tour.talk(t, "noakes", "sluice")
  t:expect_event("site_charted", { site_id = "overy_sluice" })
end)

osr.test("with no lead, the sluice takes a search", function(t)
  tour.begin(t)
  tour.go(t, "1006")
  t:expect(t:send("enter_dungeon", { dungeon_id = "overy_sluice" }), { accepted = false })
  if game.night then game:rest("night") end
  t:send("search_hex")
  t:expect_event("site_charted", { site_id = "overy_sluice" })
end)
