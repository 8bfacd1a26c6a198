local observe = osr.import("observe")
local scenes = osr.import("scenes")

for _, element in ipairs { "air", "earth", "fire", "water" } do
  local id = "elemental_summoning_device_" .. element
  osr.test(id .. ": once prepared, brings a 12 HD elemental once a day", function(t)
    local ann = scenes.explorer(t, { class = "fighter", carried = id })
    local prepare, summon = { source = ann, item = ann:has(id), mode = "prepare" }, { source = ann, item = ann:has(id), mode = "summon" }
    t:expect(t:send("use_item", summon), { accepted = false })
    local began = game.round
    t:send("use_item", prepare)
    t:expect(game.round - began >= 60, true)
    t:send("use_item", summon)
    t:expect(observe.allies(element .. "_elemental_intermediate"), { { hd = 12 } })
    t:send("take_action", { source = ann, action = "dismiss" })
    t:send("use_item", prepare)
    t:expect(t:send("use_item", summon), { code = "rule.used_up" })
  end)
end
