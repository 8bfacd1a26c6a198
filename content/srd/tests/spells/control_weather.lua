local manor = osr.import("manor")

osr.test("control_weather: needs the sky, asks the referee, and needs concentration", function(t)
  local seer = manor.visit(t, { level = 12, spells = "control_weather" })
  local cast = { source = seer, spell = "control_weather", args = { weather = "fog" } }
  t:expect(t:send("cast_spell", cast), { reason = "That needs open sky." })
  game.cell:attach { tags = "open_sky" }
  t:answer(true)
  t:send("cast_spell", cast)
  t:expect({ #seer.memorized, seer:is("control_weather") }, { 0, true })
  t:send("move_party", { direction = "south" })
  t:expect(seer:is("control_weather"), false)
end)
