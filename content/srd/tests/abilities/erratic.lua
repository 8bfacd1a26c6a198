local fauna = osr.import("fauna")
local sheets = osr.import("sheets")

osr.test("erratic: a calm camel bites one round in six", function(t)
  fauna.hall(t, nil, sheets.elf)
  t:dice { surprise = 6, reaction = 12, erratic = { 2, 1 }, attack = 1 }
  game:encounter { monster = "camel" }
  t:send("wait")
  t:expect_event("attack_rolled", {}, 0)
  t:send("wait")
  t:expect_event("attack_rolled", {}, 1)
  t:expect(game.mode, "battle")
end)
