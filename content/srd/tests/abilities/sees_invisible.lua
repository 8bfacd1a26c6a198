osr.test("sees_invisible: a hellhound finds the unseen 3 rounds in 4", function(t)
  local ann = t:character { hp = 200 }
  local hound = t:monster("hellhound_3", { distance = 30 })
  ann:attach("invisible")
  t:dice { sees_invisible = { 76, 75 } }
  t:round()
  t:expect(hound:distance(ann), 30)
  t:round()
  t:expect(hound:distance(ann), 5)
end)

osr.test("sees_invisible: an amber golem always does, within 60 feet", function(t)
  local ann = t:character { hp = 200 }
  local golem = t:monster("amber_golem", { distance = 70 })
  ann:attach("invisible")
  t:expect(golem:sees(ann), false)
  golem:move(10)
  t:expect(golem:sees(ann), true)
end)
