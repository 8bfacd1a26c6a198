local illusion = osr.import("illusion")

local thrice, anywhere, at_leisure = "3 per day", { "town", "exploring", "encounter", "battle" }, { "town", "exploring" }
local most_coins = 1000

---Whom its gifts go to.
---@param genie Creature
---@return Creature
local function master(genie) return genie.side == "party" and game.party[1] or genie end

---@param _ Self
---@param use Request
local function within_weight(_, use)
  local each = use.args.what == "gold" and 1 or game:get("item", use.args.what).weight or 10
  if each * use.args.count > most_coins then use:refuse("That would weigh more than 1,000 coins.") end
end

local count = { type = "integer", min = 1, max = most_coins, default = 1 }

return osr.ability {
  description = "What every genie can do three times a day: vanish, and make illusions, food, goods and short-lived metal.",
  actions = {
    invisibility = {
      name = "Turn invisible", casts = "invisibility", target = "self", uses = thrice, during = anywhere, odds = "1 in 10",
      allow = function(power, use)
        if power.subject:is("invisible") then use:refuse("It is unseen already.") end
      end,
    },
    illusion = {
      name = "Make an illusion", uses = thrice, during = { "exploring", "encounter", "battle" }, odds = "1 in 10",
      args = {
        shows = { choices = { "monster", "wall", "pit", "floor" }, default = "monster" },
        form = { type = "monster", default = "ogre" },
      },
      run = function(_, use)
        local make = use.args.shows == "monster" and illusion.monster or illusion.scene
        make(use, "lasting_illusion")
      end,
    },
    food = {
      name = "Create food and drink", uses = thrice, during = at_leisure,
      run = function(power) master(power.subject):receive("rations_standard", 12) end,
    },
    goods = {
      name = "Conjure goods", uses = thrice, during = at_leisure, allow = within_weight,
      args = { what = { choices = { "rope", "torch", "pole", "sack_large", "backpack", "staff", "club", "leather" } }, count = count },
      run = function(power, use) master(power.subject):receive(use.args.what, use.args.count) end,
    },
    metal = {
      name = "Conjure metal", uses = thrice, during = anywhere, odds = "0%",
      allow = function(power, use)
        if use.args.what == "gold" and game.cell then use:refuse("It makes gold only in town.") end -- lest it count as treasure
        within_weight(power, use)
      end,
      args = { what = { choices = { "gold", "sword", "crowbar", "iron_spikes" } }, count = count },
      run = function(power, use)
        local gold = use.args.what == "gold"
        master(power.subject):attach {
          extends = "conjured_metal", duration = gold and "1 day" or "2 rounds", -- this round, and the next
          state = { what = use.args.what, count = use.args.count },
        }
      end,
    },
  },
}
