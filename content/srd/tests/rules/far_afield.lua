-- What a party meets at the edges of the rules of travel: bridges, wide hexes, and its own traces when it is lost.
local country = osr.import("country")

osr.test("a bridge is left only along its road", function(t)
  local strait = { map = "xxx\n~~~\n~~~\nxxx", terrain = { x = "clear", ["~"] = "ocean" }, roads = "0204-0201" }
  country.of(t, "clear", { region = strait, town = { hex = "0204" } })
  country.walker(t)
  t:send("travel", { to = "0203" })
  t:expect(t:send("travel", { to = "0103" }), { code = "travel.no_way" })
  t:send("travel", { to = "0201" })
  t:expect(game.hex.id, "0201")
end)

osr.test("a day's march that reaches no new hex says how far is left", function(t)
  country.of(t, "swamp", { region = { miles = 30 } })
  country.walker(t)
  t:expect(country.march(t), 0)
  t:expect_event("narrated", { text = "The next hex is still 18 miles off." })
end)

osr.test("a lost party that blunders back on what it dropped knows the place", function(t)
  country.of(t, "clear")
  local ann = t:character { gp = 100 }
  t:send("go_outside")
  game:enter_hex("0528", "0628")
  t:send("drop_items", { source = ann, coins = { gp = 100 } })
  game:enter_hex("0527", "0528")
  game:find_way()
  t:expect({ game.hex.id, #game.cell.treasure }, { "0528", 1 })
end)

osr.test("a party that finds its way still has the cart that it has just parked", function(t)
  country.of(t, "clear")
  country.walker(t)
  t:send("go_outside")
  game:enter_hex("0528", "0628")
  local cart = game:found("cart", { at = "0528" })
  game:find_way()
  t:expect({ game.hex.id, cart.place, cart.at_hand }, { "0628", "0628", true })
end)

osr.test("a lost party does not meet a friend who waits in the hex that it only thinks it is in", function(t)
  country.of(t, "clear")
  country.walker(t)
  local bo = t:character()
  t:send("go_outside")
  bo:leave(game:find_hex("0528").cell)
  game:enter_hex("0528", "0628")
  t:expect({ game.hex.id, #game.party }, { "0628", 1 })
end)

osr.test("teleport reaches any hex that the party has entered, and no other", function(t)
  country.of(t, "clear")
  local mage = t:character { class = "magic_user", level = 9, spells = "teleport" }
  t:send("go_outside")
  game:enter_hex("0529")
  local function to(hex) return { source = mage, spell = "teleport", target = mage, args = { to = game:find_hex(hex).cell } } end
  t:expect(t:send("cast_spell", to("0528")), { reason = "The caster does not know that place." })
  t:dice { teleport = 1 }
  t:send("cast_spell", to("0530"))
  t:expect(game.hex.id, "0530")
end)

osr.test("the purse of a member who is sent ahead from town is no treasure", function(t)
  country.of(t, "clear")
  local ann, bo = t:character(), t:character { gp = 1000 }
  bo:leave(game:find_hex("home").cell)
  t:send("go_outside")
  t:send("enter_town", { town_id = "home" })
  t:expect({ #game.party, ann.xp }, { 2, 0 })
end)

osr.test("a dungeon beside the first town is known from the start, unless it is hidden", function(t)
  local levels = { ["1"] = { map = country.cave } }
  local dungeons = { drains = { hex = "0530", levels = levels }, vault = { hex = "0530", hidden = true, levels = levels } }
  country.of(t, "clear", { dungeons = dungeons })
  t:character()
  t:expect(t:send("enter_dungeon", { dungeon_id = "vault" }), { code = "travel.not_here" })
  t:send("enter_dungeon", { dungeon_id = "drains" })
end)

osr.test("what was dropped and picked up again is no landmark", function(t)
  country.of(t, "clear")
  local ann = t:character { gp = 100 }
  t:send("go_outside")
  game:enter_hex("0528")
  t:send("drop_items", { source = ann, coins = { gp = 100 } })
  t:send("take_treasure", { feature_id = "pile" })
  game:enter_hex("0527")
  game:enter_hex("0628", "0528")
  t:expect({ game.hex.id, game.astray and game.astray.id }, { "0628", "0528" })
end)
