local curses = {
  { "a frog", function(ann) return ann.size == "small" and not ann:can("attacking") end },
  { "an ambush", function() return game:find { side = "monsters" }[1].hd == 2 end },
  { "a lost item", function(ann) return #ann.items == 0 end },
  { "a lost level", function(ann) return ann.level == 1 end },
  { "a new prime requisite", function(ann) return ann.str == 7 end, 7 },
  { "slow healing", function(ann) return ann:heal(6) == 3 end },
}

for roll, curse in ipairs(curses) do
  osr.test("cursed_scroll: " .. curse[1], function(t)
    local ann = t:character { level = 2, hp = 40, max_hp = 50, carried = { "cursed_scroll", "ring_of_protection" } }
    t:enter()
    ann:attach { light = 30 }
    t:dice { cursed_scroll = { roll, curse[3] } }
    t:send("use_item", { source = ann, item = ann:has("scroll") })
    t:expect({ curse[2](ann), ann:has("scroll") == nil }, { true, true })
  end)
end
