local fauna = osr.import("fauna")
local lairs = osr.import("lairs")

osr.test("webs: a widow's lair holds those who close with it, until it burns", function(t)
  t:dice { surprise = 6 }
  local ann = fauna.hall(t, { encounter = { monster = "black_widow", aware = true, hoard = true, stance = "indifferent" } },
    { hp = 60, carried = { "torch", "tinder_box" } })
  local spider = lairs.foes()[1]
  t:expect(game.cell:step("east"):effect("web"), { remaining = false })
  t:expect(ann:can("moving"), true)
  spider:attach("paralysed")
  t:round { source = ann, action = "move", move = "close", target = spider }
  t:expect(ann:can("moving"), false)
  ann:damage(1, { type = "fire" })
  t:round()
  t:round()
  t:expect(game.cell:effect("web"), false)
  t:expect(ann:can("moving"), true)
end)
