for _, slain in ipairs { false, true } do
  osr.test("staff_of_snakes: pins a foe, and " .. (slain and "is lost if slain" or "comes back"), function(t)
    local bo = t:character { class = "cleric", hp = 50, equipped = "staff_of_snakes" }
    local orc = t:monster("orc", { hp = 30 })
    t:dice { attack = 19, damage = 2, save = 1 }
    t:answer(true)
    bo:attack(orc)
    t:expect(orc, { hp = 27, able = false })
    local snake = game:find { side = "party", only = "snake" }[1]
    t:expect(snake, { ac = 5, hp = 20 })
    t:expect(t:round { source = bo, target = orc }, { code = "rule.refused" })
    if slain then snake:kill() else assert(orc:effect("coiled")):release() end
    t:round()
    t:expect({ orc.able, bo:has("staff_of_snakes") ~= nil }, { true, not slain })
  end)
end
