local lairs = osr.import("lairs")

for heads = 5, 12 do
  osr.test("hydra_head_loss: a hydra of " .. heads .. " heads loses one for each 8 hit points", function(t)
    t:character { hp = 200 }
    t:monster("hydra_" .. heads):damage(23)
    t:round()
    t:expect_event("attack_rolled", {}, heads - 2)
  end)
end

osr.test("hydra_heads: a random hydra has a Hit Die and a bite for each head", function(t)
  t:character { hp = 500 }
  t:enter()
  local hydras = {}
  for heads = 5, 12 do hydras[heads - 4] = "hydra_" .. heads end
  game:encounter { monster = hydras, variant = "1d8+4" }
  local hydra = lairs.foes()[1]
  t:expect(hydra, { monster = hydras[hydra.hd - 4], max_hp = 8 * hydra.hd })
  hydra:move(200)
  local before = #t:events("attack_rolled")
  t:round()
  t:expect_event("attack_rolled", {}, before + hydra.hd)
end)
