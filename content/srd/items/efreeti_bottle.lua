return osr.item {
  name = "Efreeti Bottle", magic = "misc", looks = "Bottle",
  description = "Holds a fire spirit who must serve the opener daily for 101 days.",
  state = { opener = "" },
  use = {
    uses = "1 per day",
    allow = function(bottle, use)
      local opener = bottle.item.state.opener
      if opener == "" then return end
      if not bottle.item:is("in_service") then use:refuse("The bottle is empty.") end
      if opener ~= use.source.id then use:refuse("The efreeti serves only the one who freed it.") end
    end,
    run = function(bottle, use)
      bottle.item.state.opener = use.source.id
      local service = bottle.item:effect("in_service") or bottle.item:attach { kind = "in_service", duration = "101 days" }
      for _, efreeti in ipairs(use.source:spawn { monster = "efreeti_lesser", side = "friends" }) do
        efreeti:attach { extends = "summoned", duration = "6 turns", state = { bond = service } }
      end
    end,
  },
}
