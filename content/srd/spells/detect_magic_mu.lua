return osr.spell {
  name = "Detect Magic",
  description = "Enchanted things near the caster glow.",
  lists = { magic_user = 1 }, tier = "information",
  effect = {
    duration = "2 turns",
    on = {
      sense = function()
        for _, who in ipairs(game:find { within = 60 }) do
          for _, item in ipairs(who.items) do
            if item:is("magic") then
              game:reveal { kind = "magic", item = item, creature = who, text = who.name .. "'s " .. item.name .. " glows." }
            end
          end
        end
      end,
    },
  },
}
