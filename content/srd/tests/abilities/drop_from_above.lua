local fauna = osr.import("fauna")
local lairs = osr.import("lairs")
local sheets = osr.import("sheets")

osr.test("drop_from_above: a gecko falls on the rear rank of a surprised party", function(t)
  local _, _, cy = fauna.hall(t, nil, sheets.elf, sheets.elf, sheets.elf)
  t:dice { surprise = 1, reaction = 12, drop_from_above = 3, attack = 1 }
  game:encounter { monster = "gecko" }
  t:expect(cy.rank, 2)
  t:expect_event("attack_rolled", { defender_id = cy }, 1)
  t:expect(lairs.foes()[1].in_melee, true)
end)
