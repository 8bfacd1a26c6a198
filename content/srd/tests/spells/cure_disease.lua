local casting = osr.import("casting")

osr.test("cure_disease/kill_green_slime: cure disease kills green slime", function(t)
  local mab = casting.caster(t, "cleric")
  local slime = t:monster("green_slime")
  mab:cast("cure_disease", { mode = "kill_green_slime", targets = { slime } })
  t:expect(slime, { alive = false })
end)
