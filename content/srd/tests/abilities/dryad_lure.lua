local crypt = osr.import("crypt")
local scenes = osr.import("scenes")

for _, rescued in ipairs { false, true } do
  osr.test("dryad_lure: the victim is " .. (rescued and "saved by her death" or "lost after the next round"), function(t)
    local ann = scenes.pair(t)
    local dryad = t:monster("dryad")
    crypt.play_until(t, function() return ann:is("lured") end)
    if rescued then dryad:kill() else t:round() end
    t:expect(#game.party, rescued and 2 or 1)
  end)
end
