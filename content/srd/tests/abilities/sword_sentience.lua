local swords = osr.import("swords")

osr.test("sword_sentience: about a third of swords have minds, which know their languages", function(t)
  local ann, sword = swords.wield(t, { intelligence = 10, languages = 3 })
  t:expect(#assert(sword:effect("sword_nature")).state.tongues, 3)
  local minds = 0
  for _ = 1, 40 do
    local mind = ann:receive("sword_plus_2").mind
    if mind then
      minds = minds + 1
      assert(mind.intelligence >= 7 and mind.intelligence <= 12 and #mind.sensory + #mind.extraordinary > 0)
    end
  end
  assert(minds >= 6 and minds <= 21, minds)
end)
