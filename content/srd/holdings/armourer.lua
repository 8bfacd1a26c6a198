local armoury = osr.import("armoury")

---The armourers of one place work together, under the first to be hired.
---@param armourer Self
local function leads(armourer) return armoury.at("armourer", armourer.holding.place)[1] == armourer.holding end

---@param armourer Self
local function deliver(armourer)
  local state, shop = armourer.state, armourer.holding
  if not state.making or game.day < state.ready then return end
  state.ready = game:day_after("1 month")
  local count = state.batch * armoury.spare(shop.place)
  if count < 1 then return game:tell("The armourers have no time for anything but the troops' gear.") end
  shop:receive(state.making, count)
  game:tell("The armourers have made: " .. game:get("item", state.making).name .. " (" .. count .. ").")
end

---@param armourer Self
local function take_order(armourer)
  local names, orders = {}, {}
  for _, trade in pairs(armourer.params.makes) do
    for _, id in ipairs(trade.items) do
      names[#names + 1] = game:get("item", id).name
      orders[names[#names]] = { item = id, batch = trade.batch }
    end
  end
  names[#names + 1] = "Nothing"
  local order = orders[armourer.subject:ask("What is to be made each month?", { choices = names })]
  if not order then
    armourer.state.making = false
    return game:tell("The armourers make nothing.")
  end
  armourer.state.making, armourer.state.batch, armourer.state.ready = order.item, order.batch, game:day_after("1 month")
  game:tell("The armourers set to work.")
end

return osr.holding {
  extends = "specialist", description = "Keeps up the gear of troops in the same place, and makes arms in the time that is left.",
  params = {
    wages = { human = 100 },
    troops = 50, -- that take up all of one armourer's time
    assistants = 2, -- who with a blacksmith double an armourer's work. Two such teams double it again.
    makes = {
      weapons = { batch = 5, items = { "sword", "short_sword", "two_handed_sword", "dagger", "spear", "lance", "pole_arm", "mace",
        "war_hammer", "hand_axe", "battle_axe", "javelin", "short_bow", "long_bow", "crossbow" } },
      shields = { batch = 3, items = { "shield" } },
      armour = { batch = 1, items = { "leather", "chainmail", "plate_mail" } },
    },
  },
  state = { making = false, batch = 0, ready = 0 },
  on = { day = deliver },
  actions = {
    order = {
      name = "Order arms",
      allow = function(armourer, request)
        if not leads(armourer) then request:refuse("The first armourer here takes the orders.") end
      end,
      run = take_order,
    },
  },
}
