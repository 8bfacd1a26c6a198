osr.test("sickly: the sick cannot search, though their friends can", function(t)
  local ann, bo = t:character(), t:character { carried = { "torch", "tinder_box" } }
  t:enter()
  bo:attach { light = 30, tags = "light" }
  ann:attach { abilities = "sickly" }
  t:expect(t:send("search", { source = ann, kind = "secret_doors" }), { code = "rule.refused" })
  t:send("search", { source = bo, kind = "secret_doors" })
end)
