local crypt = osr.import("crypt")
local scenes = osr.import("scenes")

for _, seen in ipairs { false, true } do
  osr.test("replace_character: the referee is asked only if nobody saw (seen: " .. tostring(seen) .. ")", function(t)
    local mimic, model, other = scenes.copied(t)
    if seen then other:attach { kind = "light", light = 30 } else t:answer(true) end
    model:set_hp(1)
    crypt.strike(t, mimic, model)
    t:expect(mimic.side, seen and "monsters" or "party")
  end)
end
