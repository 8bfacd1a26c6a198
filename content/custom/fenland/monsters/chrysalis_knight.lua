return osr.monster {
  name = "Chrysalis Knight", article = "a",
  description = "Something is growing inside the armour.",
  ac = 2, hd = "6*", attacks = "greatsword (1d10)", movement = 60, morale = 8,
  state = { moulted = false },
  on = {
    damage_taken = function(self)
      local knight = self.subject
      if self.state.moulted or not knight.alive or knight.hp > knight.max_hp / 2 then return end
      self.state.moulted = true
      for _, effect in ipairs(knight.effects) do
        if effect:is("spell") then effect:release() end
      end
      knight:apply { message = "{target} splits open, and something wet steps out.", effect = { becomes = "moulted_knight" } }
    end,
  },
}
