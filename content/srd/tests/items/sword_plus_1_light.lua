osr.test("sword_plus_1_light: a sword of light glows at a word, and stops at another", function(t)
  local ann = t:character { equipped = "sword_plus_1_light" }
  t:enter()
  for _, lit in ipairs { true, false } do
    t:send("use_item", { source = ann, item = ann:has("sword") })
    t:expect(game, { lit = lit })
  end
end)
