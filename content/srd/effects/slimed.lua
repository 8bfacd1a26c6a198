local corrosion, risen = osr.import("corrosion"), osr.import("risen")

local eats, bite = { "wood", "metal" }, 6

return osr.effect {
  description = "Slime eats the subject's wood and metal in 6 rounds. It needs 6+1d4 rounds on flesh, which metal armour puts off.",
  kind = "slimed", stacking = "ignore", ends_on = "death",
  state = { rounds = 0, sharing = false },
  before = {
    damage_taken = function(grip, hit)
      local slime, half = grip.source, math.floor(hit.amount / 2)
      if grip.state.sharing or not slime or half == 0 or not hit:is("fire") then return end
      hit:set(hit.amount - half)
      grip.state.sharing = true
      slime:damage(half, { type = "fire" })
      grip.state.sharing = false
    end,
  },
  on = {
    start = function(grip)
      local armour = grip.subject.armour
      grip.state.rounds = (armour and armour:is(eats) and bite or 0) + bite + game:roll("1d4")
    end,
    tick = function(grip)
      if grip.age == bite then corrosion.eat(corrosion.exposed(grip.subject), eats) end
      if grip.age >= grip.state.rounds then risen.replace(grip.subject, "green_slime") end
    end,
  },
}
