local country, hall = osr.import("country"), osr.import("hiring_hall")

local function buy(t, who, items)
  for _, item in ipairs(items) do t:send("purchase_equipment", { source = who, item = item }) end
end

for _, case in ipairs {
  { "cart", 100, { "draft_horse" }, 4000, 8000 }, { "cart", 100, { "mule", "mule" }, 4000, 8000 },
  { "wagon", 200, { "draft_horse", "draft_horse" }, 15000, 25000 }, { "wagon", 200, { "mule", "mule", "mule", "mule" }, 15000, 25000 },
} do
  local kind, price, team, load, doubled = unpack(case)
  osr.test(kind .. ": behind " .. #team .. " " .. team[1] .. ", and twice as many", function(t)
    local lord = hall.lord(t)
    t:dice { [kind] = 3 }
    buy(t, lord, { kind })
    local vehicle = game:holdings(kind)[1]
    t:expect({ lord.gp, lord.items, vehicle.state.hull }, { 100000 - price, {}, 3 })
    for i = 2, #team do buy(t, lord, { team[i] }) end
    t:expect(t:send("use_holding", { holding = vehicle, action = "hitch" }), { accepted = false })
    buy(t, lord, { team[1] })
    t:send("use_holding", { holding = vehicle, action = "hitch" })
    t:send("give_items", { source = lord, recipient = vehicle, coins = { gp = load } })
    t:expect(t:send("give_items", { source = lord, recipient = vehicle, coins = { gp = 1 } }), { code = "holding.no_room" })
    buy(t, lord, team)
    t:expect(vehicle, { capacity = doubled, load = load, place = "party" })
  end)
end

osr.test("cart: one team does not pull two", function(t)
  buy(t, hall.lord(t), { "cart", "cart", "draft_horse" })
  local carts = game:holdings("cart")
  t:send("use_holding", { holding = carts[1], action = "hitch" })
  t:expect(t:send("use_holding", { holding = carts[2], action = "hitch" }), { accepted = false })
end)

osr.test("cart: with its team gone, the party must leave it", function(t)
  buy(t, hall.lord(t, "city", { gp = 200 }), { "cart", "draft_horse" })
  local cart = game:holdings("cart")[1]
  t:send("use_holding", { holding = cart, action = "hitch" })
  game:find { only = "draft_horse" }[1]:remove()
  t:expect(t:offers("enter_dungeon"), false)
  t:send("use_holding", { holding = cart, action = "park" })
  t:expect(t:offers("enter_dungeon"), true)
end)

for _, kind in ipairs { "cart", "wagon" } do
  osr.test("wheeled_speed: a " .. kind .. " holds the party to 12 miles a day, until it is left", function(t)
    country.of(t, "clear")
    local ann = country.walker(t)
    ann:gain { gp = 400 }
    buy(t, ann, { kind, "mule", "mule", "mule", "mule" })
    local vehicle = game:holdings(kind)[1]
    t:send("use_holding", { holding = vehicle, action = "hitch" })
    t:dice { overland_travel = 6 }
    t:send("travel", { to = "0501" })
    t:expect(game.hex.id, "0528")
    t:send("use_holding", { holding = vehicle, action = "park" })
    t:expect(country.march(t), 24)
    t:expect({ vehicle.place, vehicle.at_hand, t:shows("in hex 0528") }, { "0528", false, true })
  end)
end

osr.test("cart: a lost party knows the hex where it left one", function(t)
  country.of(t, "clear")
  country.walker(t)
  t:send("go_outside")
  local cart = game:found("cart", { at = "0629" })
  game:enter_hex("0529", "0629")
  t:expect({ game.hex.id, game.astray or false, cart.at_hand }, { "0629", false, true })
end)

osr.test("cart: an outcome gives one, and a script stocks it and hands it over", function(t)
  local ann, bo = t:character(), t:character()
  ann:apply { gain = { holding = "cart" } }
  local cart = game:holdings("cart")[1]
  t:expect(cart, { owner = ann, place = "town" })
  cart:receive(ann:receive("torch", 3))
  cart:set { owner = bo, name = "Old Creaker" }
  t:expect({ ann.items, cart.items, cart.owner, t:shows("Old Creaker") }, { {}, { { quantity = 3 } }, bo, true })
  bo:receive(game:holdings()[1].items[1])
  t:expect({ cart.items, bo.items }, { {}, { "torch" } })
end)
